//! `network`: a semantic network grown from a sentence's senses until one graph holds a sense of every
//! word, after Tsatsaronis, Varlamis and Nørvåg (2010).

mod components;
mod growth;
mod outline;
#[cfg(test)]
mod tests;
mod weights;

use std::ops::Range;

use crate::Weights;
use crate::format::ArchivedGraph;
use crate::memory::replace;
use crate::rank::Graph;

/// How much of the network its reader needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Only the weights of the edges at the candidates.
    Candidates,
    /// All of it, with leaves that are not candidates folded into their parents.
    Folded,
    /// Every vertex and link.
    Whole,
}

/// Builds one sentence's graph at a time, in the same memory.
#[derive(Debug, Default)]
pub struct Network {
    growth: growth::Growth,
    /// Per candidate: its vertex in `growth`.
    seeds: Vec<u32>,
    /// The seed that stands for the graph that covers most words.
    root: u32,
    outline: outline::Outline,
    etf_inf: weights::EtfInf,
}

impl Network {
    /// Grows the network of the `candidates`' synsets. Each of `words` is a range of candidates.
    pub fn grow(
        &mut self,
        index: &ArchivedGraph,
        candidates: impl Iterator<Item = u32>,
        words: impl ExactSizeIterator<Item = Range<usize>> + Clone,
        max_vertices: u32,
    ) {
        self.growth.reset(index);
        replace(&mut self.seeds, candidates.map(|synset| self.growth.add_seed(synset)));
        loop {
            let grew = self.growth.round(index, max_vertices);
            let (root, covered) = self.growth.components.widest(words.clone().map(|word| &self.seeds[word]));
            if covered == words.len() || !grew {
                self.root = root;
                return;
            }
        }
    }

    /// Writes out the graph that covers most words. `type_count` is the number of relation types.
    pub fn draw(
        &mut self,
        index: &ArchivedGraph,
        type_count: usize,
        weights: Weights,
        detail: Detail,
        graph: &mut Graph,
    ) {
        self.outline.take_seeds(&self.growth, self.root);
        let candidates = self.outline.kept.len();
        // Only weights that are counted over the whole graph make the candidates' edges depend on the rest.
        if detail != Detail::Candidates || weights != Weights::None {
            self.outline.take_rest(&self.growth, detail != Detail::Whole);
        }
        match weights {
            Weights::None => weights::uniform(&self.growth, &self.outline, graph),
            Weights::EtfInf => self.etf_inf.weigh(index, type_count, &self.growth, &self.outline, graph),
        }
        graph.candidates = candidates;
    }

    /// Per candidate: its vertex in the graph last drawn, if it is there.
    pub fn candidate_vertices(&self) -> impl Iterator<Item = Option<u32>> {
        self.seeds.iter().map(|&seed| self.outline.number_of(seed))
    }

    /// Per vertex of the graph: its synset.
    pub fn synsets(&self) -> impl Iterator<Item = u32> {
        self.outline.kept.iter().map(|&vertex| self.growth.synsets[vertex as usize])
    }
}
