//! Compiles WordNet into the index that `wsd-query` reads.

mod compile;
mod error;
pub mod lexicon;
#[doc(hidden)]
pub mod models;
pub mod source;

pub use compile::{BuildOptions, compile, output_fingerprint};
pub use error::Error;
