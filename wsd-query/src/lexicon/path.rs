//! A shortest path over all relations, by breadth-first search from both ends.
//!
//! Each round grows the smaller frontier by a whole level, so the first meeting gives a shortest path.

use std::collections::hash_map::Entry;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Relation, Synset, SynsetId};
use crate::Engine;
use crate::index::Index;
use crate::memory::prefetch;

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
        let own = |synsets: &mut dyn Iterator<Item = Synset<'s>>| {
            synsets.filter_map(|synset| index.own_synset(synset)).collect()
        };
        let synsets = Search::new([own(&mut from.into_iter()), own(&mut to.into_iter())]).run(index)?;
        let steps =
            synsets.array_windows().map(|&[from, to]| Step::between(index.synset(from), index.synset(to)));
        Some(SynsetPath { start: index.synset(synsets[0]), steps: steps.collect::<Option<_>>()? })
    }
}

/// The search from both ends, which are sides 0 and 1.
struct Search {
    /// Where each synset was reached from, and by which side. A start is its own parent.
    parents: FxHashMap<SynsetId, (SynsetId, u8)>,
    frontiers: [Vec<SynsetId>; 2],
}

impl Search {
    /// Most searches fit, and growing the table took a third of their time.
    const USUAL_SYNSETS: usize = 1500;

    fn new(frontiers: [Vec<SynsetId>; 2]) -> Self {
        Self { parents: FxHashMap::with_capacity_and_hasher(Self::USUAL_SYNSETS, FxBuildHasher), frontiers }
    }

    /// The synsets on a shortest path.
    fn run(mut self, index: &Index) -> Option<Vec<SynsetId>> {
        self.parents.extend(self.frontiers[1].iter().map(|&start| (start, (start, 1))));
        for &start in &self.frontiers[0] {
            if self.parents.insert(start, (start, 0)).is_some_and(|(_, side)| side == 1) {
                return Some(vec![start]);
            }
        }
        while self.frontiers.iter().all(|frontier| !frontier.is_empty()) {
            let side = u8::from(self.frontiers[0].len() > self.frontiers[1].len());
            if let Some(mut meeting) = self.grow(index, side) {
                meeting.rotate_left(side.into());
                let mut synsets = Vec::from_iter(self.way_back(meeting[0]));
                synsets.reverse();
                synsets.extend(self.way_back(meeting[1]));
                return Some(synsets);
            }
        }
        None
    }

    /// Advances one side by a level, or until it finds an edge from its own synsets to the other's.
    fn grow(&mut self, index: &Index, side: u8) -> Option<[SynsetId; 2]> {
        let (frontier, neighbours) = (&mut self.frontiers[usize::from(side)], &index.graph.neighbours);
        let level = std::mem::take(frontier);
        for (place, &parent) in level.iter().enumerate() {
            if let Some(soon) = level.get(place + 4) {
                prefetch(neighbours.items(), neighbours.range(soon.0 as usize).start);
            }
            for neighbour in neighbours.row(parent.0 as usize).iter().map(|own| SynsetId(own.to_native())) {
                match self.parents.entry(neighbour) {
                    Entry::Occupied(entry) if entry.get().1 != side => return Some([parent, neighbour]),
                    Entry::Occupied(_) => {}
                    Entry::Vacant(entry) => {
                        entry.insert((parent, side));
                        frontier.push(neighbour);
                    }
                }
            }
        }
        None
    }

    fn way_back(&self, from: SynsetId) -> impl Iterator<Item = SynsetId> {
        std::iter::successors(Some(from), |synset| {
            Some(self.parents.get(synset)?.0).filter(|parent| parent != synset)
        })
    }
}
