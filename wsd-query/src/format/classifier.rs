//! A linear classifier over hashed features: one row of small weights per feature, one lane per class.
//!
//! Rows are found by perfect hashing, so a feature costs one cache line and no branch.

use rkyv::{Archive, Serialize};

use super::PerfectHash;
use crate::memory::prefetch;

/// The most classes a classifier can have. With its fingerprint a row is half a cache line.
pub const LANES: usize = 30;
const ROW_BYTES: usize = LANES + 2;

/// A score per class. The last two cells mean nothing; they keep the sum a whole number of vectors.
pub type Scores = [i16; ROW_BYTES];

/// A table of rows.
#[derive(Archive, Serialize)]
pub struct Classifier {
    hash: PerfectHash,
    rows: Vec<[i8; ROW_BYTES]>,
    /// The version of the features that it was trained on.
    pub features: u32,
}

/// A feature and where to look for it.
#[derive(Debug, Clone, Copy)]
pub struct Located {
    row: u32,
    feature: u32,
}

#[inline]
fn fingerprint(feature: u32) -> [i8; 2] {
    (feature as u16).to_le_bytes().map(|byte| byte as i8)
}

impl Classifier {
    /// Builds the table from each feature's weights.
    pub fn new(features: u32, weights: &[(u32, [i8; LANES])]) -> Self {
        let (hash, slots, places) = PerfectHash::new(&weights.iter().map(|row| row.0).collect::<Vec<_>>());
        let mut rows = vec![[0; ROW_BYTES]; slots];
        for ((feature, lanes), place) in weights.iter().zip(places) {
            rows[place][..LANES].copy_from_slice(lanes);
            rows[place][LANES..].copy_from_slice(&fingerprint(*feature));
        }
        Self { hash, rows, features }
    }
}

impl ArchivedClassifier {
    /// The rows that hold these features, if any do. They are fetched meanwhile.
    #[inline(always)]
    pub fn locate<const N: usize>(&self, features: [u32; N]) -> [Located; N] {
        // `array::map` is not inlined here, and took a tenth of the front end's time.
        let mut located = [Located { row: 0, feature: 0 }; N];
        for (located, feature) in located.iter_mut().zip(features) {
            *located = Located { row: self.hash.slot(feature) as u32, feature };
            prefetch(&self.rows, located.row as usize);
        }
        located
    }

    /// Adds the features' rows to `scores`.
    #[inline(always)]
    pub fn add(&self, located: &[Located], scores: &mut Scores) {
        const ABSENT: &[i8; ROW_BYTES] = &[0; ROW_BYTES];
        for &Located { row, feature } in located {
            let row = self.rows.get(row as usize).unwrap_or(ABSENT);
            let row = std::hint::select_unpredictable(row[LANES..] == fingerprint(feature), row, ABSENT);
            for (score, &weight) in scores.iter_mut().zip(row) {
                *score = score.wrapping_add(weight.into());
            }
        }
    }

    /// The sum of the features' rows.
    #[inline]
    pub fn scores<const N: usize>(&self, features: &[u32; N]) -> Scores {
        let mut scores = [0; ROW_BYTES];
        self.add(&self.locate(*features), &mut scores);
        scores
    }
}
