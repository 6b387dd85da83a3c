//! Compiles WordNet into the index that `wsd-query` reads.

mod build;
mod cache;
mod compile;
mod destination;
mod error;
pub mod lexicon;
#[doc(hidden)]
pub mod models;
mod obtain;
pub mod source;

pub use build::{build, build_default, chosen_index, default_index, default_index_path};
pub use compile::{BuildOptions, compile};
#[doc(hidden)]
pub use compile::{hybrid::Groundwork, parallel};
pub use error::Error;
