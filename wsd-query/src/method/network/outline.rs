//! The one graph of a grown network that gets ranked, renumbered and as yet without weights.

use super::growth::{Growth, Meeting, make_room};
use crate::rank::replace;

#[derive(Debug, Default)]
pub struct Outline {
    /// Per vertex of the network: its number here, if it is kept.
    numbers: Vec<u32>,
    /// The network's vertices that are kept. Like the next two, it is written one past its count.
    kept: Vec<u32>,
    links: Vec<Meeting>,
    leaves: Vec<Leaf>,
    kept_count: usize,
    link_count: usize,
    leaf_count: usize,
    /// Per seed: whether it is in the graph.
    inside: Vec<bool>,
}

/// A vertex that is folded into its only neighbour.
#[derive(Debug, Clone, Copy, Default)]
pub struct Leaf {
    pub parent: u32,
    /// The edge from the parent, as a place among the index's edges.
    pub edge: u32,
}

impl Outline {
    /// Starts with the seeds of the graph that `root` stands for, and no edges.
    pub fn take_seeds(&mut self, growth: &Growth, root: u32) {
        let seeds = 0..growth.seeds.len() as u32;
        replace(&mut self.inside, seeds.clone().map(|seed| growth.components.root(seed) == root));
        make_room(&mut self.numbers, growth.vertices().len());
        make_room(&mut self.kept, growth.vertices().len());
        (self.kept_count, self.link_count, self.leaf_count) = (0, 0, 0);
        for (seed, &inside) in seeds.zip(&self.inside) {
            self.numbers[seed as usize] = self.kept_count as u32;
            self.kept[self.kept_count] = seed;
            self.kept_count += usize::from(inside);
        }
    }

    /// Adds the rest of that graph. With `fold`, its vertices of one neighbour become leaves.
    pub fn take_rest(&mut self, growth: &Growth, fold: bool) {
        let (vertices, first) = (growth.vertices(), growth.seeds.len());
        make_room(&mut self.links, vertices.len() + growth.meetings().len());
        make_room(&mut self.leaves, vertices.len());
        let (numbers, kept, inside) = (&mut self.numbers[..], &mut self.kept[..], &self.inside[..]);
        let (links, leaves) = (&mut self.links[..], &mut self.leaves[..]);
        let (mut kept_count, mut link_count, mut leaf_count) = (self.kept_count, 0, 0);
        for (vertex, place) in vertices[first..].iter().zip(first..) {
            let (inside, is_leaf) = (inside[vertex.seed as usize], fold & (vertex.degree <= 1));
            let (parent, edge) = (numbers[vertex.parent as usize], vertex.edge);
            numbers[place] = kept_count as u32;
            kept[kept_count] = place as u32;
            links[link_count] = Meeting { from: parent, to: kept_count as u32, edge };
            leaves[leaf_count] = Leaf { parent, edge };
            kept_count += usize::from(inside & !is_leaf);
            link_count += usize::from(inside & !is_leaf);
            leaf_count += usize::from(inside & is_leaf);
        }
        for &Meeting { from, to, edge } in growth.meetings() {
            links[link_count] = Meeting { from: numbers[from as usize], to: numbers[to as usize], edge };
            link_count += usize::from(inside[vertices[from as usize].seed as usize]);
        }
        (self.kept_count, self.link_count, self.leaf_count) = (kept_count, link_count, leaf_count);
    }

    /// A seed's number here, if it is in the graph.
    pub fn number_of(&self, seed: u32) -> Option<usize> {
        self.inside[seed as usize].then(|| self.numbers[seed as usize] as usize)
    }

    pub fn kept(&self) -> &[u32] {
        &self.kept[..self.kept_count]
    }

    pub fn links(&self) -> &[Meeting] {
        &self.links[..self.link_count]
    }

    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves[..self.leaf_count]
    }
}
