//! A number together with its index. `sense.rs` and `synset.rs` have what can be asked of them.

use super::numbers::{SenseId, SynsetId};
use crate::Engine;
use crate::index::Index;

/// One meaning of one word. It borrows from the index, and every method takes constant time.
///
/// It displays as `bank#n#2`.
#[derive(Clone, Copy)]
pub struct Sense<'a> {
    pub(crate) index: &'a Index<'a>,
    pub(crate) id: SenseId,
}

/// A set of synonyms. It borrows from the index.
///
/// It displays as NLTK names it: `bank.n.01`.
#[derive(Clone, Copy)]
pub struct Synset<'a> {
    pub(crate) index: &'a Index<'a>,
    pub(crate) id: SynsetId,
}

impl<'a> Index<'a> {
    /// A view of a sense.
    #[inline]
    pub fn sense(&'a self, id: SenseId) -> Sense<'a> {
        Sense { index: self, id }
    }

    /// A view of a synset.
    #[inline]
    pub fn synset(&'a self, id: SynsetId) -> Synset<'a> {
        Synset { index: self, id }
    }
}

impl Engine {
    /// The sense whose [handle](Sense::handle) this is. A handle of another index names another sense, or none.
    #[inline]
    pub fn sense_at(&self, handle: SenseId) -> Option<Sense<'_>> {
        let index = self.index();
        ((handle.0 as usize) < index.senses.synsets.len()).then(|| index.sense(handle))
    }

    /// The synset whose [handle](Synset::handle) this is. A handle of another index names another, or none.
    #[inline]
    pub fn synset_at(&self, handle: SynsetId) -> Option<Synset<'_>> {
        let index = self.index();
        ((handle.0 as usize) < index.synset_count()).then(|| index.synset(handle))
    }
}
