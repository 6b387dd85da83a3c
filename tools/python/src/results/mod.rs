//! What the engine's calls return. A `document` is tagged text, which Python sees as words or as columns.

pub mod columns;
pub mod document;
pub mod explanation;
pub mod saved;
pub mod sense;
pub mod synset;
pub mod word;
