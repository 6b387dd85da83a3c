//! HITS: `authority(v) = sum of w(u, v) * hub(u)` and `hub(v) = sum of w(v, u) * authority(u)`.
//!
//! Both start at 1, are computed from the previous pass, and are divided by their sums. The authority
//! is the score. It stops when a pass moves neither, nor what any vertex gets from its leaves, by
//! more than the tolerance. One pass costs O(links).

use std::ops::{AddAssign, Mul};

use super::{Graph, Stop};
use crate::memory::{refill, replace};

/// Something of the authority, then of the hub. Side by side, one vector instruction serves both.
#[derive(Debug, Clone, Copy, Default)]
struct Pair(f32, f32);

impl Pair {
    fn swapped(self) -> Self {
        Self(self.1, self.0)
    }
}

impl Mul for Pair {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0, self.1 * other.1)
    }
}

impl AddAssign for Pair {
    fn add_assign(&mut self, other: Self) {
        *self = Self(self.0 + other.0, self.1 + other.1);
    }
}

/// One cell per vertex in each.
#[derive(Debug, Default)]
pub struct Hits {
    scores: Vec<Pair>,
    next_scores: Vec<Pair>,
    /// What its leaves give it in this pass.
    from_leaves: Vec<Pair>,
    next_from_leaves: Vec<Pair>,
    /// Its authority and hub, times these, are its leaves' total hub and authority a pass later.
    leaf_weights: Vec<Pair>,
    /// Its scores, times these, come back through its leaves two passes later.
    leaf_squares: Vec<Pair>,
    authorities: Vec<f32>,
}

impl Hits {
    pub fn rank(&mut self, graph: &Graph, stop: Stop) -> &[f32] {
        let leaves = graph.leaves.iter();
        refill(&mut self.scores, leaves.len(), Pair(1.0, 1.0));
        replace(&mut self.leaf_weights, leaves.clone().map(|leaves| Pair(leaves.inward, leaves.outward)));
        replace(
            &mut self.leaf_squares,
            leaves.map(|leaves| Pair(leaves.inward_squares, leaves.outward_squares)),
        );
        self.from_leaves.clone_from(&self.leaf_weights);
        for _ in 0..stop.passes {
            self.pass(graph);
            let moved = differ(&self.scores, &self.next_scores, stop.tolerance)
                || differ(&self.from_leaves, &self.next_from_leaves, stop.tolerance);
            std::mem::swap(&mut self.scores, &mut self.next_scores);
            std::mem::swap(&mut self.from_leaves, &mut self.next_from_leaves);
            if !moved || stop.cancel.is_cancelled() {
                break;
            }
        }
        replace(&mut self.authorities, self.scores.iter().map(|scores| scores.0));
        &self.authorities
    }

    fn pass(&mut self, graph: &Graph) {
        self.next_scores.clone_from(&self.from_leaves);
        let scores = &self.scores[..self.next_scores.len()];
        graph.spread(&mut self.next_scores, |link| {
            let weights = Pair(link.forward, link.back);
            [(weights * scores[link.b as usize]).swapped(), weights * scores[link.a as usize].swapped()]
        });
        let mut sums = dot(&self.leaf_weights, scores, Pair::mul).swapped();
        sums += dot(&self.next_scores, scores, |next, _| next);
        let inverse = |sum: f32| if sum > 0.0 { sum.recip() } else { 0.0 };
        let scale = Pair(inverse(sums.0), inverse(sums.1));
        self.next_scores.iter_mut().for_each(|next| *next = *next * scale);
        let echoes = self.leaf_squares.iter().zip(scores).map(|(&squares, &scores)| squares * scores);
        replace(&mut self.next_from_leaves, echoes.map(|echo| echo * scale.swapped()));
    }
}

fn differ(old: &[Pair], new: &[Pair], tolerance: f32) -> bool {
    old.iter()
        .zip(new)
        .any(|(old, new)| (old.0 - new.0).abs() > tolerance || (old.1 - new.1).abs() > tolerance)
}

/// Sums `term` of each two cells, in several lanes so that no addition waits for the last.
#[inline(never)]
fn dot(x: &[Pair], y: &[Pair], term: impl Fn(Pair, Pair) -> Pair) -> Pair {
    let (mut lanes, mut sum) = ([Pair::default(); 8], Pair::default());
    let ((x, x_rest), (y, y_rest)) = (x.as_chunks::<8>(), y.as_chunks::<8>());
    for (x, y) in x.iter().zip(y) {
        (0..8).for_each(|lane| lanes[lane] += term(x[lane], y[lane]));
    }
    x_rest.iter().zip(y_rest).map(|(&x, &y)| term(x, y)).chain(lanes).for_each(|part| sum += part);
    sum
}
