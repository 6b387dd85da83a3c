//! `paths`: the union of all simple paths of at most `L` edges between senses of different words, after
//! Navigli and Lapata (2010).
//!
//! Listing the paths would take time exponential in `L`. Instead, distances narrow WordNet to a region
//! that holds them all, and each edge there is kept if one path through it can be found. Where only the edges at
//! the senses count, most of that region is never built.

mod region;
mod terrain;
#[cfg(test)]
mod tests;
mod witness;

use self::region::{Region, edge_count, row_within};
use self::terrain::Wordnet;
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
/// To count edges, the region is grown for a length that falls short of the limit by this. Each step that it
/// falls short makes it a few times smaller, and the searches for paths longer.
const UNGUIDED_STEPS: u8 = 2;
/// The region for this length is so small that building less of it saves nothing.
const SHORT_LENGTH: u8 = 4;
/// With fewer different words most edges lie on no path, and a search that fails takes longest.
const MANY_WORDS: usize = 5;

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
    fn seed(&mut self, index: &ArchivedGraph, candidates: impl Iterator<Item = (u32, u32)>) {
        self.region.reset(index);
        self.witness.reset();
        replace(&mut self.seeds, candidates.map(|(synset, word)| self.region.add_seed(synset, word)));
    }

    /// Makes a graph of the seeds alone, with a leaf for each of their edges.
    fn count_edges(&mut self, index: &ArchivedGraph, length: u8, cancel: &Cancel, graph: &mut Graph) {
        replace(&mut self.synsets, self.region.vertices.iter().map(|seed| seed.synset));
        graph.reset(self.synsets.len());
        let known = length.saturating_sub(UNGUIDED_STEPS).max(SHORT_LENGTH).min(length);
        self.region.grow(index, known);
        let wordnet = Wordnet { graph: index, region: &self.region, known };
        let mut room = edge_count(index);
        for (leaves, &seed) in
            graph.leaves.iter_mut().zip(&self.synsets).take_while(|_| !cancel.is_cancelled())
        {
            for next in row_within(index, seed, &mut room) {
                // A short path is far quicker to find, and most edges have one.
                let edge = [seed, next.to_native()];
                if (known..=length).any(|limit| self.witness.has_path(wordnet, edge, limit)) {
                    leaves.add(1.0, 1.0, 1.0);
                }
            }
        }
    }

    /// Makes the whole graph.
    fn join(&mut self, index: &ArchivedGraph, length: u8, cancel: &Cancel, graph: &mut Graph) {
        let seed_count = self.region.vertices.len();
        self.region.grow(index, length);
        self.region.connect(index, length);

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
        for [a, b] in self.witness.edges_on_paths(&self.region, length, cancel) {
            graph.links.push(Link { a: number(a), b: number(b), forward: 1.0, back: 1.0 });
        }
        graph.leaves.resize(self.synsets.len(), Default::default());
        graph.candidates = seed_count;
    }
}

fn has_many(words: &[Reading]) -> bool {
    let is_new = |&place: &usize| words[..place].iter().all(|earlier| earlier.word != words[place].word);
    (0..words.len()).filter(is_new).take(MANY_WORDS).count() == MANY_WORDS
}

impl Builder for Paths {
    fn build(&mut self, job: Job, words: &[Reading], detail: Detail, built: &mut SentenceGraph) {
        let candidates = words.iter().flat_map(|word| {
            job.window.senses[word.senses.clone()]
                .iter()
                .map(|&sense| (job.index.synset_of(sense).0, word.word.0))
        });
        self.seed(job.index.graph, candidates);
        let length = job.settings.max_length as u8;
        if detail == Detail::Candidates && length > SHORT_LENGTH && has_many(words) {
            self.count_edges(job.index.graph, length, job.cancel, &mut built.graph);
        } else {
            self.join(job.index.graph, length, job.cancel, &mut built.graph);
        }
        replace(&mut built.vertices, self.seeds.iter().copied().map(Some));
    }

    fn synsets(&self) -> impl Iterator<Item = u32> {
        self.synsets.iter().copied()
    }
}
