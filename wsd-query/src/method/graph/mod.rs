//! The graph methods: a builder makes a sentence's graph, and a ranker scores its vertices.

mod ranked;

pub use self::ranked::RankedGraph;
use super::network::{Detail, Network};
use super::paths::Paths;
use super::settings::Settings;
use super::{edge_weights, first_best, similarity};
use crate::index::Index;
use crate::memory::{refill, replace};
use crate::rank::{Graph, Rankers, VOTERS, into_shares};
use crate::similarity::Measures;
use crate::text::{Target, Window};
use crate::{Method, Ranker};

#[derive(Debug, Default)]
pub struct GraphMethods {
    network: Network,
    paths: Paths,
    measures: Measures,
    graph: Graph,
    /// Per candidate of the sentence: its vertex, if it is in the graph.
    vertices: Vec<Option<u32>>,
    /// Per vertex of a network whose edges have weights: its synset.
    synsets: Vec<u32>,
    rankers: Rankers,
    ballot: Vec<f32>,
}

impl GraphMethods {
    /// Gives each candidate of one sentence its rank, or leaves it 0 if it is not in the graph.
    pub fn score(
        &mut self,
        index: &Index,
        settings: &Settings,
        window: &Window,
        words: &[Target],
        scores: &mut [f32],
    ) {
        let detail = if settings.ranker == Ranker::Indegree { Detail::Candidates } else { Detail::Folded };
        self.build(index, settings, window, words, detail);
        let start = words[0].senses.start;
        let scores = &mut scores[start..start + self.vertices.len()];
        let mut rank = |ranker, scores: &mut [f32]| {
            let ranks = self.rankers.rank(&self.graph, ranker, settings.stop);
            for (score, vertex) in scores.iter_mut().zip(&self.vertices) {
                *score = vertex.map_or(0.0, |vertex| ranks[vertex as usize]);
            }
        };
        if settings.ranker != Ranker::Vote {
            return rank(settings.ranker, scores);
        }
        refill(&mut self.ballot, scores.len(), 0.0);
        for voter in VOTERS {
            rank(voter, &mut self.ballot);
            for senses in words.iter().map(|word| word.senses.start - start..word.senses.end - start) {
                let ballot = &mut self.ballot[senses.clone()];
                into_shares(ballot);
                scores[senses.start + first_best(ballot)] += 1.0;
            }
        }
    }

    fn build(
        &mut self,
        index: &Index,
        settings: &Settings,
        window: &Window,
        words: &[Target],
        detail: Detail,
    ) {
        let synsets =
            |word: &Target| window.senses[word.senses.clone()].iter().map(|&sense| index.synset_of(sense).0);
        match settings.method {
            Method::Similarity => {
                similarity::build(
                    index,
                    window,
                    words,
                    settings.measure,
                    settings.window,
                    &mut self.measures,
                    &mut self.graph,
                );
                replace(&mut self.vertices, (0..self.graph.candidates as u32).map(Some));
            }
            Method::Paths => {
                let candidates =
                    words.iter().flat_map(|word| synsets(word).map(|synset| (synset, word.word.0)));
                self.paths.build(index.graph, candidates, settings.max_length, &mut self.graph);
                replace(&mut self.vertices, self.paths.candidate_vertices());
                if let Some(weights) = index.edge_weights {
                    edge_weights::apply(index.graph, weights, &self.paths.synsets, &mut self.graph);
                }
            }
            _ => {
                let start = words[0].senses.start;
                let ranges = words.iter().map(|word| word.senses.start - start..word.senses.end - start);
                self.network.grow(index.graph, words.iter().flat_map(synsets), ranges, settings.max_vertices);
                let detail = if index.edge_weights.is_some() { Detail::Whole } else { detail };
                self.network.draw(
                    index.graph,
                    index.relations.type_names.count(),
                    settings.weights,
                    detail,
                    &mut self.graph,
                );
                replace(&mut self.vertices, self.network.candidate_vertices());
                if let Some(weights) = index.edge_weights {
                    replace(&mut self.synsets, self.network.synsets());
                    edge_weights::apply(index.graph, weights, &self.synsets, &mut self.graph);
                }
            }
        }
    }
}
