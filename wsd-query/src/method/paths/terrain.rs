//! The two graphs in which a path can be sought.

use super::region::{FAR, Region, Vertex};
use crate::format::ArchivedGraph;

/// A graph whose vertices know how near the words can be.
pub trait Terrain: Copy {
    /// The distances may be too small, which only makes a search longer.
    fn vertex(self, vertex: u32) -> Vertex;

    /// At least those neighbours that are under `steps` from a word, each with its edge if edges have numbers.
    fn onward(self, vertex: u32, steps: u8) -> impl Iterator<Item = (u32, Option<u32>)>;
}

impl Terrain for &Region {
    fn vertex(self, vertex: u32) -> Vertex {
        self.vertices[vertex as usize]
    }

    fn onward(self, vertex: u32, steps: u8) -> impl Iterator<Item = (u32, Option<u32>)> {
        // Neighbours come nearest first, so once one is out of reach the rest are.
        let neighbours = self.neighbours(vertex).iter().map(|&[next, edge]| (next, Some(edge)));
        neighbours.take_while(move |&(next, _)| self.vertex(next).distances[0] < steps)
    }
}

/// The whole wordnet, with what a region that was grown for shorter paths knows of distances.
#[derive(Clone, Copy)]
pub struct Wordnet<'a> {
    pub graph: &'a ArchivedGraph,
    pub region: &'a Region,
    /// The length that the region was grown for.
    pub known: u8,
}

impl Terrain for Wordnet<'_> {
    #[inline]
    fn vertex(self, synset: u32) -> Vertex {
        match self.region.find(synset) {
            // The region would have its second word if the two distances added up to `known` or less.
            Some(vertex @ Vertex { distances: [nearest, FAR], .. }) => {
                Vertex { distances: [nearest, self.known + 1 - nearest], ..vertex }
            }
            Some(vertex) => vertex,
            // It has every synset within half of `known` from a word.
            None => Vertex { synset, word: 0, distances: [self.known / 2 + 1; 2] },
        }
    }

    fn onward(self, synset: u32, _: u8) -> impl Iterator<Item = (u32, Option<u32>)> {
        self.graph.neighbours.row(synset as usize).iter().map(|next| (next.to_native(), None))
    }
}
