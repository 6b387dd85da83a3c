//! Look-ups, similarities and paths: what may be asked for, the records that answer, and the misses.

mod details;
mod miss;
mod records;

use std::collections::HashSet;
use std::hash::Hash;

use wsd_query::{Measure, Pos};

pub use self::details::{DetailRequest, Details};
pub use self::miss::{Miss, senses_of};
pub use self::records::{PathRecord, SenseRecord, SimilarityRecord};

/// The first of each kind, in order.
pub fn distinct<T: Clone + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}

/// A part of speech in full.
pub fn pos_name(pos: Pos) -> &'static str {
    match pos {
        Pos::Noun => "noun",
        Pos::Verb => "verb",
        Pos::Adjective => "adjective",
        Pos::Adverb => "adverb",
    }
}

/// Whether one pair can take a tenth of a second. For words with many senses, `walk` is fifty times slower than the
/// next measure.
pub fn is_slow(measure: Measure) -> bool {
    measure == Measure::Walk
}
