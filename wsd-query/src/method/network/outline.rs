//! The one graph of a grown network that gets ranked, renumbered and as yet without weights.

use super::growth::{Expansion, Growth};
use crate::memory::refill;

const ABSENT: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Outline {
    /// Per vertex of the network: its number here, if it is kept.
    numbers: Vec<u32>,
    /// The network's vertices that are kept. The others in the graph are leaves.
    pub kept: Vec<u32>,
    pub links: Vec<Edge>,
    /// Whether leaves are left out.
    pub folded: bool,
}

/// One of the index's edges, between two kept vertices.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    /// Its place in the index.
    pub place: u32,
}

impl Outline {
    /// Starts with the seeds of the graph that `root` stands for, and no links.
    pub fn take_seeds(&mut self, growth: &Growth, root: u32) {
        refill(&mut self.numbers, growth.seed_count, ABSENT);
        self.kept.clear();
        self.links.clear();
        for seed in (0..growth.seed_count as u32).filter(|&seed| growth.components.root(seed) == root) {
            self.numbers[seed as usize] = self.kept.len() as u32;
            self.kept.push(seed);
        }
    }

    /// Adds the rest of that graph. With `fold` it leaves out the vertices of one neighbour, and never
    /// looks at them: any other vertex was expanded or met.
    pub fn take_rest(&mut self, growth: &Growth, fold: bool) {
        self.folded = fold;
        self.numbers.resize(growth.visit_count, ABSENT);
        for expansion in &growth.expansions {
            if self.number_of(expansion.seed).is_none() {
                continue;
            }
            if !fold {
                for vertex in expansion.visits.clone().filter(|&visit| growth.degrees[visit as usize] > 0) {
                    self.keep(growth, vertex);
                }
            } else if growth.degrees[expansion.vertex as usize] > 1 {
                self.keep(growth, expansion.vertex);
            }
        }
        for meeting in &growth.meetings {
            let (&Expansion { vertex, .. }, place) = growth.origin(meeting.visit);
            if let Some(from) = self.number_of(vertex) {
                let to = self.keep(growth, meeting.vertex);
                self.links.push(Edge { from, to, place });
            }
        }
    }

    /// Numbers a vertex and links it to the one that found it, unless that is done.
    #[inline]
    fn keep(&mut self, growth: &Growth, vertex: u32) -> u32 {
        self.number_of(vertex).unwrap_or_else(|| {
            let ((parent, place), to) = (growth.origin(vertex), self.kept.len() as u32);
            self.links.push(Edge { from: self.numbers[parent.vertex as usize], to, place });
            self.numbers[vertex as usize] = to;
            self.kept.push(vertex);
            to
        })
    }

    /// The number here of one of the network's vertices.
    #[inline]
    pub fn number_of(&self, vertex: u32) -> Option<u32> {
        Some(self.numbers[vertex as usize]).filter(|&number| number != ABSENT)
    }
}
