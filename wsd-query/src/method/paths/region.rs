//! The part of WordNet where a walk of at most `L` edges joins senses of two words.
//!
//! One breadth-first search from all senses gives each synset its distances to its two nearest words.
//! No synset on such a walk is further than `L / 2` from the nearer.

use crate::format::ArchivedGraph;
use crate::memory::{make_room, refill};

/// Further than any limit, and small enough to add up.
pub const FAR: u8 = 64;

#[derive(Debug, Clone, Copy)]
pub struct Vertex {
    pub synset: u32,
    /// The nearest word.
    pub word: u32,
    /// The distance to it, and to the nearest other word.
    pub distances: [u8; 2],
}

impl Vertex {
    /// The distance to the nearest word other than `word`.
    pub fn distance_avoiding(self, word: u32) -> u8 {
        self.distances[usize::from(self.word == word)]
    }

    /// The shortest walk between two words that has this vertex and then `next` on it, less that edge.
    pub fn detour(self, next: Self) -> u8 {
        (self.distances[0] + next.distance_avoiding(self.word))
            .min(next.distances[0] + self.distance_avoiding(next.word))
    }
}

#[derive(Debug, Default)]
pub struct Region {
    /// Per synset: 1 + its vertex, or 0. The spare last slot takes what a damaged index puts out of range.
    slots: Vec<u32>,
    /// Seeds first, then by distance.
    pub vertices: Vec<Vertex>,
    /// A vertex and a word that has just reached it.
    queue: Vec<(u32, u32)>,
    /// Its edges, each once.
    pub edges: Vec<[u32; 2]>,
    /// Per vertex: where its neighbours start. Each comes with the number of its edge.
    bounds: Vec<u32>,
    neighbours: Vec<[u32; 2]>,
}

impl Region {
    pub fn reset(&mut self, index: &ArchivedGraph) {
        make_room(&mut self.slots, index.neighbours.count() + 1);
        self.vertices.drain(..).for_each(|vertex| self.slots[vertex.synset as usize] = 0);
        self.queue.clear();
    }

    pub fn add_seed(&mut self, synset: u32, word: u32) -> u32 {
        self.reach(synset, word, 0, 0);
        self.slots[(synset as usize).min(self.slots.len() - 1)] - 1
    }

    #[inline]
    fn reach(&mut self, synset: u32, word: u32, distance: u8, limit: u8) {
        let synset = synset.min(self.slots.len() as u32 - 1);
        let slot = &mut self.slots[synset as usize];
        if *slot == 0 && distance <= limit / 2 {
            self.vertices.push(Vertex { synset, word, distances: [distance, FAR] });
            *slot = self.vertices.len() as u32;
            self.queue.push((*slot - 1, word));
        } else if let Some(vertex) = self.vertices.get_mut((*slot as usize).wrapping_sub(1))
            && vertex.word != word
            && vertex.distances[1] == FAR
            && vertex.distances[0] + distance <= limit
        {
            vertex.distances[1] = distance;
            self.queue.push((*slot - 1, word));
        }
    }

    /// Finds the vertices and their distances.
    pub fn grow(&mut self, index: &ArchivedGraph, limit: u8) {
        // A vertex is queued at most twice.
        let (mut done, mut room) = (0, 2 * edge_count(index));
        for distance in 1..=limit {
            for place in std::mem::replace(&mut done, self.queue.len())..done {
                let (vertex, word) = self.queue[place];
                let vertex = self.vertices[vertex as usize];
                // Past the half-way mark, any other word that is near enough has come here already.
                if distance > limit.div_ceil(2) && vertex.distances[1] == FAR {
                    continue;
                }
                for neighbour in row_within(index, vertex.synset, &mut room) {
                    self.reach(neighbour.to_native(), word, distance, limit);
                }
            }
        }
    }

    /// Finds the edges between them.
    pub fn connect(&mut self, index: &ArchivedGraph, limit: u8) {
        self.edges.clear();
        let mut room = edge_count(index);
        refill(&mut self.bounds, self.vertices.len() + 1, 0);
        // An edge is listed at its end that is nearer to a word, which is less than half-way.
        let inner = self.vertices.iter().take_while(|vertex| 2 * vertex.distances[0] < limit);
        for (&vertex, from) in inner.zip(0..).filter(|(vertex, _)| vertex.distances[1] != FAR) {
            let first = self.edges.len();
            for neighbour in row_within(index, vertex.synset, &mut room) {
                let slot = self.slots.get(neighbour.to_native() as usize).copied().unwrap_or(0);
                if slot > from + 1 && vertex.detour(self.vertices[slot as usize - 1]) < limit {
                    self.edges.push([from, slot - 1]);
                    self.bounds[from as usize] += 1;
                    self.bounds[slot as usize - 1] += 1;
                }
            }
            self.edges[first..].sort_unstable();
        }
        (1..self.bounds.len()).for_each(|vertex| self.bounds[vertex] += self.bounds[vertex - 1]);
        make_room(&mut self.neighbours, self.edges.len() * 2);
        // Filling from the back leaves the neighbours that are nearest to a word first.
        for (edge, &[a, b]) in self.edges.iter().enumerate().rev() {
            for (from, to) in [(a, b), (b, a)] {
                self.bounds[from as usize] -= 1;
                self.neighbours[self.bounds[from as usize] as usize] = [to, edge as u32];
            }
        }
    }

    /// The vertex of a synset, if it was reached.
    #[inline]
    pub fn find(&self, synset: u32) -> Option<Vertex> {
        self.vertices.get((*self.slots.get(synset as usize)? as usize).wrapping_sub(1)).copied()
    }

    pub fn neighbours(&self, vertex: u32) -> &[[u32; 2]] {
        &self.neighbours[self.bounds[vertex as usize] as usize..self.bounds[vertex as usize + 1] as usize]
    }
}

/// A synset's neighbours, if `room` holds them. Only damaged rows, which overlap, can use it up.
#[inline]
pub fn row_within<'a>(index: &'a ArchivedGraph, synset: u32, room: &mut usize) -> &'a [rkyv::Archived<u32>] {
    let row = index.neighbours.row(synset as usize);
    let Some(left) = room.checked_sub(row.len()) else { return &[] };
    *room = left;
    row
}

pub fn edge_count(index: &ArchivedGraph) -> usize {
    index.neighbours.range(index.neighbours.count().saturating_sub(1)).end
}
