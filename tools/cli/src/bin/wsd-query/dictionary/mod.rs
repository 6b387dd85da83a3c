//! `wsd-query lookup`, `lemma`, `similarity`, `path` and `convert`.
//!
//! Each command is a function from a query to its answer, which `questions` runs once or for each row.

pub mod convert;
pub mod details;
mod entry;
pub mod json;
pub mod lemma;
pub mod lookup;
pub mod miss;
pub mod path;
mod questions;
mod rows;
pub mod similarity;

use std::collections::HashSet;
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For people
    Pretty,
    /// One JSON object a line
    Jsonl,
}

/// The first of each kind, in order.
fn distinct<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}
