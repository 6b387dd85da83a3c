//! The section that the taxonomy measures read.

use rkyv::{Archive, Serialize};

use super::{Rows, Section};
use crate::memory::prefetch;

/// The is-a hierarchies of nouns and of verbs.
///
/// A *node* is a synset, or the root that joins a part of speech with several tops. That root's number
/// is the number of synsets plus the part of speech.
#[derive(Archive, Serialize, Default)]
pub struct Taxonomy {
    /// Per synset: itself and all that is above it, as [`Ancestor`]s. Empty for adjectives and adverbs.
    pub ancestors: Rows<u32>,
    /// Per node: the edges on its longest way up to a top. Zero for the tops and the roots.
    pub depths: Vec<u8>,
    /// Per node: its information content, in [`Taxonomy::INFORMATION_UNIT`]s.
    pub information: Vec<u32>,
    /// Per part of speech: the greatest depth, plus one if there is a root.
    pub heights: [u8; 4],
}

impl Section for Taxonomy {
    const NAME: &'static str = "taxonomy";
}

impl Taxonomy {
    /// Fixed point keeps the differences that `jcn` divides by precise, and no bytes read as NaN.
    pub const INFORMATION_UNIT: f64 = 1.0 / (1 << 26) as f64;
    /// The most ancestors that a synset may have, so that depths and distances fit a byte.
    pub const MAX_ANCESTORS: usize = 250;
    /// The most nodes that an [`Ancestor`] can tell apart.
    pub const MAX_NODES: usize = 1 << 24;
}

/// A node at or above some synset.
#[derive(Debug, Clone, Copy)]
pub struct Ancestor {
    /// The node.
    pub node: usize,
    /// The edges on the shortest way up to it.
    pub distance: u8,
}

impl Ancestor {
    /// The stored form.
    pub fn pack(self) -> u32 {
        (self.node as u32) << 8 | u32::from(self.distance)
    }

    #[inline]
    fn unpack(cell: u32) -> Self {
        Self { node: (cell >> 8) as usize, distance: cell as u8 }
    }
}

impl ArchivedTaxonomy {
    /// Starts loading a synset's ancestors and information content.
    #[inline]
    pub fn prefetch(&self, synset: usize) {
        let row = self.ancestors.range(synset);
        prefetch(&self.information, synset);
        prefetch(self.ancestors.items(), row.start);
        prefetch(self.ancestors.items(), row.end.saturating_sub(1));
    }

    /// A synset itself and all that is above it, nearest first.
    #[inline]
    pub fn ancestors_of(&self, synset: usize) -> impl Iterator<Item = Ancestor> + Clone {
        let row = self.ancestors.row(synset);
        row[..row.len().min(u8::MAX.into())].iter().map(|cell| Ancestor::unpack(cell.to_native()))
    }
}
