//! Weighted PageRank: `p(v) = (1 - d) + d * sum of w(u, v) / out(u) * p(u)` over edges `u -> v`.
//!
//! Scores start at 1. It stops when a pass moves no score, nor the total of any vertex's leaves, by
//! more than the tolerance. One pass costs O(links).

use super::{Graph, Stop};
use crate::memory::{refill, replace};

const DAMPING: f32 = 0.85;

/// One cell per vertex in each.
#[derive(Debug, Default)]
pub struct PageRank {
    scores: Vec<f32>,
    /// The total score of its leaves, all of which flows back to it.
    leaf_scores: Vec<f32>,
    leaf_counts: Vec<f32>,
    leaf_weights: Vec<f32>,
    /// `d / out(v)`.
    scales: Vec<f32>,
    /// What it sends along each unit of weight in this pass.
    sent: Vec<f32>,
    received: Vec<f32>,
}

impl PageRank {
    pub fn rank(&mut self, graph: &Graph, stop: Stop) -> &[f32] {
        self.start(graph);
        for _ in 0..stop.passes {
            let sent = &self.sent[..self.received.len()];
            graph.spread(&mut self.received, |link| {
                [link.back * sent[link.b as usize], link.forward * sent[link.a as usize]]
            });
            if !self.update(stop.tolerance) || stop.cancel.is_cancelled() {
                break;
            }
        }
        &self.scores
    }

    fn start(&mut self, graph: &Graph) {
        refill(&mut self.scores, graph.leaves.len(), 1.0);
        refill(&mut self.received, graph.leaves.len(), 0.0);
        replace(&mut self.leaf_counts, graph.leaves.iter().map(|leaves| leaves.count));
        replace(&mut self.leaf_weights, graph.leaves.iter().map(|leaves| leaves.outward));
        self.leaf_scores.clone_from(&self.leaf_counts);
        self.scales.clone_from(&self.leaf_weights);
        graph.spread(&mut self.scales, |link| [link.forward, link.back]);
        self.scales.iter_mut().for_each(|out| *out = if *out > 0.0 { DAMPING / *out } else { 0.0 });
        self.sent.clone_from(&self.scales);
    }

    /// Ends a pass, and says whether anything moved.
    fn update(&mut self, tolerance: f32) -> bool {
        // Slices of one known length let the loop be vectorised.
        let count = self.scores.len();
        let [scores, leaf_scores, leaf_counts, leaf_weights, scales, sent, received] = [
            &mut self.scores[..count],
            &mut self.leaf_scores[..count],
            &mut self.leaf_counts[..count],
            &mut self.leaf_weights[..count],
            &mut self.scales[..count],
            &mut self.sent[..count],
            &mut self.received[..count],
        ];
        let mut moved = false;
        for v in 0..count {
            let score = (1.0 - DAMPING) + DAMPING * leaf_scores[v] + received[v];
            let leaf_score = (1.0 - DAMPING) * leaf_counts[v] + leaf_weights[v] * sent[v];
            moved |=
                ((score - scores[v]).abs() > tolerance) | ((leaf_score - leaf_scores[v]).abs() > tolerance);
            (scores[v], leaf_scores[v], sent[v], received[v]) = (score, leaf_score, score * scales[v], 0.0);
        }
        moved
    }
}
