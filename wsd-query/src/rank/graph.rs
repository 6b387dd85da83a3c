//! The small graph that every ranker reads.

use std::ops::AddAssign;

use crate::memory::refill;

/// A weighted graph in which every edge has an edge back, so one link holds both.
///
/// A flat list of links needs no sorting to build, and a pass over it has no row ends to mispredict.
#[derive(Debug, Default)]
pub struct Graph {
    /// Per vertex: the leaves folded into it.
    pub leaves: Vec<Leaves>,
    pub links: Vec<Link>,
    /// How many vertices, from the first, are candidate senses.
    pub candidates: usize,
    /// Whether weights are similarities, and so give edges their lengths. Such a graph folds no leaves.
    pub similarities: bool,
}

/// The two edges between vertices `a` and `b`. Weights are positive, but 0 against a directed edge.
#[derive(Debug, Clone, Copy)]
pub struct Link {
    pub a: u32,
    pub b: u32,
    /// The weight from `a` to `b`.
    pub forward: f32,
    /// The weight from `b` to `a`.
    pub back: f32,
}

/// Those neighbours of a vertex that have no other neighbour and whose scores nobody wants.
///
/// A leaf's score is a linear function of its parent's, so these sums stand for them exactly.
#[derive(Debug, Clone, Copy, Default)]
pub struct Leaves {
    pub count: f32,
    /// The sum of the weights from the parent to the leaves.
    pub outward: f32,
    /// The sum of the weights from the leaves to the parent.
    pub inward: f32,
    pub outward_squares: f32,
    pub inward_squares: f32,
}

impl Leaves {
    /// Adds `count` leaves that have these weights each.
    #[inline]
    pub fn add(&mut self, count: f32, outward: f32, inward: f32) {
        self.count += count;
        self.outward += count * outward;
        self.inward += count * inward;
        self.outward_squares += count * outward * outward;
        self.inward_squares += count * inward * inward;
    }
}

impl Graph {
    /// Starts again with this many vertices and no edges.
    pub fn reset(&mut self, vertices: usize) {
        refill(&mut self.leaves, vertices, Leaves::default());
        self.links.clear();
        (self.candidates, self.similarities) = (vertices, false);
    }

    /// Adds to `totals` what each link brings to its ends: `amounts` gives `a`'s, then `b`'s.
    #[inline]
    pub fn spread<T: Copy + AddAssign>(&self, totals: &mut [T], amounts: impl Fn(Link) -> [T; 2]) {
        let mut add = |link: Link, [to_a, to_b]: [T; 2]| {
            totals[link.a as usize] += to_a;
            totals[link.b as usize] += to_b;
        };
        // Neighbouring links share a vertex, so each addition would wait for the last. Distant ones do not.
        let (first, rest) = self.links.split_at(self.links.len() / 3);
        let (second, rest) = rest.split_at(first.len());
        let (third, rest) = rest.split_at(first.len());
        for ((&x, &y), &z) in first.iter().zip(second).zip(third) {
            let brought = (amounts(x), amounts(y), amounts(z));
            add(x, brought.0);
            add(y, brought.1);
            add(z, brought.2);
        }
        rest.iter().for_each(|&link| add(link, amounts(link)));
    }
}
