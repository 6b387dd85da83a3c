//! Senses and synsets that may come from another engine, whose numbers mean nothing here.

use super::{Sense, SenseId, Synset, SynsetId};
use crate::index::Index;

impl Index<'_> {
    /// The same sense in this index: by number if it is from the same file, else by its sense key.
    #[inline]
    pub(crate) fn own_sense(&self, sense: Sense) -> Option<SenseId> {
        if sense.index.identity == self.identity { Some(sense.id) } else { self.sense_with_key(sense.key()) }
    }

    /// The same synset in this index.
    #[inline]
    pub(crate) fn own_synset(&self, synset: Synset) -> Option<SynsetId> {
        if synset.index.identity == self.identity {
            return Some(synset.id);
        }
        synset.senses().find_map(|sense| self.own_sense(sense)).map(|sense| self.synset_of(sense))
    }

    pub(crate) fn sense_with_key(&self, key: &str) -> Option<SenseId> {
        Some(self.sense_by_key(key).filter(|_| !key.is_empty())?.id)
    }
}
