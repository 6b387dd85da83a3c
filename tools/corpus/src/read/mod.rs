//! From a file in each format to sentences.

pub mod collection;
pub mod conllu;
pub mod examples;
pub mod semcor;
pub mod source;
pub mod table;
pub mod ukb;
pub mod xml;
