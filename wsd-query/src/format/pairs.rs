//! A set of pairs that errs only by saying yes: a Bloom filter with one hash.

use rkyv::{Archive, Serialize};

use super::Column;
use crate::memory::prefetch;

/// About one absent pair in 32 passes for a member.
#[derive(Archive, Serialize)]
pub struct PairFilter {
    bits: Vec<u8>,
}

#[inline]
fn bit((first, second): (u32, u32), bytes: usize) -> usize {
    let hash = (u64::from(first) << 32 | u64::from(second)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((hash * bytes as u64) >> 29) as usize
}

impl PairFilter {
    /// The filter of these pairs.
    pub fn new(pairs: &[(u32, u32)]) -> Self {
        let bytes = pairs.len() * 4;
        let mut bits = vec![0; bytes];
        pairs.iter().map(|&pair| bit(pair, bytes)).for_each(|bit| bits[bit / 8] |= 1 << (bit % 8));
        Self { bits }
    }
}

impl ArchivedPairFilter {
    /// Prepares for [`Self::may_hold`].
    #[inline]
    pub fn prefetch(&self, pair: (u32, u32)) {
        prefetch(&self.bits, bit(pair, self.bits.len()) / 8);
    }

    /// False only if the pair is no member.
    #[inline]
    pub fn may_hold(&self, pair: (u32, u32)) -> bool {
        let bit = bit(pair, self.bits.len());
        self.bits.at(bit / 8) >> (bit % 8) & 1 == 1
    }
}
