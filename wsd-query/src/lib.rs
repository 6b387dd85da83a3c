//! Word sense disambiguation over a memory-mapped WordNet index.

mod engine;
mod error;
#[doc(hidden)]
pub mod format;
#[doc(hidden)]
pub mod index;
#[doc(hidden)]
pub mod lexicon;
mod method;
mod named;
mod options;
mod pos;
#[doc(hidden)]
pub mod text;
mod word;
mod worker;

pub use engine::{Engine, Load};
pub use error::{Error, Fault};
pub use lexicon::{Sense, Synset};
pub use named::UnknownName;
pub use options::{Method, Options, Ranker, Weights};
pub use pos::{Class, Pos};
pub use text::{Passage, Splitter, Token};
pub use word::{Word, Words};
pub use worker::Worker;
