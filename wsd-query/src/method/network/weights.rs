//! Gives an outline's edges their weights.
//!
//! ETF-INF weighs an edge of type `t` from `k` by the share of `k`'s edges that have type `t`, times
//! `ln((N + 1) / vertices with an edge of type t)`, all counted in the graph of `N` vertices.

use super::growth::{Expansion, Growth};
use super::outline::Outline;
use crate::format::ArchivedGraph;
use crate::memory::{make_room, refill, replace};
use crate::rank::{Graph, Link};

/// Every weight is 1. Whatever neighbours of a vertex the outline does not link count as its leaves.
pub fn uniform(growth: &Growth, outline: &Outline, graph: &mut Graph) {
    graph.reset(outline.kept.len());
    for link in &outline.links {
        graph.leaves[link.from as usize].count += 1.0;
        graph.leaves[link.to as usize].count += 1.0;
    }
    for (leaves, &vertex) in graph.leaves.iter_mut().zip(&outline.kept) {
        let linked = std::mem::take(leaves).count;
        leaves.add(growth.degrees[vertex as usize] as f32 - linked, 1.0, 1.0);
    }
    graph.links.extend(outline.links.iter().map(|link| Link {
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

/// The leaves among consecutive edges of one parent and the same types.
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
        let run_count = if outline.folded { self.find_runs(growth, outline, types_of) } else { 0 };
        let runs = &self.runs[..run_count];

        refill(&mut self.edges, outline.kept.len() * type_count, 0);
        let (edges, mut holders) = (&mut self.edges[..], [0_u32; 256]);
        let mut count = |holders: &mut [u32; 256], vertex, kind, more| {
            holders[usize::from(kind)] += u32::from(edges[cell(vertex, kind)] == 0);
            edges[cell(vertex, kind)] += more;
        };
        for link in &outline.links {
            let [forward, back] = types_of(link.place);
            count(&mut holders, link.from, forward, 1);
            count(&mut holders, link.to, back, 1);
        }
        for run in runs {
            count(&mut holders, run.parent, run.types[0], run.length);
            holders[usize::from(run.types[1])] += run.length;
        }

        let vertex_count =
            (outline.kept.len() as u32 + runs.iter().map(|run| run.length).sum::<u32>()) as f32;
        let mut rarities = [0.0; 256];
        for (rarity, &holders) in rarities.iter_mut().zip(&holders[..type_count]) {
            *rarity = ((vertex_count + 1.0 - holders as f32) / holders.max(1) as f32).ln_1p();
        }
        let degrees = outline.kept.iter().map(|&vertex| growth.degrees[vertex as usize]);
        replace(&mut self.shares, degrees.map(|degree| (degree.max(1) as f32).recip()));
        let weight = |vertex: u32, kind: u8| {
            edges[cell(vertex, kind)] as f32 * self.shares[vertex as usize] * rarities[usize::from(kind)]
        };

        graph.reset(outline.kept.len());
        graph.links.extend(outline.links.iter().map(|link| {
            let [forward, back] = types_of(link.place);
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

    fn find_runs(&mut self, growth: &Growth, outline: &Outline, types_of: impl Fn(u32) -> [u8; 2]) -> usize {
        make_room(&mut self.runs, growth.visit_count);
        let (runs, mut count) = (&mut self.runs[..], 0);
        for Expansion { vertex, visits, first_edge, .. } in &growth.expansions {
            let Some(parent) = outline.number_of(*vertex) else { continue };
            let mut run = Run { parent, types: types_of(*first_edge), length: 0 };
            for (&degree, edge) in
                growth.degrees[visits.start as usize..visits.end as usize].iter().zip(*first_edge..)
            {
                let types = types_of(edge);
                let continues = types == run.types;
                count += usize::from(!continues & (run.length > 0));
                run =
                    Run { parent, types, length: run.length * u32::from(continues) + u32::from(degree == 1) };
                runs[count] = run;
            }
            count += usize::from(run.length > 0);
        }
        count
    }
}
