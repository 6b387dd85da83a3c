//! The C interface of `wsd-query`. `include/wsd.h` is generated from these files, comments included.
//!
//! A pointer that may be null arrives as an `Option` of a reference, which has the same layout.

// Exporting a symbol and reading the caller's memory both need it.
#![allow(unsafe_code)]

pub mod dictionary;
pub mod engine;
mod input;
mod lent;
pub mod options;
pub mod report;
pub mod sense;
pub mod similarity;
pub mod status;
pub mod worker;
