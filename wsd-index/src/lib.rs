//! Compiles WordNet into the index that `wsd-query` reads.

mod build;
mod cache;
mod compile;
mod destination;
mod environment;
mod error;
pub mod lexicon;
mod models;
mod obtain;
pub mod source;

pub use build::{build, build_default, chosen_index, default_index, default_index_path, reset_default};
pub use compile::{BuildOptions, compile};
pub use error::Error;
pub use obtain::nltk_folders;

/// The compiler's insides, for the trainers. They may change in any release.
pub mod raw {
    pub use crate::compile::hybrid::Groundwork;
    pub use crate::compile::parallel;
    pub use crate::models::*;
}
