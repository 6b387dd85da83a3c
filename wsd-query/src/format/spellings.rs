//! A hash table from spelling to number. Exact look-ups are several times faster here than in the FST.

use rkyv::{Archive, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Column, Texts};
use crate::memory::prefetch;

/// A slot holds a spelling's number plus one in its low bits, and the rest of its hash above them.
const NUMBER_MASK: u64 = (1 << 24) - 1;

/// Distinct strings, numbered in the order given.
#[derive(Archive, Serialize)]
pub struct Spellings {
    texts: Texts,
    slots: Vec<u64>,
}

/// The slots to try in turn. Their count is a power of two.
#[inline]
fn probe(hash: u64, slots: usize) -> impl Iterator<Item = usize> {
    (0..slots).map(move |step| (hash as usize).wrapping_add(step) & (slots - 1))
}

impl Spellings {
    /// The most strings that a table can hold.
    pub const LIMIT: usize = NUMBER_MASK as usize;

    /// Builds the table. Panics past [`Self::LIMIT`].
    pub fn new(texts: &[impl AsRef<str>]) -> Self {
        assert!(texts.len() <= Self::LIMIT);
        let mut slots = vec![0; (texts.len() * 3 / 2 + 1).next_power_of_two()];
        for (text, number) in texts.iter().zip(1..) {
            let hash = xxh3_64(text.as_ref().as_bytes());
            let free = probe(hash, slots.len())
                .find(|&slot| slots[slot] == 0)
                .expect("a third of the slots stay free");
            slots[free] = hash & !NUMBER_MASK | number;
        }
        Self { texts: texts.iter().collect(), slots }
    }
}

impl ArchivedSpellings {
    /// The number of that spelling.
    #[inline]
    pub fn find(&self, text: &[u8]) -> Option<u32> {
        self.find_hash(xxh3_64(text))
    }

    /// The number of the spelling that has this xxh3 hash.
    ///
    /// Forty bits of it are compared, not the text: that would triple the cache misses to catch one
    /// absent word in a million million.
    #[inline]
    pub fn find_hash(&self, hash: u64) -> Option<u32> {
        for place in probe(hash, self.slots.len()) {
            let slot = self.slots.at(place);
            if slot == 0 {
                break;
            }
            if (slot ^ hash) & !NUMBER_MASK == 0 {
                return Some(((slot & NUMBER_MASK) as u32).wrapping_sub(1));
            }
        }
        None
    }

    /// Prepares for [`Self::find_hash`].
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch(&self.slots, hash as usize & self.slots.len().wrapping_sub(1));
    }

    /// The bytes of the spelling of that number.
    #[inline]
    pub fn bytes(&self, number: u32) -> &[u8] {
        self.texts.bytes(number as usize)
    }

    /// The spelling of that number.
    #[inline]
    pub fn get(&self, number: u32) -> &str {
        self.texts.get(number as usize)
    }

    /// The number of spellings.
    pub fn count(&self) -> usize {
        self.texts.count()
    }
}
