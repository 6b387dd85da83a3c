//! Word sense disambiguation over a memory-mapped WordNet index.
//!
//! Open an [`Engine`] once, and give each thread a [`Worker`]:
//!
//! ```no_run
//! let engine = wsd_query::Engine::open("wordnet.wsd")?;
//! let mut worker = engine.worker();
//!
//! let text = "He cashed a check at the bank";
//! for word in worker.tag(text)? {
//!     println!("{} {} {}", &text[word.span()], word.sense().key(), word.synset().definition());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The index is one file, made by `wsd-index build` or by the `wsd-index` crate. This crate starts no
//! threads, prints nothing, fetches nothing and has no global state.

mod cancel;
mod encoder;
mod engine;
mod error;
mod expand;
mod explain;
mod format;
mod harmless;
mod index;
mod lexicon;
mod memory;
mod method;
mod named;
mod rank;
pub mod raw;
mod similarity;
mod tagging;
mod teaching;
mod text;

pub use cancel::Cancel;
pub use engine::{Engine, Load};
pub use error::{Error, Fault};
pub use expand::{Alternative, ExpandedWord, Expansion, LEAST_SCORE_TO_EXPAND};
pub use explain::{
    Candidate, Edge, ExplainedWord, Explanation, Influence, Link, MAX_EXPLAINED_BYTES, SenseGraph, Vertex,
};
pub use harmless::harmless;
pub use lexicon::{
    Class, Pos, Relation, Sense, SenseId as SenseHandle, Senses, Step, Synset, SynsetId as SynsetHandle,
    SynsetPath,
};
pub use method::{Cost, Method, OptionInfo, OptionKind, Options, Weights};
pub use named::UnknownName;
pub use rank::Ranker;
pub use similarity::{BestPair, Comparer, Measure};
pub use tagging::{CodePoints, Unit, Word, Words, Worker};
pub use teaching::{Example, MAX_EXAMPLE_BYTES, Trial};
pub use text::{Passage, Splitter, Token};
