//! Grows a network breadth-first from a sentence's senses, the *seeds*.
//!
//! Every other vertex hangs from the one whose expansion found it. Only the links that close a cycle
//! or join two graphs are listed apart. Time is linear in the edges of the expanded vertices.

use std::hint::{black_box, select_unpredictable};
use std::ops::Range;

use super::components::Components;
use crate::format::{ArchivedGraph, Column};

/// How many vertices' rows are fetched together, so that their cache misses overlap.
const BATCH: usize = 32;

#[derive(Debug, Clone, Copy, Default)]
pub struct Vertex {
    /// The edge that found it, as a place among the index's edges. Seeds have none.
    pub edge: u32,
    /// The vertex at that edge's other end.
    pub parent: u32,
    /// A seed in the same graph.
    pub seed: u32,
    pub degree: u32,
}

/// The vertices at the ends of one of the index's edges.
#[derive(Debug, Clone, Copy, Default)]
pub struct Meeting {
    pub from: u32,
    pub to: u32,
    pub edge: u32,
}

#[derive(Debug, Default)]
pub struct Growth {
    /// Per synset: below `epoch` if it is not in the network, `epoch` once it is expanded, else
    /// `epoch + 1 + vertex`. A new sentence raises the epoch instead of clearing this.
    slots: Vec<u32>,
    epoch: u32,
    /// The synsets of the first vertices.
    pub seeds: Vec<u32>,
    /// These two are written one past their counts, so that keeping an entry needs no branch.
    vertices: Vec<Vertex>,
    meetings: Vec<Meeting>,
    vertex_count: usize,
    meeting_count: usize,
    /// Vertices before this one have had their round.
    first_new: usize,
    frontier: Vec<u32>,
    /// A sound index never uses this up; a damaged one could make every row hold every edge.
    edges_left: usize,
    pub components: Components,
}

impl Growth {
    pub fn reset(&mut self, index: &ArchivedGraph) {
        let synsets = index.neighbours.count() + 1;
        let next_epoch = self.epoch as usize + self.vertex_count + 1;
        if self.slots.len() != synsets || u32::try_from(next_epoch + synsets + 1).is_err() {
            self.slots.clear();
            self.slots.resize(synsets, 0);
            self.epoch = 1;
        } else {
            self.epoch = next_epoch as u32;
        }
        (self.vertex_count, self.meeting_count, self.first_new) = (0, 0, 0);
        self.edges_left = index.neighbours.items().len();
        self.seeds.clear();
        self.components.clear();
    }

    /// The vertex of a candidate's synset. All are added before the first round.
    pub fn add_seed(&mut self, synset: u32) -> u32 {
        // The spare last slot, which has no edges, takes what a damaged index puts out of range.
        let place = (synset as usize).min(self.slots.len() - 1);
        if self.slots[place] < self.epoch {
            let seed = self.components.add();
            self.slots[place] = self.epoch + 1 + seed;
            self.seeds.push(place as u32);
            make_room(&mut self.vertices, self.vertex_count + 1);
            self.vertices[self.vertex_count] = Vertex { seed, ..Vertex::default() };
            self.vertex_count += 1;
        }
        self.slots[place] - self.epoch - 1
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices[..self.vertex_count]
    }

    pub fn meetings(&self) -> &[Meeting] {
        &self.meetings[..self.meeting_count]
    }

    #[inline]
    pub fn synset(&self, index: &ArchivedGraph, vertex: u32) -> u32 {
        let found_by = || index.neighbours.items().at(self.vertices[vertex as usize].edge as usize);
        self.seeds.get(vertex as usize).copied().unwrap_or_else(found_by)
    }

    /// Expands the new vertices that have at most one neighbour as the round begins, unless their graph
    /// has `max_vertices` by their turn. Says whether that found any vertex.
    pub fn round(&mut self, index: &ArchivedGraph, max_vertices: u32) -> bool {
        let frontier_length = self.choose_frontier(max_vertices);
        self.first_new = self.vertex_count;
        let mut rows = [const { (0, 0, 0..0) }; BATCH];
        for start in (0..frontier_length).step_by(BATCH) {
            let (mut count, mut touched) = (0, 0);
            for &vertex in &self.frontier[start..frontier_length.min(start + BATCH)] {
                if self.components.size_of(self.vertices[vertex as usize].seed) < max_vertices {
                    let synset = self.synset(index, vertex);
                    let row = index.neighbours.range(synset as usize);
                    touched ^= index.neighbours.items().at(row.start);
                    rows[count] = (vertex, synset, row);
                    count += 1;
                }
            }
            black_box(touched);
            for (vertex, synset, row) in &rows[..count] {
                self.expand(index, *vertex, *synset, row.clone(), max_vertices);
            }
        }
        self.vertex_count > self.first_new
    }

    fn choose_frontier(&mut self, max_vertices: u32) -> usize {
        let new = &self.vertices[self.first_new..self.vertex_count];
        make_room(&mut self.frontier, new.len());
        let mut length = 0;
        for (vertex, number) in new.iter().zip(self.first_new as u32..) {
            self.frontier[length] = number;
            length +=
                usize::from((vertex.degree <= 1) & (self.components.size_of(vertex.seed) < max_vertices));
        }
        length
    }

    #[inline]
    fn expand(
        &mut self,
        index: &ArchivedGraph,
        from: u32,
        synset: u32,
        row: Range<usize>,
        max_vertices: u32,
    ) {
        let seed = self.vertices[from as usize].seed;
        if self.components.size_of(seed) >= max_vertices || row.len() > self.edges_left {
            return;
        }
        self.edges_left -= row.len();
        let (first_vertex, first_meeting, epoch) = (self.vertex_count, self.meeting_count, self.epoch);
        make_room(&mut self.vertices, first_vertex + row.len());
        make_room(&mut self.meetings, first_meeting + row.len());
        let (slots, vertices, meetings) =
            (&mut self.slots[..], &mut self.vertices[..], &mut self.meetings[..]);
        slots[synset as usize] = epoch;

        let (mut vertex_count, mut meeting_count) = (first_vertex, first_meeting);
        for (neighbour, edge) in index.neighbours.items()[row.clone()].iter().zip(row.start as u32..) {
            let Some(slot) = slots.get_mut(neighbour.to_native() as usize) else { continue };
            let old = *slot;
            *slot = select_unpredictable(old < epoch, epoch + 1 + vertex_count as u32, old);
            vertices[vertex_count] = Vertex { edge, parent: from, seed, degree: 1 };
            vertex_count += usize::from(old < epoch);
            // An expanded neighbour has made this link already, from its side.
            meetings[meeting_count] = Meeting { from, to: old.wrapping_sub(epoch + 1), edge };
            meeting_count += usize::from(old > epoch);
        }
        self.components.grow(seed, (vertex_count - first_vertex) as u32);
        for meeting in &meetings[first_meeting..meeting_count] {
            let met = &mut vertices[meeting.to as usize];
            met.degree += 1;
            self.components.merge(seed, met.seed);
        }
        vertices[from as usize].degree +=
            (vertex_count - first_vertex + meeting_count - first_meeting) as u32;
        (self.vertex_count, self.meeting_count) = (vertex_count, meeting_count);
    }

    #[cfg(test)]
    pub fn skip_to_last_epochs(&mut self) {
        self.epoch = u32::MAX - 2 * self.slots.len() as u32 - 4;
    }
}

/// Lengthens scratch that is written by position. What it holds stays.
#[inline]
pub fn make_room<T: Clone + Default>(scratch: &mut Vec<T>, length: usize) {
    if scratch.len() < length {
        scratch.resize(length, T::default());
    }
}
