//! The sections that `walk` and `hybrid` read.
//!
//! Their tables have a *row* for each synset, then one for each word that needs its own: the blend of
//! its senses that stands for it in a context.

use rkyv::{Archive, Serialize};

use super::Section;
use crate::memory::prefetch;

/// How many synsets a signature keeps.
pub const SIGNATURE_LENGTH: usize = 32;
/// A signature's entry is a synset's number above this many bits, which hold the root of its weight.
pub const WEIGHT_BITS: u32 = 10;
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

impl Section for Walks {
    const NAME: &'static str = "walks";
}

/// The places in a sense's profile.
pub mod profile {
    /// How many classes come first: hashes of the sense, its synset, its hypernym, a high ancestor, its
    /// supersense and its verb frames. A class that it lacks is 0.
    pub const CLASSES: usize = 6;
    /// The place of the high ancestor among them.
    pub const ANCESTOR: usize = 3;
    /// The place of the supersense among them.
    pub const SUPERSENSE: usize = 4;
    /// The hash of its lemma.
    pub const LEMMA: usize = 6;
    /// The first of its rows in `means`, one per reach.
    pub const MEANS: usize = 7;
}

/// The places in a sense's facts.
pub mod fact {
    /// Its count.
    pub const COUNT: usize = 0;
    /// The count of its synonyms.
    pub const SYNONYMS: usize = 1;
    /// How many examples its synset has.
    pub const EXAMPLES: usize = 2;
    /// How many documents its mean contexts come from.
    pub const DOCUMENTS: usize = 3;
}

/// What `hybrid` learnt from tagged text, fitted to this index's senses.
///
/// The tables of whole cache lines come first, so that they start on one.
#[derive(Archive, Serialize)]
pub struct Hybrid {
    /// Per row: the meaning of its gloss.
    pub glosses: Vectors,
    /// The mean contexts of synsets, in the space of `glosses`.
    pub means: Vectors,
    /// The weights of local features crossed with classes, by hash. Their number is a power of two.
    pub local: Vec<i8>,
    /// Per sense: see [`profile`].
    pub profiles: Vec<[u32; 8]>,
    /// Per sense: see [`fact`].
    pub facts: Vec<[u16; 4]>,
    /// The weights of the network that combines all evidence.
    pub combiner: Vec<f32>,
    /// The version of the features that it was trained on.
    pub features: u32,
}

impl Section for Hybrid {
    const NAME: &'static str = "hybrid";
}
