//! Gives an outline's edges their weights.
//!
//! ETF-INF weighs an edge of type `t` from `k` by the share of `k`'s edges that have type `t`, times
//! `ln((N + 1) / vertices with an edge of type t)`, all counted in the graph of `N` vertices.

use super::growth::Growth;
use super::outline::Outline;
use crate::format::ArchivedGraph;
use crate::rank::{Graph, Link, refill, replace};

/// Every weight is 1. Whatever neighbours of a vertex the outline does not link count as its leaves.
pub fn uniform(growth: &Growth, outline: &Outline, graph: &mut Graph) {
    graph.reset(outline.kept().len());
    for link in outline.links() {
        graph.leaves[link.from as usize].count += 1.0;
        graph.leaves[link.to as usize].count += 1.0;
    }
    for (leaves, &vertex) in graph.leaves.iter_mut().zip(outline.kept()) {
        let linked = std::mem::take(leaves).count;
        leaves.add((growth.vertices()[vertex as usize].degree as f32 - linked).max(0.0), 1.0, 1.0);
    }
    graph.links.extend(outline.links().iter().map(|link| Link {
        a: link.from,
        b: link.to,
        forward: 1.0,
        back: 1.0,
    }));
}

#[derive(Debug, Default)]
pub struct EtfInf {
    /// Per vertex and type: its outgoing edges.
    edges: Vec<u32>,
    /// Per vertex: one over its degree.
    shares: Vec<f32>,
    runs: Vec<Run>,
}

/// Consecutive leaves of one parent whose edges have the same types, as a hub's hyponyms do.
#[derive(Debug, Clone, Copy, Default)]
struct Run {
    parent: u32,
    types: [u8; 2],
    length: u32,
}

impl EtfInf {
    /// `type_count` is the number of the index's relation types.
    pub fn weigh(
        &mut self,
        index: &ArchivedGraph,
        type_count: usize,
        growth: &Growth,
        outline: &Outline,
        graph: &mut Graph,
    ) {
        let type_count = type_count.clamp(1, 256);
        let last_type = (type_count - 1) as u8;
        let types_of = |edge: u32| {
            index.types.get(edge as usize).map_or([0; 2], |types| types.map(|kind| kind.min(last_type)))
        };
        let cell = |vertex: u32, kind: u8| vertex as usize * type_count + usize::from(kind);
        let run_count = self.find_runs(outline, types_of);
        let runs = &self.runs[..run_count];

        refill(&mut self.edges, outline.kept().len() * type_count, 0);
        let (edges, mut holders) = (&mut self.edges[..], [0_u32; 256]);
        let mut count = |holders: &mut [u32; 256], vertex, kind, more| {
            holders[usize::from(kind)] += u32::from(edges[cell(vertex, kind)] == 0);
            edges[cell(vertex, kind)] += more;
        };
        for link in outline.links() {
            let [forward, back] = types_of(link.edge);
            count(&mut holders, link.from, forward, 1);
            count(&mut holders, link.to, back, 1);
        }
        for run in runs {
            count(&mut holders, run.parent, run.types[0], run.length);
            holders[usize::from(run.types[1])] += run.length;
        }

        let vertex_count = (outline.kept().len() + outline.leaves().len()) as f32;
        let mut rarities = [0.0; 256];
        for (rarity, &holders) in rarities.iter_mut().zip(&holders[..type_count]) {
            *rarity = ((vertex_count + 1.0 - holders as f32) / holders.max(1) as f32).ln_1p();
        }
        let degrees = outline.kept().iter().map(|&vertex| growth.vertices()[vertex as usize].degree);
        replace(&mut self.shares, degrees.map(|degree| (degree.max(1) as f32).recip()));
        let weight = |vertex: u32, kind: u8| {
            edges[cell(vertex, kind)] as f32 * self.shares[vertex as usize] * rarities[usize::from(kind)]
        };

        graph.reset(outline.kept().len());
        graph.links.extend(outline.links().iter().map(|link| {
            let [forward, back] = types_of(link.edge);
            Link {
                a: link.from,
                b: link.to,
                forward: weight(link.from, forward),
                back: weight(link.to, back),
            }
        }));
        for run in runs {
            let (outward, inward) = (weight(run.parent, run.types[0]), rarities[usize::from(run.types[1])]);
            graph.leaves[run.parent as usize].add(run.length as f32, outward, inward);
        }
    }

    fn find_runs(&mut self, outline: &Outline, types_of: impl Fn(u32) -> [u8; 2]) -> usize {
        super::growth::make_room(&mut self.runs, outline.leaves().len());
        let (mut count, mut last) = (0, Run { parent: u32::MAX, ..Run::default() });
        for leaf in outline.leaves() {
            let types = types_of(leaf.edge);
            let continues = (leaf.parent == last.parent) & (types == last.types);
            count += usize::from(!continues);
            last = Run { parent: leaf.parent, types, length: last.length * u32::from(continues) + 1 };
            self.runs[count - 1] = last;
        }
        count
    }
}
