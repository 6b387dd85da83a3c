//! `paths`: the union of all simple paths of at most `L` edges between senses of different words, after
//! Navigli and Lapata (2010).
//!
//! Listing the paths would take time exponential in `L`. Instead, distances narrow WordNet to a region
//! that holds them all, and each edge there is kept if one path through it can be found.

mod region;
#[cfg(test)]
mod tests;
mod witness;

use self::region::Region;
use self::witness::Witness;
use crate::format::ArchivedGraph;
use crate::memory::refill;
use crate::rank::{Graph, Link};

/// The greatest `L` allowed. At this length one sentence's paths cover much of WordNet.
pub const MAX_LENGTH: u32 = 8;
const ABSENT: u32 = u32::MAX;

/// Builds one sentence's graph at a time, in the same memory.
#[derive(Debug, Default)]
pub struct Paths {
    region: Region,
    witness: Witness,
    /// Per candidate: its vertex in the region.
    seeds: Vec<u32>,
    /// Per vertex of the region: its number in the graph.
    numbers: Vec<u32>,
    /// Per vertex of the graph: its synset.
    pub synsets: Vec<u32>,
}

impl Paths {
    /// Each candidate is a synset and a number that tells its word from the others.
    pub fn build(
        &mut self,
        index: &ArchivedGraph,
        candidates: impl Iterator<Item = (u32, u32)>,
        length: u32,
        graph: &mut Graph,
    ) {
        self.region.reset(index);
        self.seeds.clear();
        self.seeds.extend(candidates.map(|(synset, word)| self.region.add_seed(synset, word)));
        let seed_count = self.region.vertices.len();
        self.region.grow(index, length as u8);

        refill(&mut self.numbers, self.region.vertices.len(), ABSENT);
        self.synsets.clear();
        let mut number = |vertex: u32| {
            if self.numbers[vertex as usize] == ABSENT {
                self.numbers[vertex as usize] = self.synsets.len() as u32;
                self.synsets.push(self.region.vertices[vertex as usize].synset);
            }
            self.numbers[vertex as usize]
        };
        (0..seed_count as u32).for_each(|seed| _ = number(seed));
        graph.reset(0);
        for [a, b] in self.witness.edges_on_paths(&self.region, length as u8) {
            graph.links.push(Link { a: number(a), b: number(b), forward: 1.0, back: 1.0 });
        }
        graph.leaves.resize(self.synsets.len(), Default::default());
        graph.candidates = seed_count;
    }

    /// Per candidate: its vertex in the graph.
    pub fn candidate_vertices(&self) -> impl Iterator<Item = Option<u32>> {
        self.seeds.iter().copied().map(Some)
    }
}
