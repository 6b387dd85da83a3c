//! A context as the sum of its words' signatures, with nearer words weighing more.
//!
//! One sum serves all reaches. A sum for each would not fit the processor's cache.

use super::slide::{ByReach, WEIGHT_STEPS};
use crate::format::{ArchivedWalks, WEIGHT_MASK};

/// The weight that stands for 1.
const ONE: f32 = (WEIGHT_MASK * WEIGHT_MASK) as f32;
/// What being within each reach adds to a word's weight.
pub const NEARNESS: ByReach<i32> = [32, 5, 1];

#[derive(Debug, Default)]
pub struct SparseContext {
    /// Per synset: its weight. The length is a power of two, so that a mask replaces bounds checks.
    sums: Vec<i32>,
    /// Whether rows come in steps of weight. They are then made that much smaller, so that no sum overflows.
    is_weighted: bool,
}

impl SparseContext {
    /// The sums must be zero, as [`Self::clear`] leaves them.
    pub fn start(&mut self, walks: &ArchivedWalks, is_weighted: bool) {
        self.is_weighted = is_weighted;
        if self.sums.len() != walks.degrees.len().next_power_of_two() {
            self.sums = vec![0; walks.degrees.len().next_power_of_two()];
        }
    }

    /// Adds a row so many times.
    #[inline(always)]
    pub fn add(&mut self, walks: &ArchivedWalks, row: u32, times: i32) {
        let sums = &mut self.sums[..];
        let Some(mask) = sums.len().checked_sub(1) else { return };
        let (synsets, mut weights) = walks.unpack(row, if self.is_weighted { 1 } else { times });
        if self.is_weighted {
            weights.iter_mut().for_each(|weight| *weight = (*weight / WEIGHT_STEPS).wrapping_mul(times));
        }
        for (synset, weight) in synsets.iter().copied().zip(&weights) {
            sums[synset as usize & mask] = sums[synset as usize & mask].wrapping_add(*weight);
        }
    }

    /// The dot product of the sum with a row's signature.
    #[inline(always)]
    pub fn overlap(&self, walks: &ArchivedWalks, row: u32) -> f32 {
        let Some(mask) = self.sums.len().checked_sub(1) else { return 0.0 };
        let (synsets, weights) = walks.unpack(row, 1);
        let mut totals = [0.0_f32; 8];
        for (synsets, weights) in synsets.as_chunks::<8>().0.iter().zip(weights.as_chunks::<8>().0) {
            for lane in 0..8 {
                totals[lane] += self.sums[synsets[lane] as usize & mask] as f32 * weights[lane] as f32;
            }
        }
        totals.iter().sum::<f32>().max(0.0) / (ONE * ONE)
    }

    /// Zeroes the sums, given every row that is in them.
    pub fn clear(&mut self, walks: &ArchivedWalks, rows: &[u32]) {
        let Some(mask) = self.sums.len().checked_sub(1) else { return };
        for &row in rows {
            walks.entries(row).for_each(|(synset, _)| self.sums[synset & mask] = 0);
        }
    }
}
