//! The rankers that go by distance.
//!
//! - Closeness: `1 / sum of distances to the other vertices`. One out of reach counts as far as a path
//!   of as many longest edges as there are vertices, and a vertex without neighbours scores 0.
//! - KPP: the mean of `1 / distance` to the other vertices.
//! - Betweenness: the share of shortest paths between other vertices that pass through it (Brandes).
//!
//! The first two search from each candidate, the last from every vertex. Folded leaves lie one step
//! beyond their parent, so they need no search of their own.

use super::Graph;
use super::lanes::{LANES, Sweep};
use super::search::Search;
use crate::Cancel;
use crate::memory::{make_room, refill};

#[derive(Debug, Default)]
pub struct Centrality {
    search: Search,
    sweep: Sweep,
    scores: Vec<f32>,
    /// Per vertex: the shortest paths to it, and what depends on each of them.
    paths: Vec<f64>,
    dependencies: Vec<f64>,
    totals: Vec<f64>,
}

fn leaves(graph: &Graph, vertex: u32) -> f64 {
    graph.leaves[vertex as usize].count.into()
}

fn vertex_count(graph: &Graph) -> f64 {
    graph.leaves.iter().map(|leaves| 1.0 + f64::from(leaves.count)).sum()
}

impl Centrality {
    pub fn closeness(&mut self, graph: &Graph, cancel: &Cancel) -> &[f32] {
        self.search.prepare(graph);
        let vertices = vertex_count(graph);
        let out_of_reach = vertices * self.search.longest_edge();
        self.score_candidates(
            graph,
            cancel,
            |distance| distance,
            |sum, reached| (sum + (vertices - 1.0 - reached) * out_of_reach).recip(),
        )
    }

    pub fn kpp(&mut self, graph: &Graph, cancel: &Cancel) -> &[f32] {
        self.search.prepare(graph);
        let vertices = vertex_count(graph);
        self.score_candidates(graph, cancel, f64::recip, |sum, _| sum / (vertices - 1.0))
    }

    /// Sums `term` over the distances to the vertices in reach, and gives `score` that and their number.
    fn score_candidates(
        &mut self,
        graph: &Graph,
        cancel: &Cancel,
        term: impl Fn(f64) -> f64,
        score: impl Fn(f64, f64) -> f64,
    ) -> &[f32] {
        refill(&mut self.scores, graph.candidates, 0.0);
        for source in (0..graph.candidates as u32).take_while(|_| !cancel.is_cancelled()) {
            self.search.run(source);
            let (mut sum, mut reached) = (0.0, -1.0);
            for &vertex in &self.search.order {
                let distance = self.search.distances[vertex as usize];
                sum += if vertex == source { 0.0 } else { term(distance) }
                    + leaves(graph, vertex) * term(distance + 1.0);
                reached += 1.0 + leaves(graph, vertex);
            }
            self.scores[source as usize] = if reached > 0.0 { score(sum, reached) as f32 } else { 0.0 };
        }
        &self.scores
    }

    pub fn betweenness(&mut self, graph: &Graph, cancel: &Cancel) -> &[f32] {
        self.search.prepare(graph);
        refill(&mut self.totals, graph.leaves.len(), 0.0);
        if graph.similarities {
            make_room(&mut self.paths, graph.leaves.len());
            make_room(&mut self.dependencies, graph.leaves.len());
            (0..graph.leaves.len() as u32)
                .take_while(|_| !cancel.is_cancelled())
                .for_each(|source| self.add_weighted_paths(source));
        } else {
            for first in (0..graph.leaves.len()).step_by(LANES).take_while(|_| !cancel.is_cancelled()) {
                let reached = self.sweep.add_paths(graph, &self.search, first, cancel, &mut self.totals);
                // Every path from a leaf passes through its parent.
                for ((total, own), reached) in
                    self.totals[first..].iter_mut().zip(&graph.leaves[first..]).zip(reached)
                {
                    *total += f64::from(own.count) * f64::from(reached + own.count - 1.0).max(0.0);
                }
            }
        }

        let vertices = vertex_count(graph);
        let pairs = ((vertices - 1.0) * (vertices - 2.0)).max(1.0);
        self.scores.clear();
        self.scores.extend(self.totals[..graph.candidates].iter().map(|total| (total / pairs) as f32));
        &self.scores
    }

    fn add_weighted_paths(&mut self, source: u32) {
        self.search.run(source);
        let (search, paths) = (&self.search, &mut self.paths);
        search.order.iter().for_each(|&vertex| paths[vertex as usize] = f64::from(vertex == source));
        for &vertex in &search.order {
            search.successors(vertex).for_each(|next| paths[next] += paths[vertex as usize]);
        }
        for &vertex in search.order[1..].iter().rev() {
            let through = paths[vertex as usize]
                * search.successors(vertex).map(|next| self.dependencies[next]).sum::<f64>();
            self.dependencies[vertex as usize] = (1.0 + through) / paths[vertex as usize];
            self.totals[vertex as usize] += through;
        }
    }
}
