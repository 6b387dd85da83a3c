//! Brings the weights and directions of a user's edges into a sentence's graph.

use crate::format::{ArchivedEdgeWeights, ArchivedGraph};
use crate::rank::Graph;

/// Multiplies each link by its edge's weights. `synsets` has one for each vertex, and no leaf may be folded.
pub fn apply(index: &ArchivedGraph, weights: &ArchivedEdgeWeights, synsets: &[u32], graph: &mut Graph) {
    let row = |synset: u32| index.neighbours.row(synset as usize);
    let find = |from: u32, to: u32| {
        let place = row(from).iter().position(|&neighbour| neighbour == to)?;
        let pair = weights.pairs.get(index.neighbours.range(from as usize).start + place)?;
        Some(pair.map(f32::from))
    };
    for link in &mut graph.links {
        let (a, b) = (synsets[link.a as usize], synsets[link.b as usize]);
        // Either end lists the edge, and a hub's row is long.
        let pair = if row(a).len() <= row(b).len() { find(a, b) } else { find(b, a).map(|[x, y]| [y, x]) };
        let [forward, back] = pair.unwrap_or_default();
        link.forward *= forward;
        link.back *= back;
    }
}
