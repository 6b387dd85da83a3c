//! Brandes's sums for many sources at once, where all edges have length 1.
//!
//! Each source has a lane of a vector, and all advance one level together. That replaces a search per
//! source, with its unpredictable branches, by vector additions along the edges.

use super::Graph;
use super::search::Search;
use crate::Cancel;
use crate::memory::{refill, replace};

pub const LANES: usize = 32;
type Lanes = [f32; LANES];
const ZERO: Lanes = [0.0; LANES];

#[derive(Debug, Default)]
pub struct Sweep {
    /// Level by level: a vertex, the sources for which it is on that level, and their paths to it.
    visits: Vec<(u32, u32, Lanes)>,
    /// Where each level's visits start.
    levels: Vec<usize>,
    /// Per vertex: the sources that have reached it, and those that reach it next.
    seen: Vec<u32>,
    next: Vec<u32>,
    /// Per vertex: what its neighbours on the level at hand have sent it.
    sums: Vec<Lanes>,
}

fn add(sum: &mut Lanes, more: &Lanes) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
}

fn masked(mask: u32, value: impl Fn(usize) -> f32) -> Lanes {
    std::array::from_fn(|lane| if mask & 1 << lane != 0 { value(lane) } else { 0.0 })
}

impl Sweep {
    /// Adds to `totals` the paths through each vertex that start at `LANES` sources from `first`, or at
    /// their leaves. Returns how many other vertices each source reaches.
    pub fn add_paths(
        &mut self,
        graph: &Graph,
        search: &Search,
        first: usize,
        cancel: &Cancel,
        totals: &mut [f64],
    ) -> Lanes {
        self.count_paths(graph.leaves.len(), search, first, cancel);
        let starts: Lanes = std::array::from_fn(|lane| {
            graph.leaves.get(first + lane).map_or(0.0, |leaves| 1.0 + leaves.count)
        });
        let mut reached = ZERO;
        for level in self.levels[1..].windows(2).rev().take_while(|_| !cancel.is_cancelled()) {
            let visits = &mut self.visits[level[0]..level[1]];
            for (vertex, mask, paths) in visits.iter_mut() {
                // A lane of `sums` can only have come from the next level, as this one has sent nothing yet.
                let (beyond, leaves) = (&self.sums[*vertex as usize], graph.leaves[*vertex as usize].count);
                let through = masked(*mask, |lane| paths[lane] * beyond[lane] + leaves);
                if (*vertex as usize) < graph.candidates {
                    totals[*vertex as usize] +=
                        f64::from(through.iter().zip(starts).map(|(a, b)| a * b).sum::<f32>());
                }
                add(&mut reached, &masked(*mask, |_| 1.0 + leaves));
                *paths = masked(*mask, |lane| (1.0 + through[lane]) / paths[lane]);
            }
            for (vertex, _, dependency) in visits.iter() {
                search.neighbours(*vertex).for_each(|neighbour| add(&mut self.sums[neighbour], dependency));
            }
        }
        reached
    }

    fn count_paths(&mut self, vertices: usize, search: &Search, first: usize, cancel: &Cancel) {
        refill(&mut self.seen, vertices, 0);
        refill(&mut self.next, vertices, 0);
        refill(&mut self.sums, vertices, ZERO);
        let sources =
            (first..vertices.min(first + LANES)).map(|source| (source as u32, 1 << (source - first)));
        replace(&mut self.visits, sources.map(|(source, mask)| (source, mask, masked(mask, |_| 1.0))));
        self.visits.iter().for_each(|&(source, mask, _)| self.seen[source as usize] = mask);
        replace(&mut self.levels, [0]);
        while let Some(&start) = self.levels.last().filter(|&&start| start < self.visits.len())
            && !cancel.is_cancelled()
        {
            self.levels.push(self.visits.len());
            for (vertex, mask, paths) in &self.visits[start..] {
                for neighbour in
                    search.neighbours(*vertex).filter(|&neighbour| mask & !self.seen[neighbour] != 0)
                {
                    self.next[neighbour] |= mask;
                    add(&mut self.sums[neighbour], paths);
                }
            }
            for vertex in 0..vertices {
                let mask = std::mem::take(&mut self.next[vertex]) & !self.seen[vertex];
                if mask != 0 {
                    self.seen[vertex] |= mask;
                    let sums = std::mem::take(&mut self.sums[vertex]);
                    self.visits.push((vertex as u32, mask, masked(mask, |lane| sums[lane])));
                }
            }
        }
    }
}
