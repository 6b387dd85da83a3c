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
mod gaps;
mod layout;
mod names;
mod phrases;
mod pins;
mod proposals;
mod sentence;
mod splitter;
mod summary;
mod tag;
mod tagger;
mod terms;
mod token;
mod tokens;
mod window;

pub use closed::is_stop_word;
pub use front_end::{FrontEnd, Needs};
pub use phrases::{Match, NOT_A_PHRASE, PHRASE_FEATURES, Phrases};
pub use sentence::Sentence;
pub(crate) use splitter::PASSAGE_BYTES;
pub use splitter::{Passage, Splitter, Token};
pub use summary::Summary;
pub use tag::{Tag, TagSet};
pub use tagger::Tagger;
pub use terms::{Kind, Term};
pub use token::{Shape, TextToken};
pub use window::{Reading, Role, Window};
