//! From the senses and synsets of one index to those of another, by sense key.

use std::collections::HashSet;

use super::{Sense, Synset};
use crate::Engine;

impl Engine {
    /// This index's sense with the key that a sense from any index has.
    ///
    /// A sense that has no key matches the same word in the matches of its synset.
    pub fn convert_sense(&self, sense: Sense) -> Option<Sense<'_>> {
        if !sense.key().is_empty() {
            return self.index().sense_by_key(sense.key());
        }
        let mut members = self.convert_synset(sense.synset()).into_iter().flat_map(Synset::senses);
        members.find(|own| own.lemma() == sense.lemma()).map(Sense::listed)
    }

    /// This index's synsets that share sense keys with a synset from any index, those with most first.
    ///
    /// There are several where a synset was split. If no key matches, the interlingual id is tried, and
    /// then the public id, provided that the definition or a relation is the same too.
    pub fn convert_synset(&self, synset: Synset) -> Vec<Synset<'_>> {
        let mut votes: Vec<(Synset, usize)> = Vec::new();
        for found in
            synset.senses().filter_map(|sense| self.index().sense_by_key(sense.key())).map(Sense::synset)
        {
            match votes.iter_mut().find(|vote| vote.0 == found) {
                Some(vote) => vote.1 += 1,
                None => votes.push((found, 1)),
            }
        }
        if votes.is_empty() {
            let by_id = || self.synset(synset.id()).filter(|&own| is_same(own, synset));
            return Vec::from_iter(
                synset.ili().and_then(|ili| self.index().synset_by_ili(ili)).or_else(by_id),
            );
        }
        votes.sort_by_key(|vote| std::cmp::Reverse((vote.1, vote.0.definition() == synset.definition())));
        votes.into_iter().map(|vote| vote.0).collect()
    }
}

/// Two wordnets may give one id to different meanings. A translation may change the definition, but not the relations.
fn is_same(a: Synset, b: Synset) -> bool {
    let share_a_relation = || {
        let own: HashSet<_> = a.relations().map(|own| (own.kind(), own.target().id())).collect();
        b.relations().any(|other| own.contains(&(other.kind(), other.target().id())))
    };
    a.id() == b.id() && (a.definition() == b.definition() || share_a_relation())
}
