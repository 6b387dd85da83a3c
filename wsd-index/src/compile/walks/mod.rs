//! The `walks` section: personalised PageRank from every synset, over relations and disambiguated glosses.

mod factorise;
mod gloss_edges;
mod push;

use rustc_hash::FxHashMap;
use wsd_query::raw::Index;
use wsd_query::raw::format::{Container, SIGNATURE_LENGTH, Vectors, WEIGHT_BITS, Walks, Writer};

use self::push::{Graph, Sparse, keep_greatest};
use super::blend::Blends;
use crate::Error;

/// How many synsets the signatures that are factorised keep.
const LONG_SIGNATURE: usize = 160;
/// A walk must favour a synset this many times over chance before it counts for much in the SVD.
const CHANCE_FACTOR: f32 = 20.0;

/// The edges from each synset to the senses in its gloss. Only English glosses can be read.
pub fn gloss_edges(
    index: &Index,
    blends: &Blends,
    progress: &dyn Fn(&str),
) -> Result<Vec<(u32, u32, f32)>, Error> {
    if !index.is_english() {
        return Ok(Vec::new());
    }
    progress("Walking the relations");
    let plain = graph(index, Vec::new())?;
    let mut first_round = Writer::default();
    first_round.add(&section(&plain, &plain.signatures(SIGNATURE_LENGTH), blends, Vectors::default()));

    progress("Disambiguating the glosses");
    let walks = Container::open(first_round.bytes()).and_then(Container::required::<Walks>)?;
    Ok(gloss_edges::find(index, walks))
}

/// Signatures meet in the middle, which needs an undirected graph: an edge has the weight of its heavier way.
fn graph(index: &Index, gloss_edges: Vec<(u32, u32, f32)>) -> Result<Graph, Error> {
    let (count, limit) = (index.synset_count(), 1_usize << (u32::BITS - WEIGHT_BITS));
    if count > limit {
        return Err(Error::Compile(format!("{count} synsets, but walks allow {limit}; build with --small")));
    }
    let neighbours = &index.graph.neighbours;
    let edge = |from: usize, place: usize| {
        let weight = index.edge_weights.map_or(1.0, |weights| weights.pairs[place][0].to_native());
        (from as u32, neighbours.items()[place].to_native(), weight)
    };
    let relations = (0..count).flat_map(|from| neighbours.range(from).map(move |place| edge(from, place)));
    Ok(Graph::new(count, relations.chain(gloss_edges)))
}

pub fn build(
    index: &Index,
    blends: &Blends,
    gloss_edges: Vec<(u32, u32, f32)>,
    progress: &dyn Fn(&str),
) -> Result<Walks, Error> {
    let graph = graph(index, gloss_edges)?;

    progress("Walking the relations and the glosses");
    let signatures = graph.signatures(LONG_SIGNATURE);

    progress("Factorising the walks");
    let mut vectors = factorise::factorise(&logarithms(&graph, &signatures));
    // What all synsets share tells none apart.
    if let Some(mean) = vectors.mean_axis(ndarray::Axis(0)) {
        vectors -= &mean;
    }
    let vectors = blends.vectors(factorise::DIMENSIONS, vectors.into_raw_vec_and_offset().0);
    Ok(section(&graph, &signatures, blends, vectors))
}

/// Unit rows of `ln(1 + p(v) / (v's share of all degrees) / CHANCE_FACTOR)`.
fn logarithms(graph: &Graph, signatures: &Sparse) -> Sparse {
    let scale = graph.degrees.iter().map(|&degree| f64::from(degree)).sum::<f64>() as f32 / CHANCE_FACTOR;
    let row = |source| {
        let entries = signatures.row(source).iter();
        let row: Vec<_> = entries
            .map(|&(to, value)| (to, (1.0 + value / graph.degrees[to as usize].sqrt() * scale).ln()))
            .collect();
        let length = row.iter().map(|entry| entry.1 * entry.1).sum::<f32>().sqrt();
        row.into_iter().map(move |(to, value)| (to, value / length))
    };
    (0..signatures.count()).map(row).collect()
}

fn section(graph: &Graph, signatures: &Sparse, blends: &Blends, vectors: Vectors) -> Walks {
    let own = (0..signatures.count()).map(|synset| pack(signatures.row(synset).to_vec()));
    let blended = blends.words.iter().map(|(say, synsets)| {
        let mut sums = FxHashMap::default();
        for &(synset, prior) in synsets {
            signatures
                .row(synset)
                .iter()
                .for_each(|&(to, value)| *sums.entry(to).or_insert(0.0) += say * prior * value);
        }
        pack(sums.into_iter().collect())
    });
    Walks {
        signatures: own.chain(blended).collect(),
        vectors,
        word_rows: blends.word_rows.clone(),
        degrees: graph.degrees.clone(),
    }
}

fn pack(mut entries: Vec<(u32, f32)>) -> [u32; SIGNATURE_LENGTH] {
    keep_greatest(&mut entries, SIGNATURE_LENGTH);
    entries.sort_unstable_by_key(|entry| entry.0);
    let most = ((1 << WEIGHT_BITS) - 1) as f32;
    let packed =
        |&(synset, value): &(u32, f32)| synset << WEIGHT_BITS | (value.min(1.0).sqrt() * most).round() as u32;
    // Padding has no weight. It names different synsets, so that additions do not wait on each other.
    std::array::from_fn(|place| entries.get(place).map_or((place as u32) << WEIGHT_BITS, packed))
}
