//! The small graph that every ranker reads.

use crate::scratch::refill;

/// A weighted graph in which every edge has an edge back, so one link holds both.
///
/// A flat list of links needs no sorting to build, and a pass over it has no row ends to mispredict.
#[derive(Debug, Default)]
pub struct Graph {
    /// Per vertex: the leaves folded into it.
    pub leaves: Vec<Leaves>,
    pub links: Vec<Link>,
}

/// The two edges between vertices `a` and `b`. Weights are positive.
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
    }
}
