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
use super::contract::{Cost, Hearing, Job, Registration};
use super::graph::{Builder, Detail, GraphMethod, SentenceGraph};
use crate::Cancel;
use crate::format::ArchivedGraph;
use crate::memory::{refill, replace};
use crate::rank::{Graph, Link};
use crate::text::{Needs, Reading};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Sentences,
    check: |_, _| Ok(()),
    english_only: false,
    options: &["rank", "iterations", "tolerance", "max_length"],
    cost: Cost::Heavy,
    hearing: Hearing::Sentence,
    follows_paths: true,
    learns: false,
    weighs_context: false,
    new: || Box::<GraphMethod<Paths>>::default(),
};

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
    synsets: Vec<u32>,
}

impl Paths {
    /// Each candidate is a synset and a number that tells its word from the others.
    fn join(
        &mut self,
        index: &ArchivedGraph,
        candidates: impl Iterator<Item = (u32, u32)>,
        length: u32,
        cancel: &Cancel,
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
        for [a, b] in self.witness.edges_on_paths(&self.region, length as u8, cancel) {
            graph.links.push(Link { a: number(a), b: number(b), forward: 1.0, back: 1.0 });
        }
        graph.leaves.resize(self.synsets.len(), Default::default());
        graph.candidates = seed_count;
    }
}

impl Builder for Paths {
    fn build(&mut self, job: Job, words: &[Reading], _: Detail, built: &mut SentenceGraph) {
        let candidates = words.iter().flat_map(|word| {
            job.window.senses[word.senses.clone()]
                .iter()
                .map(|&sense| (job.index.synset_of(sense).0, word.word.0))
        });
        self.join(job.index.graph, candidates, job.settings.max_length, job.cancel, &mut built.graph);
        replace(&mut built.vertices, self.seeds.iter().copied().map(Some));
    }

    fn synsets(&self) -> impl Iterator<Item = u32> {
        self.synsets.iter().copied()
    }
}
