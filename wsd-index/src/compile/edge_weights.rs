//! The weights of the graph's edges, where the user's edges have weights or directions.

use rustc_hash::FxHashMap;
use wsd_query::raw::format::{EdgeWeights, Graph};

use super::graph::Order;
use crate::lexicon::Lexicon;

/// How far a weight may be from the median, so that sums and products of weights stay within `f32`.
const SPREAD: f32 = 1e6;

/// Of several edges one way, the heaviest counts. `None` if all ways weigh the same.
pub fn build(lexicon: &Lexicon, order: &Order, graph: &Graph) -> Option<EdgeWeights> {
    if lexicon.edges.is_empty() {
        return None;
    }
    let mut weights = FxHashMap::default();
    let mut raise = |from: u32, to: u32, weight: f32| {
        let known = weights.entry((order.new[from as usize], order.new[to as usize])).or_insert(weight);
        *known = weight.max(*known);
    };
    let mut own_pointers = Vec::from_iter(lexicon.synsets.iter().map(|synset| synset.pointers.len()));
    for edge in &lexicon.edges {
        own_pointers[edge.source as usize] -= usize::from(edge.added[0]);
        own_pointers[edge.target as usize] -= usize::from(edge.added[1]);
        raise(edge.source, edge.target, edge.weight);
        raise(edge.target, edge.source, if edge.directed { 0.0 } else { edge.weight });
    }
    for ((synset, own), source) in lexicon.synsets.iter().zip(own_pointers).zip(0..) {
        for pointer in &synset.pointers[..own] {
            raise(source, pointer.target, 1.0);
            raise(pointer.target, source, 1.0);
        }
    }
    let row = |from: u32| graph.neighbours.row(from as usize).iter().map(move |&to| [(from, to), (to, from)]);
    let ways = (0..graph.neighbours.count() as u32).flat_map(row);
    let mut pairs = Vec::from_iter(ways.map(|ways| ways.map(|way| weights[&way])));

    // The walks' thresholds suit weights around 1, whatever unit the user's are in.
    let mut heavier = Vec::from_iter(pairs.iter().map(|pair| pair[0].max(pair[1])));
    let middle = heavier.len() / 2;
    let median = *heavier.select_nth_unstable_by(middle, f32::total_cmp).1;
    for weight in pairs.iter_mut().flatten().filter(|weight| **weight > 0.0) {
        *weight = (*weight / median).clamp(SPREAD.recip(), SPREAD);
    }
    pairs.iter().any(|&pair| pair != [1.0; 2]).then_some(EdgeWeights { pairs })
}
