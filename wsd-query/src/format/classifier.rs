//! A linear classifier over hashed features: one row of small weights per feature, one lane per class.
//!
//! Rows are found by perfect hashing, so a feature costs one cache line and no branch.

use rkyv::{Archive, Serialize};

use super::PerfectHash;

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
    /// The sum of the features' rows.
    #[inline]
    pub fn scores(&self, features: &[u32]) -> Scores {
        const ABSENT: &[i8; ROW_BYTES] = &[0; ROW_BYTES];
        let mut scores: Scores = [0; ROW_BYTES];
        for &feature in features {
            let row = self.rows.get(self.hash.slot(feature)).unwrap_or(ABSENT);
            let row = std::hint::select_unpredictable(row[LANES..] == fingerprint(feature), row, ABSENT);
            for (score, &weight) in scores.iter_mut().zip(row) {
                *score = score.wrapping_add(weight.into());
            }
        }
        scores
    }
}
