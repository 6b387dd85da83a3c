//! A linear classifier over hashed features: one row of small weights per feature, one lane per class.

use rkyv::{Archive, Serialize};

/// The most classes a classifier can have. With its fingerprint a row is half a cache line.
pub const LANES: usize = 30;
const ROW_BYTES: usize = LANES + 2;
const MAX_PROBES: usize = 64;

/// A score per class. The last two cells mean nothing; they keep the sum a whole number of vectors.
pub type Scores = [i16; ROW_BYTES];

/// An open-addressing table of rows.
#[derive(Archive, Serialize)]
pub struct Classifier {
    rows: Vec<[i8; ROW_BYTES]>,
    /// The version of the features that it was trained on.
    pub features: u32,
}

/// The fingerprint, never zero, and the rows to try in turn.
#[inline]
fn probe(feature: u32, rows: usize) -> ([i8; 2], std::ops::Range<usize>) {
    let first = ((u64::from(feature) * rows.saturating_sub(MAX_PROBES) as u64) >> 32) as usize;
    ((feature as u16).max(1).to_le_bytes().map(|byte| byte as i8), first..first + MAX_PROBES)
}

impl Classifier {
    /// Builds the table from each feature's weights.
    pub fn new(features: u32, weights: &[(u32, [i8; LANES])]) -> Self {
        let mut rows = vec![[0; ROW_BYTES]; weights.len() * 3 + MAX_PROBES];
        for (feature, lanes) in weights {
            let (fingerprint, mut tries) = probe(*feature, rows.len());
            let free =
                tries.find(|&row| rows[row][LANES..] == [0, 0]).expect("two thirds of the rows stay free");
            rows[free][..LANES].copy_from_slice(lanes);
            rows[free][LANES..].copy_from_slice(&fingerprint);
        }
        Self { rows, features }
    }
}

impl ArchivedClassifier {
    /// The sum of the features' rows.
    #[inline]
    pub fn scores(&self, features: &[u32]) -> Scores {
        let mut scores: Scores = [0; ROW_BYTES];
        for &feature in features {
            let (fingerprint, tries) = probe(feature, self.rows.len());
            let rows = self.rows.get(tries).unwrap_or_default();
            let found =
                rows.iter().take_while(|row| row[LANES..] != [0, 0]).find(|row| row[LANES..] == fingerprint);
            for (score, &weight) in scores.iter_mut().zip(found.unwrap_or(&[0; ROW_BYTES])) {
                *score = score.wrapping_add(weight.into());
            }
        }
        scores
    }
}
