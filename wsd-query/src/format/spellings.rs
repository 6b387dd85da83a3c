//! A hash table from spelling to number. Exact look-ups are several times faster here than in the FST.

use rkyv::{Archive, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Column, Texts};

/// A slot holds a spelling's number plus one in its low bits, and a fingerprint above them.
const NUMBER_BITS: u32 = 24;
const NUMBER_MASK: u32 = (1 << NUMBER_BITS) - 1;

/// Distinct strings, numbered in the order given.
#[derive(Archive, Serialize)]
pub struct Spellings {
    texts: Texts,
    slots: Vec<u32>,
}

/// The fingerprint, and the slots to try in turn.
#[inline]
fn probe(text: &[u8], slots: usize) -> (u32, impl Iterator<Item = usize> + use<>) {
    let hash = xxh3_64(text);
    let mask = slots.wrapping_sub(1);
    (
        (hash >> 32) as u32 & !NUMBER_MASK,
        (0..slots).map(move |step| (hash as usize).wrapping_add(step) & mask),
    )
}

impl Spellings {
    /// The most strings that a table can hold.
    pub const LIMIT: usize = NUMBER_MASK as usize;

    /// Builds the table. Panics past [`Self::LIMIT`].
    pub fn new(texts: &[impl AsRef<str>]) -> Self {
        assert!(texts.len() <= Self::LIMIT);
        let mut slots = vec![0; (texts.len() * 2 + 1).next_power_of_two()];
        for (text, number) in texts.iter().zip(1..) {
            let (fingerprint, mut tries) = probe(text.as_ref().as_bytes(), slots.len());
            let free = tries.find(|&slot| slots[slot] == 0).expect("half of the slots stay free");
            slots[free] = fingerprint | number;
        }
        Self { texts: texts.iter().collect(), slots }
    }
}

impl ArchivedSpellings {
    /// The number of that spelling.
    #[inline]
    pub fn find(&self, text: &[u8]) -> Option<u32> {
        let (fingerprint, tries) = probe(text, self.slots.len());
        tries
            .map(|slot| self.slots.at(slot))
            .take_while(|&slot| slot != 0)
            .filter(|slot| slot & !NUMBER_MASK == fingerprint)
            .map(|slot| (slot & NUMBER_MASK).wrapping_sub(1))
            .find(|&number| self.texts.bytes(number as usize) == text)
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
