//! The English front end: sentences, tokens, tags, lemmas and multiword entries, candidate senses.

mod auxiliaries;
mod boundaries;
mod candidates;
mod closed;
mod decoration;
mod emphasis;
pub(crate) mod feature;
mod filter;
mod front_end;
mod layout;
mod names;
mod phrases;
mod pins;
mod sentence;
mod splitter;
pub mod summary;
mod tag;
mod tagger;
mod terms;
mod tokens;
mod window;

pub use closed::is_stop_word;
pub use front_end::{FrontEnd, Needs};
pub use phrases::{Match, NOT_A_PHRASE, PHRASE_FEATURES, Phrases};
pub use sentence::{Sentence, Shape, TextToken};
pub(crate) use splitter::PASSAGE_BYTES;
pub use splitter::{Passage, Splitter, Token};
pub use tag::{Tag, TagSet};
pub use tagger::Tagger;
pub use terms::{Kind, Term};
pub use window::{SentenceSpan, Target, Window};
