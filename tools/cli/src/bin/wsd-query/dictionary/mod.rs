//! `wsd-query lookup`, `lemma`, `path` and `convert`.
//!
//! Each command is a function from a query to its answer, which `questions` runs once or for each row.

pub mod convert;
pub mod details;
mod entry;
pub mod json;
pub mod lemma;
pub mod lookup;
pub mod path;
pub mod questions;

use std::collections::HashSet;
use std::hash::Hash;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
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
