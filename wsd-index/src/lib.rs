//! Compiles WordNet into the index that `wsd-query` reads.

mod error;
pub mod lexicon;
pub mod source;

pub use error::Error;
