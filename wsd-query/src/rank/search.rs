//! Shortest paths from one vertex: breadth-first where edges are alike, else Dijkstra.
//!
//! Where weights are similarities, an edge's length is the reciprocal of its weight. Otherwise it is 1.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Graph;
use crate::memory::refill;

/// Distances this close, as a share, are the same sum taken in another order.
const TIE: f64 = 1e-6;

#[derive(Debug, Default)]
pub struct Search {
    /// The graph in CSR form: each vertex's neighbours and the lengths of the edges to them.
    bounds: Vec<u32>,
    edges: Vec<(u32, f32)>,
    weighted: bool,
    /// The vertices reached, nearest first.
    pub order: Vec<u32>,
    /// Per vertex: its distance, or infinity.
    pub distances: Vec<f64>,
    /// Positive floats order as their bits do.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Search {
    pub fn prepare(&mut self, graph: &Graph) {
        self.weighted = graph.similarities;
        refill(&mut self.bounds, graph.leaves.len() + 1, 0);
        graph.spread(&mut self.bounds, |_| [1, 1]);
        (1..self.bounds.len()).for_each(|vertex| self.bounds[vertex] += self.bounds[vertex - 1]);
        refill(&mut self.edges, graph.links.len() * 2, (0, 0.0));
        for link in &graph.links {
            for (from, to, weight) in [(link.a, link.b, link.forward), (link.b, link.a, link.back)] {
                self.bounds[from as usize] -= 1;
                self.edges[self.bounds[from as usize] as usize] =
                    (to, if self.weighted { weight.recip() } else { 1.0 });
            }
        }
        refill(&mut self.distances, graph.leaves.len(), f64::INFINITY);
        self.order.clear();
    }

    pub fn longest_edge(&self) -> f64 {
        self.edges.iter().map(|edge| edge.1).fold(1.0, f32::max).into()
    }

    fn row(&self, vertex: u32) -> std::ops::Range<usize> {
        self.bounds[vertex as usize] as usize..self.bounds[vertex as usize + 1] as usize
    }

    pub fn neighbours(&self, vertex: u32) -> impl Iterator<Item = usize> {
        self.edges[self.row(vertex)].iter().map(|edge| edge.0 as usize)
    }

    /// Fills `order` and `distances`.
    pub fn run(&mut self, source: u32) {
        self.order.drain(..).for_each(|vertex| self.distances[vertex as usize] = f64::INFINITY);
        self.distances[source as usize] = 0.0;
        if self.weighted { self.dijkstra(source) } else { self.breadth_first(source) }
    }

    fn breadth_first(&mut self, source: u32) {
        self.order.push(source);
        let mut next = 0;
        while let Some(&vertex) = self.order.get(next) {
            let distance = self.distances[vertex as usize] + 1.0;
            for &(neighbour, _) in &self.edges[self.row(vertex)] {
                if self.distances[neighbour as usize] > distance {
                    self.distances[neighbour as usize] = distance;
                    self.order.push(neighbour);
                }
            }
            next += 1;
        }
    }

    fn dijkstra(&mut self, source: u32) {
        self.queue.push(Reverse((0, source)));
        while let Some(Reverse((bits, vertex))) = self.queue.pop() {
            if bits != self.distances[vertex as usize].to_bits() {
                continue;
            }
            self.order.push(vertex);
            for &(neighbour, length) in &self.edges[self.row(vertex)] {
                let distance = f64::from_bits(bits) + f64::from(length);
                if distance < self.distances[neighbour as usize] {
                    self.distances[neighbour as usize] = distance;
                    self.queue.push(Reverse((distance.to_bits(), neighbour)));
                }
            }
        }
    }

    /// The neighbours to which a shortest path from the source goes on from `vertex`.
    pub fn successors(&self, vertex: u32) -> impl Iterator<Item = usize> {
        let own = self.distances[vertex as usize];
        self.edges[self.row(vertex)].iter().filter_map(move |&(neighbour, length)| {
            let distance = self.distances[neighbour as usize];
            (own < distance && own + f64::from(length) <= distance * (1.0 + TIE))
                .then_some(neighbour as usize)
        })
    }
}
