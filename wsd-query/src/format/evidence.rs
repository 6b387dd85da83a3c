//! The sections that `walk` and `hybrid` read.
//!
//! Their tables have a *row* for each synset, then one for each word that needs its own: the blend of
//! its senses that stands for it in a context.

use std::hint::black_box;

use rkyv::rancor::{Panic, ResultExt};
use rkyv::{Archive, Deserialize, Serialize};

use super::Section;
use crate::memory::prefetch;

/// How many synsets a signature keeps.
pub const SIGNATURE_LENGTH: usize = 32;
/// A signature's entry is a synset's number above this many bits, which hold the root of its weight.
pub const WEIGHT_BITS: u32 = 10;
/// Picks those bits.
pub const WEIGHT_MASK: u32 = (1 << WEIGHT_BITS) - 1;
/// The length of a unit vector whose cells are `i8`.
pub const UNIT: f32 = 360.0;
/// The most dimensions that vectors can have.
pub const MAX_DIMENSIONS: usize = 256;

/// Vectors of one length, end to end.
#[derive(Archive, Serialize, Debug, Clone, Default)]
pub struct Vectors {
    /// Their length.
    pub dimensions: u32,
    /// Their cells, scaled by [`UNIT`].
    pub cells: Vec<i8>,
}

impl ArchivedVectors {
    /// Their length.
    #[inline]
    pub fn width(&self) -> usize {
        (self.dimensions.to_native() as usize).min(MAX_DIMENSIONS)
    }

    /// One vector; empty if there is none.
    #[inline]
    pub fn row(&self, row: u32) -> &[i8] {
        self.cells.get(row as usize * self.width()..(row as usize + 1) * self.width()).unwrap_or_default()
    }

    /// Prepares for reading a vector.
    #[inline]
    pub fn prefetch(&self, row: u32) {
        (0..self.width())
            .step_by(64)
            .for_each(|cell| prefetch(&self.cells, row as usize * self.width() + cell));
    }
}

/// Where random walks from each synset end up.
#[derive(Archive, Serialize)]
pub struct Walks {
    /// Per row: the synsets that its walks favour most.
    pub signatures: Vec<[u32; SIGNATURE_LENGTH]>,
    /// Per row: a much longer signature, in few dimensions.
    pub vectors: Vectors,
    /// Per sense: the row of its word.
    pub word_rows: Vec<u32>,
    /// Per synset: the weight of its edges.
    pub degrees: Vec<f32>,
}

impl ArchivedWalks {
    /// A signature's synsets, and so many times their weights. Whole arrays unpack with vector instructions.
    #[inline(always)]
    pub fn unpack(&self, row: u32, times: i32) -> ([u32; SIGNATURE_LENGTH], [i32; SIGNATURE_LENGTH]) {
        let (mut synsets, mut weights) = ([0; SIGNATURE_LENGTH], [0; SIGNATURE_LENGTH]);
        if let Some(signature) = self.signatures.get(row as usize) {
            for (place, entry) in signature.iter().map(|entry| entry.to_native()).enumerate() {
                let root = (entry & WEIGHT_MASK) as i32;
                (synsets[place], weights[place]) = (entry >> WEIGHT_BITS, (root * root).wrapping_mul(times));
            }
        }
        // Otherwise the compiler merges this loop into its caller's, which cannot be vectorised.
        black_box((&mut synsets, &mut weights));
        (synsets, weights)
    }

    /// Prepares for reading a signature.
    #[inline(always)]
    pub fn prefetch_signature(&self, row: u32) {
        if let Some(signature) = self.signatures.get(row as usize) {
            [0, 16].into_iter().for_each(|entry| prefetch(signature, entry));
        }
    }

    /// A signature's synsets and their weights.
    #[inline(always)]
    pub fn entries(&self, row: u32) -> impl Iterator<Item = (usize, i32)> + Clone + use<> {
        let (synsets, weights) = self.unpack(row, 1);
        synsets.into_iter().map(|synset| synset as usize).zip(weights)
    }
}

impl Section for Walks {
    const NAME: &'static str = "walks";
}

/// What a sense's local features are crossed with: hashes of ever broader classes. One that it lacks is 0.
#[derive(Archive, Serialize, Deserialize, Debug, Clone, Copy, Default)]
pub struct Classes {
    /// The sense itself.
    pub sense: u32,
    /// Its synset.
    pub synset: u32,
    /// Its hypernym, or a satellite's head.
    pub parent: u32,
    /// A high ancestor.
    pub ancestor: u32,
    /// Its supersense.
    pub supersense: u32,
    /// Its verb frames.
    pub frames: u32,
}

/// What `hybrid` knows of a sense by number.
#[derive(Archive, Serialize, Deserialize, Debug, Clone, Copy, Default)]
pub struct Profile {
    /// Its classes.
    pub classes: Classes,
    /// The hash of its lemma.
    pub lemma: u32,
    /// The first of its rows in [`Hybrid::means`], one per reach.
    pub first_mean: u32,
}

/// How well a sense is attested. Each number is capped.
#[derive(Archive, Serialize, Deserialize, Debug, Clone, Copy, Default)]
pub struct Attestation {
    /// Its count.
    pub count: u16,
    /// The count of its synonyms.
    pub synonyms: u16,
    /// How many examples its synset has.
    pub examples: u16,
    /// How many documents its mean contexts come from.
    pub documents: u16,
}

/// What `hybrid` learnt from tagged text, fitted to this index's senses.
///
/// The tables of whole cache lines come first, so that they start on one.
#[derive(Archive, Serialize, Default)]
pub struct Hybrid {
    /// Per row: the meaning of its gloss.
    pub glosses: Vectors,
    /// The mean contexts of synsets, in the space of `glosses`.
    pub means: Vectors,
    /// The weights of local features crossed with classes, by hash. Their number is a power of two.
    pub local: Vec<i8>,
    /// One per sense.
    pub profiles: Vec<Profile>,
    /// One per sense.
    pub attestations: Vec<Attestation>,
    /// The weights of the network that combines all evidence.
    pub combiner: Vec<f32>,
    /// The version of the features that it was trained on.
    pub features: u32,
}

impl Hybrid {
    /// The version of the features and of the combiner's inputs. Raise it when they change.
    pub const FEATURES: u32 = 1;
}

impl ArchivedHybrid {
    /// The profile of the sense of that number.
    #[inline(always)]
    pub fn profile(&self, sense: u32) -> Profile {
        self.profiles.get(sense as usize).map_or_else(Profile::default, |stored| {
            rkyv::api::low::deserialize::<_, Panic>(stored).always_ok()
        })
    }

    /// How well the sense of that number is attested.
    #[inline(always)]
    pub fn attestation(&self, sense: u32) -> Attestation {
        self.attestations.get(sense as usize).map_or_else(Attestation::default, |stored| {
            rkyv::api::low::deserialize::<_, Panic>(stored).always_ok()
        })
    }
}

impl Section for Hybrid {
    const NAME: &'static str = "hybrid";
}
