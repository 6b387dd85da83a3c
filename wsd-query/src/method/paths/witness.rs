//! Tells the edges that lie on a simple path from those that only a doubling walk uses.

use super::region::Region;
use super::terrain::Terrain;
use crate::Cancel;
use crate::memory::{refill, replace};

/// Stands for the end of a path at a synset that several words have. It differs from every word.
const ANY_WORD: u32 = u32::MAX;
/// In a damaged graph the distances mislead, and the search would take exponential time.
const MAX_TRIES: usize = 1 << 28;
/// Reading the clock costs as much as proving an edge.
const EDGES_BETWEEN_CHECKS: usize = 256;

#[derive(Debug, Default)]
pub struct Witness {
    /// Per edge: whether a path through it has been found.
    proved: Vec<bool>,
    /// The vertices of the path so far.
    path: Vec<u32>,
    /// What is left of [`MAX_TRIES`] for this sentence.
    tries: usize,
}

impl Witness {
    /// Starts on a sentence.
    pub fn reset(&mut self) {
        self.tries = MAX_TRIES;
    }

    pub fn edges_on_paths<'a>(
        &'a mut self,
        region: &'a Region,
        limit: u8,
        cancel: &Cancel,
    ) -> impl Iterator<Item = [u32; 2]> {
        refill(&mut self.proved, region.edges.len(), false);
        // The outermost edges come last, and their paths prove the inner ones on the way.
        for (edge, &[near, far]) in region.edges.iter().enumerate().rev() {
            if edge % EDGES_BETWEEN_CHECKS == 0 && cancel.is_cancelled() {
                break;
            }
            if !self.proved[edge] && may_pass(region, far) {
                self.proved[edge] = self.has_path(region, [near, far], limit);
            }
        }
        region.edges.iter().zip(&self.proved).filter_map(|(&edge, &proved)| proved.then_some(edge))
    }

    /// Whether a simple path of at most `limit` edges between two words has this edge.
    pub fn has_path(&mut self, terrain: impl Terrain, [near, far]: [u32; 2], limit: u8) -> bool {
        replace(&mut self.path, [near, far]);
        limit > 0 && self.first_half(terrain, far, near, limit - 1)
    }

    /// Whether the path can go from `end` to a word, and from `other_end` to another, in `steps` in all.
    #[inline]
    fn first_half(&mut self, terrain: impl Terrain, end: u32, other_end: u32, steps: u8) -> bool {
        let vertex = terrain.vertex(end);
        let word = if vertex.distances[1] == 0 { ANY_WORD } else { vertex.word };
        vertex.detour(terrain.vertex(other_end)) <= steps
            && (vertex.distances[0] == 0 && self.second_half(terrain, other_end, word, steps)
                || self.extend(terrain, end, steps, |this, next| {
                    this.first_half(terrain, next, other_end, steps - 1)
                }))
    }

    /// Whether the path can go from `end` to a word other than `word`.
    #[inline]
    fn second_half(&mut self, terrain: impl Terrain, end: u32, word: u32, steps: u8) -> bool {
        let distance = terrain.vertex(end).distance_avoiding(word);
        distance == 0
            || distance <= steps
                && self.extend(terrain, end, steps, |this, next| {
                    this.second_half(terrain, next, word, steps - 1)
                })
    }

    #[inline(never)]
    fn extend(
        &mut self,
        terrain: impl Terrain,
        end: u32,
        steps: u8,
        mut finishes: impl FnMut(&mut Self, u32) -> bool,
    ) -> bool {
        if steps == 0 {
            return false;
        }
        for (next, edge) in terrain.onward(end, steps) {
            let Some(tries) = self.tries.checked_sub(1) else { break };
            self.tries = tries;
            if !self.path.contains(&next) {
                self.path.push(next);
                let found = finishes(self, next);
                self.path.pop();
                if found {
                    edge.inspect(|&edge| self.proved[edge as usize] = true);
                    return true;
                }
            }
        }
        false
    }
}

/// A dead end lies on no path unless it is a sense.
fn may_pass(region: &Region, vertex: u32) -> bool {
    region.neighbours(vertex).len() > 1 || region.vertices[vertex as usize].distances[0] == 0
}
