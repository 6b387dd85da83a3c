//! What the graph methods share: a builder makes a sentence's graph, and a ranker scores its vertices.

mod edge_weights;

use std::fmt::Debug;
use std::ops::Range;

use super::contract::{Job, Scoring};
use super::odds::first_best;
use super::ranked::RankedGraph;
use crate::Ranker;
use crate::memory::{refill, replace};
use crate::rank::{Graph, Rankers, Stop, VOTERS, into_shares};
use crate::text::Reading;

/// How much of a graph its reader needs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// Only the weights of the edges at the candidates.
    Candidates,
    /// All of it, with leaves that are not candidates folded into their parents.
    Folded,
    /// Every vertex and link.
    Whole,
}

/// What a builder fills.
#[derive(Debug, Default)]
pub struct SentenceGraph {
    pub graph: Graph,
    /// Per candidate of the sentence: its vertex, if it is in the graph.
    pub vertices: Vec<Option<u32>>,
}

/// Makes one sentence's graph at a time, in the same memory.
pub trait Builder: Debug + Send + Sync {
    /// A sentence with more candidates than this gets a graph for each of several equal parts.
    const MOST_CANDIDATES: usize = usize::MAX;

    fn build(&mut self, job: Job, words: &[Reading], detail: Detail, built: &mut SentenceGraph);

    /// Per vertex of the graph last built: its synset.
    fn synsets(&self) -> impl Iterator<Item = u32>;
}

#[derive(Debug, Default)]
pub struct GraphMethod<B> {
    builder: B,
    built: SentenceGraph,
    synsets: Vec<u32>,
    rankers: Rankers,
    ballot: Vec<f32>,
}

fn stop(job: Job<'_>) -> Stop<'_> {
    Stop { passes: job.settings.iterations, tolerance: job.settings.tolerance, cancel: job.cancel }
}

impl<B: Builder> GraphMethod<B> {
    /// The runs of a sentence's words that have a graph each.
    fn parts(words: &[Reading]) -> impl Iterator<Item = &[Reading]> {
        let start = words.first().map_or(0, |word| word.senses.start);
        let candidates = words.last().map_or(0, |word| word.senses.end - start);
        let count = candidates.div_ceil(B::MOST_CANDIDATES);
        let part_of = move |word: &Reading| (word.senses.start - start) * count / candidates;
        words.chunk_by(move |word, next| count == 1 || part_of(word) == part_of(next))
    }

    fn build(&mut self, job: Job, words: &[Reading], detail: Detail) {
        let weights = job.index.edge_weights;
        self.builder.build(
            job,
            words,
            if weights.is_some() { Detail::Whole } else { detail },
            &mut self.built,
        );
        // A graph of similarities has none of the index's edges.
        if let Some(weights) = weights.filter(|_| !self.built.graph.similarities) {
            replace(&mut self.synsets, self.builder.synsets());
            edge_weights::apply(job.index.graph, weights, &self.synsets, &mut self.built.graph);
        }
    }

    /// Gives each candidate of one sentence its rank, or leaves it 0 if it is not in the graph.
    fn score_sentence(&mut self, job: Job, words: &[Reading], scores: &mut [f32]) {
        let ranker = job.settings.ranker;
        self.build(job, words, if ranker == Ranker::Indegree { Detail::Candidates } else { Detail::Folded });
        let SentenceGraph { graph, vertices } = &self.built;
        let start = words[0].senses.start;
        let scores = &mut scores[start..start + vertices.len()];
        let mut rank = |ranker, scores: &mut [f32]| {
            let ranks = self.rankers.rank(graph, ranker, stop(job));
            for (score, vertex) in scores.iter_mut().zip(vertices) {
                *score = vertex.map_or(0.0, |vertex| ranks[vertex as usize]);
            }
        };
        if ranker != Ranker::Vote {
            return rank(ranker, scores);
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

    fn rank_whole(&mut self, job: Job, words: &[Reading]) -> RankedGraph {
        self.build(job, words, Detail::Folded);
        let graph = &self.built.graph;
        let synsets: Vec<u32> = self.builder.synsets().collect();
        let ranks = self.rankers.rank(graph, job.settings.ranker, stop(job));
        let scored = match job.settings.ranker {
            Ranker::Closeness | Ranker::Kpp | Ranker::Betweenness => &ranks[..graph.candidates],
            _ => ranks,
        };
        let mut incoming = vec![Vec::new(); synsets.len()];
        for link in &graph.links {
            incoming[link.b as usize].push((link.a as usize, link.forward));
            incoming[link.a as usize].push((link.b as usize, link.back));
        }
        RankedGraph {
            ranks: (0..synsets.len()).map(|vertex| scored.get(vertex).copied()).collect(),
            size: graph.leaves.iter().map(|leaves| 1 + leaves.count as usize).sum(),
            similarities: graph.similarities,
            vertices: self.built.vertices.clone(),
            first: words[0].senses.start,
            synsets,
            incoming,
        }
    }
}

impl<B: Builder> Scoring for GraphMethod<B> {
    fn score(&mut self, job: Job, scores: &mut [f32]) {
        for sentence in job.window.sentences.iter().take_while(|_| !job.cancel.is_cancelled()) {
            for words in Self::parts(&job.window.targets[sentence.targets.clone()]) {
                if words.iter().any(Reading::has_choice) {
                    self.score_sentence(job, words, scores);
                }
            }
        }
    }

    fn ranked_graph(&mut self, job: Job, words: Range<usize>) -> Option<RankedGraph> {
        let parts = Self::parts(&job.window.targets[words]);
        parts.map(|words| self.rank_whole(job, words)).reduce(RankedGraph::followed_by)
    }
}
