//! `wsd-query lookup`, `lemma`, `similarity`, `path` and `convert`.
//!
//! Each command is a function from a query to its answer, which `questions` runs once or for each row.

pub mod convert;
mod entry;
pub mod lemma;
pub mod lookup;
pub mod path;
mod questions;
mod rows;
pub mod similarity;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For people
    Pretty,
    /// One JSON object a line
    Jsonl,
}
