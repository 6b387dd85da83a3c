//! From the senses and synsets of one index to those of another, by sense key.

use super::{Sense, Synset};
use crate::Engine;

impl Engine {
    /// This index's sense with the key that a sense from any index has.
    pub fn convert_sense(&self, sense: Sense) -> Option<Sense<'_>> {
        self.index().sense_by_key(sense.key())
    }

    /// This index's synsets that share sense keys with a synset from any index, those with most first.
    ///
    /// There are several where a synset was split. If no key matches, the interlingual id is tried.
    pub fn convert_synset(&self, synset: Synset) -> Vec<Synset<'_>> {
        let mut votes: Vec<(Synset, usize)> = Vec::new();
        for found in synset.senses().filter_map(|sense| self.convert_sense(sense)).map(Sense::synset) {
            match votes.iter_mut().find(|vote| vote.0 == found) {
                Some(vote) => vote.1 += 1,
                None => votes.push((found, 1)),
            }
        }
        if votes.is_empty() {
            return Vec::from_iter(synset.ili().and_then(|ili| self.index().synset_by_ili(ili)));
        }
        votes.sort_by_key(|vote| std::cmp::Reverse(vote.1));
        votes.into_iter().map(|vote| vote.0).collect()
    }
}
