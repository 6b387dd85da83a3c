//! HITS: `authority(v) = sum of w(u, v) * hub(u)` and `hub(v) = sum of w(v, u) * authority(u)`.
//!
//! Both start at 1, are computed from the previous pass, and are divided by their sums. The authority
//! is the score. It stops when a pass moves neither, nor what any vertex gets from its leaves, by
//! more than the tolerance. One pass costs O(links).

use super::{Graph, Stop};
use crate::scratch::{refill, replace};

/// Something of the authority, then of the hub. Side by side, one vector instruction serves both.
type Pair = [f32; 2];

fn times(x: Pair, y: Pair) -> Pair {
    [x[0] * y[0], x[1] * y[1]]
}

fn plus(x: Pair, y: Pair) -> Pair {
    [x[0] + y[0], x[1] + y[1]]
}

fn swapped(x: Pair) -> Pair {
    [x[1], x[0]]
}

/// One cell per vertex in each.
#[derive(Debug, Default)]
pub struct Hits {
    scores: Vec<Pair>,
    /// What its leaves give it in the next pass.
    from_leaves: Vec<Pair>,
    /// The next scores, before they are divided by their sums.
    next: Vec<Pair>,
    /// Its authority and hub, times these, are its leaves' total hub and authority a pass later.
    leaf_weights: Vec<Pair>,
    /// Its scores, times these, come back through its leaves two passes later.
    leaf_squares: Vec<Pair>,
    authorities: Vec<f32>,
}

impl Hits {
    pub fn rank(&mut self, graph: &Graph, stop: Stop) -> &[f32] {
        let leaves = graph.leaves.iter();
        refill(&mut self.scores, leaves.len(), [1.0; 2]);
        replace(&mut self.leaf_weights, leaves.clone().map(|leaves| [leaves.inward, leaves.outward]));
        replace(&mut self.leaf_squares, leaves.map(|leaves| [leaves.inward_squares, leaves.outward_squares]));
        self.from_leaves.clone_from(&self.leaf_weights);
        for _ in 0..stop.passes {
            self.next.clone_from(&self.from_leaves);
            spread(graph, &self.scores, &mut self.next);
            if !self.update(stop.tolerance) {
                break;
            }
        }
        replace(&mut self.authorities, self.scores.iter().map(|scores| scores[0]));
        &self.authorities
    }

    /// Ends a pass, and says whether anything moved.
    fn update(&mut self, tolerance: f32) -> bool {
        let leaf_sums = swapped(sum_of(&self.leaf_weights, &self.scores, |weight, score| weight * score));
        let sums = plus(sum_of(&self.next, &self.next, |score, _| score), leaf_sums);
        let scale = sums.map(|sum| if sum > 0.0 { sum.recip() } else { 0.0 });
        let mut moved = false;
        let mut set = |old: &mut Pair, new: Pair| {
            moved |= ((new[0] - old[0]).abs() > tolerance) | ((new[1] - old[1]).abs() > tolerance);
            *old = new;
        };
        for ((from_leaves, &squares), &scores) in
            self.from_leaves.iter_mut().zip(&self.leaf_squares).zip(&self.scores)
        {
            set(from_leaves, times(times(squares, scores), swapped(scale)));
        }
        for (scores, &next) in self.scores.iter_mut().zip(&self.next) {
            set(scores, times(next, scale));
        }
        moved
    }
}

fn spread(graph: &Graph, scores: &[Pair], next: &mut [Pair]) {
    let next = &mut next[..scores.len()];
    for link in &graph.links {
        let (a, b, weights) = (link.a as usize, link.b as usize, [link.forward, link.back]);
        next[b] = plus(next[b], times(weights, swapped(scores[a])));
        next[a] = plus(next[a], swapped(times(weights, scores[b])));
    }
}

/// Sums `term` over both halves of the pairs, in several lanes so that no addition waits for the last.
fn sum_of(x: &[Pair], y: &[Pair], term: impl Fn(f32, f32) -> f32) -> Pair {
    const LANES: usize = 16;
    let mut lanes = [0.0; LANES];
    let mut add = |x: &[f32], y: &[f32]| {
        lanes.iter_mut().zip(x.iter().zip(y)).for_each(|(lane, (&x, &y))| *lane += term(x, y));
    };
    let ((x, x_rest), (y, y_rest)) =
        (x.as_flattened().as_chunks::<LANES>(), y.as_flattened().as_chunks::<LANES>());
    x.iter().zip(y).for_each(|(x, y)| add(x, y));
    add(x_rest, y_rest);
    lanes.as_chunks().0.iter().copied().fold([0.0; 2], plus)
}
