//! Perfect hashing, for tables that never change.

use std::cmp::Reverse;

use rkyv::{Archive, Serialize};

use super::Column;

/// Gives each of a fixed set of hashes a slot of its own, and any other hash some slot.
///
/// Hashes fall into small buckets, and each bucket stores the first seed that sends its own to free slots.
#[derive(Archive, Serialize)]
pub struct PerfectHash {
    seeds: Vec<u16>,
    slots: u32,
}

#[inline]
fn scale(hash: u32, range: usize) -> usize {
    ((u64::from(hash) * range as u64) >> 32) as usize
}

#[inline]
fn slot(hash: u32, seed: u16, slots: usize) -> usize {
    scale((hash ^ u32::from(seed).wrapping_mul(0x85eb_ca6b)).wrapping_mul(0x9e37_79b1), slots)
}

impl PerfectHash {
    /// Builds the function for distinct hashes, and returns it with its number of slots and each hash's.
    pub fn new(hashes: &[u32]) -> (Self, usize, Vec<usize>) {
        let mut buckets = vec![Vec::new(); hashes.len() / 4 + 1];
        let (count, slots) = (buckets.len(), hashes.len() + hashes.len() / 8 + 8);
        hashes.iter().for_each(|&hash| buckets[scale(hash, count)].push(hash));
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_key(|&bucket| Reverse(buckets[bucket].len()));

        let (mut seeds, mut taken) = (vec![0; count], vec![false; slots]);
        for bucket in order {
            let places = |seed| buckets[bucket].iter().map(move |&hash| slot(hash, seed, slots));
            let fits = |&seed: &u16| {
                places(seed)
                    .enumerate()
                    .all(|(n, own)| !taken[own] && places(seed).take(n).all(|other| other != own))
            };
            seeds[bucket] = (0..=u16::MAX).find(fits).expect("a ninth of the slots stay free");
            places(seeds[bucket]).for_each(|place| taken[place] = true);
        }
        let places = hashes.iter().map(|&hash| slot(hash, seeds[scale(hash, count)], slots)).collect();
        (Self { seeds, slots: slots as u32 }, slots, places)
    }
}

impl ArchivedPerfectHash {
    /// The slot of a hash.
    #[inline]
    pub fn slot(&self, hash: u32) -> usize {
        slot(hash, self.seeds.at(scale(hash, self.seeds.len())), self.slots.to_native() as usize)
    }
}
