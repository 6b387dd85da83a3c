//! The rankers, which score the vertices of a sentence's graph whichever method built it.

mod centrality;
mod graph;
mod hits;
mod lanes;
mod pagerank;
mod ranker;
mod search;
#[cfg(test)]
mod tests;

pub use graph::{Graph, Link};
pub use ranker::{Ranker, Stop};

use crate::memory::replace;

/// Scores this close, as a share of the larger, differ only by the order in which floats were added.
const TIE: f32 = 1e-5;

/// The rankers whose choices [`Ranker::Vote`] counts.
pub const VOTERS: [Ranker; 4] = [Ranker::Indegree, Ranker::Closeness, Ranker::Betweenness, Ranker::PageRank];

/// Every ranker's scratch.
#[derive(Debug, Default)]
pub struct Rankers {
    indegrees: Vec<f32>,
    pagerank: pagerank::PageRank,
    hits: hits::Hits,
    centrality: centrality::Centrality,
}

impl Rankers {
    /// The score of each vertex, or at least of each candidate. A vote is taken per word, and scores none.
    pub fn rank(&mut self, graph: &Graph, ranker: Ranker, stop: Stop) -> &[f32] {
        match ranker {
            Ranker::Indegree => self.indegrees(graph),
            Ranker::PageRank => self.pagerank.rank(graph, stop),
            Ranker::Hits => self.hits.rank(graph, stop),
            Ranker::Closeness => self.centrality.closeness(graph, stop.cancel),
            Ranker::Kpp => self.centrality.kpp(graph, stop.cancel),
            Ranker::Betweenness => self.centrality.betweenness(graph, stop.cancel),
            Ranker::Vote => &[],
        }
    }

    /// The sum of incoming weights.
    fn indegrees(&mut self, graph: &Graph) -> &[f32] {
        replace(&mut self.indegrees, graph.leaves.iter().map(|leaves| leaves.inward));
        graph.spread(&mut self.indegrees, |link| [link.back, link.forward]);
        &self.indegrees
    }
}

/// Turns one word's scores into shares of their total. With no score at all, its first sense takes it.
pub fn into_shares(scores: &mut [f32]) {
    // Only a damaged index gives scores that are not numbers.
    if !scores.iter().all(|score| (0.0..f32::MAX).contains(score)) {
        scores.fill(0.0);
    }
    let best = scores.iter().copied().fold(0.0, f32::max);
    if best > 0.0 {
        scores.iter_mut().filter(|score| **score >= best * (1.0 - TIE)).for_each(|score| *score = best);
        let total: f32 = scores.iter().sum();
        scores.iter_mut().for_each(|score| *score /= total);
    } else if let Some(first) = scores.first_mut() {
        *first = 1.0;
    }
}
