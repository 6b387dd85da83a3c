//! What the engine's calls return. Python sees a tagged document as words or as columns.

pub mod columns;
pub mod explanation;
pub mod saved;
pub mod sense;
pub mod synset;
pub mod word;
