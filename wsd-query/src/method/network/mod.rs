//! `network`: a semantic network grown from a sentence's senses until one graph holds a sense of every
//! word, after Tsatsaronis, Varlamis and Nørvåg (2010).

mod components;
mod growth;
mod outline;
#[cfg(test)]
mod tests;
mod weights;

use std::ops::Range;

use super::contract::{Cost, Hearing, Job, Registration};
use super::graph::{Builder, Detail, GraphMethod, SentenceGraph};
use super::options::Weights;
use crate::format::ArchivedGraph;
use crate::memory::replace;
use crate::rank::Graph;
use crate::text::{Needs, Reading};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Sentences,
    check: |_, _| Ok(()),
    english_only: false,
    options: &["rank", "iterations", "tolerance", "weights", "max_vertices"],
    cost: Cost::Heavy,
    hearing: Hearing::Sentence,
    follows_paths: true,
    learns: false,
    weighs_context: false,
    new: || Box::<GraphMethod<Network>>::default(),
};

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
}

impl Builder for Network {
    fn build(&mut self, job: Job, words: &[Reading], detail: Detail, built: &mut SentenceGraph) {
        let Job { index, settings, window, .. } = job;
        let start = words[0].senses.start;
        let candidates = &window.senses[start..words[words.len() - 1].senses.end];
        let ranges = words.iter().map(|word| word.senses.start - start..word.senses.end - start);
        self.grow(
            index.graph,
            candidates.iter().map(|&sense| index.synset_of(sense).0),
            ranges,
            settings.max_vertices,
        );
        self.draw(
            index.graph,
            index.relations.type_names.count(),
            settings.weights,
            detail,
            &mut built.graph,
        );
        replace(&mut built.vertices, self.candidate_vertices());
    }

    fn synsets(&self) -> impl Iterator<Item = u32> {
        self.outline.kept.iter().map(|&vertex| self.growth.synsets[vertex as usize])
    }
}
