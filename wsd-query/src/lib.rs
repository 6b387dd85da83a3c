//! Word sense disambiguation over a memory-mapped WordNet index.
//!
//! Open an [`Engine`] once, and give each thread a [`Worker`]:
//!
//! ```no_run
//! let engine = wsd_query::Engine::open("wordnet.wsd")?;
//! let mut worker = engine.worker();
//!
//! let text = "He cashed a check at the bank";
//! for word in worker.tag(text) {
//!     println!("{} {} {}", &text[word.span()], word.sense().key(), word.synset().definition());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The index is one file, made by `wsd-index build` or by the `wsd-index` crate. This crate starts no
//! threads, prints nothing, fetches nothing and has no global state.

#[doc(hidden)]
pub mod encoder;
mod engine;
mod error;
mod explain;
#[doc(hidden)]
pub mod format;
mod harmless;
#[doc(hidden)]
pub mod index;
#[doc(hidden)]
pub mod lexicon;
mod memory;
#[doc(hidden)]
pub mod method;
mod named;
mod rank;
#[doc(hidden)]
pub mod similarity;
mod tagging;
#[doc(hidden)]
pub mod text;

pub use engine::{Engine, Load};
pub use error::{Error, Fault};
pub use explain::{
    Candidate, Edge, ExplainedWord, Explanation, Influence, Link, MAX_EXPLAINED_BYTES, SenseGraph, Vertex,
};
#[doc(hidden)]
pub use harmless::harmless;
pub use lexicon::{Class, Pos, Relation, Sense, Senses, Step, Synset, SynsetPath};
pub use named::UnknownName;
pub use similarity::{BestPair, Comparer, Measure};
pub use tagging::{CodePoints, Method, Options, Ranker, Weights, Word, Words, Worker};
pub use text::{Passage, Splitter, Token};
