//! Compiles WordNet into the index that `wsd-query` reads.

pub mod lexicon;
