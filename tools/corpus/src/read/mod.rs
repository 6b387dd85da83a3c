//! From a file in each format to sentences.

pub mod collection;
pub mod conllu;
pub mod semcor;
pub mod source;
pub mod ukb;
pub mod xml;
pub mod examples;
pub mod table;
