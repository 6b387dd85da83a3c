//! A shortest path over all relations, by breadth-first search from both ends.
//!
//! Each round grows the smaller frontier by a whole level, so the first meeting gives a shortest path.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Relation, Synset, SynsetId};
use crate::Engine;
use crate::index::Index;

/// A chain of related synsets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SynsetPath<'a> {
    /// The first synset.
    pub start: Synset<'a>,
    /// The steps from there. There are none if both ends share a synset.
    pub steps: Vec<Step<'a>>,
}

/// One edge of a [`SynsetPath`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step<'a> {
    /// The relation that is followed.
    pub relation: Relation<'a>,
    /// Whether it is followed from its target to its source, because no relation leads the other way.
    pub backward: bool,
}

impl<'a> Step<'a> {
    /// The synset that the step arrives at.
    pub fn synset(self) -> Synset<'a> {
        if self.backward { self.relation.source() } else { self.relation.target() }
    }

    pub(crate) fn between(from: Synset<'a>, to: Synset<'a>) -> Option<Self> {
        [(from, to, false), (to, from, true)].into_iter().find_map(|(source, target, backward)| {
            Some(Self { relation: source.pointers().find(|relation| relation.target() == target)?, backward })
        })
    }
}

impl Engine {
    /// A shortest path from any synset of `from` to any of `to`, over relations of every type, either way.
    ///
    /// `None` if nothing connects them. Time and memory grow with the synsets that the search reaches.
    pub fn shortest_path<'s>(
        &self,
        from: impl IntoIterator<Item = Synset<'s>>,
        to: impl IntoIterator<Item = Synset<'s>>,
    ) -> Option<SynsetPath<'_>> {
        let index = self.index();
        let (mut forward, mut backward) = (Search::new(from), Search::new(to));
        let mut meeting = forward.frontier.iter().copied().find(|start| backward.parents.contains_key(start));
        while meeting.is_none() && !forward.frontier.is_empty() && !backward.frontier.is_empty() {
            meeting = if forward.frontier.len() <= backward.frontier.len() {
                forward.grow(index, &backward)
            } else {
                backward.grow(index, &forward)
            };
        }
        let mut synsets: Vec<_> = forward.way_back(meeting?).collect();
        synsets.reverse();
        synsets.extend(backward.way_back(meeting?).skip(1));
        let steps =
            synsets.windows(2).map(|pair| Step::between(index.synset(pair[0]), index.synset(pair[1])));
        Some(SynsetPath { start: index.synset(synsets[0]), steps: steps.collect::<Option<_>>()? })
    }
}

/// The search from one end.
struct Search {
    /// Where each synset was reached from. A start is its own parent.
    parents: FxHashMap<SynsetId, SynsetId>,
    frontier: Vec<SynsetId>,
}

impl Search {
    fn new<'s>(starts: impl IntoIterator<Item = Synset<'s>>) -> Self {
        let frontier: Vec<_> = starts.into_iter().map(Synset::raw).collect();
        Self { parents: frontier.iter().map(|&start| (start, start)).collect(), frontier }
    }

    /// Advances by one level, or until it finds a synset that `other` has reached.
    fn grow(&mut self, index: &Index, other: &Self) -> Option<SynsetId> {
        for parent in std::mem::take(&mut self.frontier) {
            for neighbour in index.graph.neighbours.row(parent.0 as usize) {
                let neighbour = SynsetId(neighbour.to_native());
                if let Entry::Vacant(entry) = self.parents.entry(neighbour) {
                    entry.insert(parent);
                    if other.parents.contains_key(&neighbour) {
                        return Some(neighbour);
                    }
                    self.frontier.push(neighbour);
                }
            }
        }
        None
    }

    fn way_back(&self, from: SynsetId) -> impl Iterator<Item = SynsetId> {
        std::iter::successors(Some(from), |synset| {
            self.parents.get(synset).copied().filter(|parent| parent != synset)
        })
    }
}
