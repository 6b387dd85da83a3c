//! Words, senses and synsets, read straight from the index.

mod convert;
mod copied;
mod edits;
mod foreign;
mod hierarchy;
mod id;
mod inflection;
mod listed;
mod lmf_id;
mod lookup;
mod morphology;
mod normal;
mod numbers;
mod path;
mod pos;
mod relation;
mod search;
mod sense;
mod spelling;
mod synset;
mod views;

pub(crate) use hierarchy::UPWARD;
pub use id::canonical_key;
pub use lmf_id::split_lmf_id;
pub use lookup::Senses;
pub use normal::fold;
pub(crate) use normal::is_invisible;
pub use numbers::{MAX_SENSES, SenseId, SynsetId, WordId};
pub use path::{Step, SynsetPath};
pub use pos::{Class, Pos};
pub use relation::Relation;
pub use spelling::MAX_LEMMA_BYTES;
pub use views::{Sense, Synset};

/// How the id of a synset that came from a user's table of terms starts.
pub const TERM_PREFIX: &str = "term-";
