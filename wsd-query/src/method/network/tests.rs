//! The builder against a naive one that follows the method's description word for word.

use std::collections::{BTreeMap, BTreeSet};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rkyv::rancor::Panic;

use super::*;
use crate::method::graph::Builder;
use crate::rank::{Rankers, Stop};
use crate::{Ranker, format};

const SYNSETS: u32 = 150;
const TYPES: u8 = 3;

/// Per synset: its neighbours, with the types of the edges there and back.
type Rows = Vec<Vec<(u32, [u8; 2])>>;
type Neighbours = BTreeMap<u32, BTreeSet<u32>>;

fn symmetric(pairs: &[(u32, u32, [u8; 2])]) -> Rows {
    let mut rows: Rows = vec![Vec::new(); SYNSETS as usize];
    for &(a, b, [forward, back]) in pairs {
        if a != b && rows[a as usize].iter().all(|edge| edge.0 != b) {
            rows[a as usize].push((b, [forward, back]));
            rows[b as usize].push((a, [back, forward]));
        }
    }
    rows
}

fn section(rows: &Rows) -> rkyv::util::AlignedVec {
    let neighbours = rows.iter().map(|row| row.iter().map(|edge| edge.0)).collect();
    let types = rows.iter().flatten().map(|edge| edge.1).collect();
    rkyv::to_bytes::<Panic>(&format::Graph { neighbours, types }).unwrap()
}

fn grow(network: &mut Network, index: &ArchivedGraph, words: &[Vec<u32>], max_vertices: u32) {
    let start = |word| words[..word].iter().map(Vec::len).sum();
    let ranges = (0..words.len()).map(|word| start(word)..start(word + 1));
    network.grow(index, words.concat().into_iter(), ranges, max_vertices);
}

fn graph_of(network: &Neighbours, start: u32) -> Neighbours {
    let (mut graph, mut stack) = (Neighbours::new(), vec![start]);
    while let Some(vertex) = stack.pop() {
        if graph.insert(vertex, network[&vertex].clone()).is_none() {
            stack.extend(&network[&vertex]);
        }
    }
    graph
}

fn naive_graph(rows: &Rows, words: &[Vec<u32>], max_vertices: u32) -> Neighbours {
    let mut network = Neighbours::new();
    let mut new = words.concat();
    new.retain(|&synset| network.insert(synset, BTreeSet::new()).is_none());
    loop {
        new.retain(|vertex| network[vertex].len() <= 1);
        for vertex in std::mem::take(&mut new) {
            if graph_of(&network, vertex).len() < max_vertices as usize {
                for &(neighbour, _) in &rows[vertex as usize] {
                    new.extend(Some(neighbour).filter(|neighbour| !network.contains_key(neighbour)));
                    network.entry(neighbour).or_default().insert(vertex);
                    network.entry(vertex).or_default().insert(neighbour);
                }
            }
        }
        let missed = |graph: &Neighbours| {
            words.iter().filter(|word| !word.iter().any(|s| graph.contains_key(s))).count()
        };
        let widest =
            words.concat().into_iter().map(|seed| graph_of(&network, seed)).min_by_key(missed).unwrap();
        if missed(&widest) == 0 || new.is_empty() {
            return widest;
        }
    }
}

fn naive_etf_inf(rows: &Rows, graph: &Neighbours, from: u32, to: u32) -> f32 {
    let kind = |from: u32, to: u32| rows[from as usize].iter().find(|edge| edge.0 == to).unwrap().1[0];
    let alike =
        |vertex: u32| graph[&vertex].iter().filter(|&&other| kind(vertex, other) == kind(from, to)).count();
    let holders = graph.keys().filter(|&&vertex| alike(vertex) > 0).count();
    (alike(from) as f64 / graph[&from].len() as f64 * ((graph.len() + 1) as f64 / holders as f64).ln()) as f32
}

/// Each candidate's score, from a graph drawn in this detail.
fn scores(
    network: &mut Network,
    index: &ArchivedGraph,
    weights: Weights,
    detail: Detail,
    ranker: Ranker,
) -> Vec<f32> {
    let (mut graph, mut rankers) = (Graph::default(), Rankers::default());
    network.draw(index, TYPES.into(), weights, detail, &mut graph);
    let ranks =
        rankers.rank(&graph, ranker, Stop { passes: 8, tolerance: 0.0, cancel: &crate::Cancel::new() });
    network.candidate_vertices().map(|vertex| vertex.map_or(0.0, |vertex| ranks[vertex as usize])).collect()
}

fn is_close(a: f32, b: f32) -> bool {
    (a - b).abs() <= 1e-4 * a.max(b)
}

/// Related synsets, some of them hubs.
fn pairs() -> impl Strategy<Value = Vec<(u32, u32, [u8; 2])>> {
    vec((prop_oneof![4 => 0..SYNSETS, 1 => 0..3_u32], 0..SYNSETS, [0..TYPES, 0..TYPES]), 0..300)
}

/// Sentences, each with a limit on its graphs.
fn sentences(synsets: u32) -> impl Strategy<Value = Vec<(Vec<Vec<u32>>, u32)>> {
    vec((vec(vec(0..synsets, 1..4), 1..8), 1..200_u32), 3)
}

fn rankers() -> impl Iterator<Item = Ranker> + Clone {
    Ranker::ALL.iter().copied().filter(|&ranker| ranker != Ranker::Vote)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_whole_graph_is_the_naive_one(pairs in pairs(), sentences in sentences(SYNSETS), epochs_left in 0..1500_u32) {
        let (rows, mut network, mut graph) = (symmetric(&pairs), Network::default(), Graph::default());
        let bytes = section(&rows);
        let index = rkyv::access::<ArchivedGraph, Panic>(&bytes).unwrap();
        for (words, max_vertices) in sentences {
            grow(&mut network, index, &words, max_vertices);
            network.draw(index, TYPES.into(), Weights::EtfInf, Detail::Whole, &mut graph);
            let (synsets, expected) = (Vec::from_iter(network.synsets()), naive_graph(&rows, &words, max_vertices));
            let mut found: Neighbours = synsets.iter().map(|&synset| (synset, BTreeSet::new())).collect();
            for link in &graph.links {
                let (a, b) = (synsets[link.a as usize], synsets[link.b as usize]);
                for (from, to, weight) in [(a, b, link.forward), (b, a, link.back)] {
                    prop_assert!(found.get_mut(&from).unwrap().insert(to), "a link is listed twice");
                    prop_assert!(is_close(weight, naive_etf_inf(&rows, &expected, from, to)));
                }
            }
            for (vertex, synset) in network.candidate_vertices().zip(words.concat()) {
                let expected = expected.contains_key(&synset).then_some(synset);
                prop_assert_eq!(vertex.map(|vertex| synsets[vertex as usize]), expected);
            }
            prop_assert_eq!((synsets.len(), found), (expected.len(), expected));
            network.growth.skip_epochs(epochs_left);
        }
    }

    #[test]
    fn less_detail_changes_no_score(pairs in pairs(), sentences in sentences(SYNSETS)) {
        let (bytes, mut network) = (section(&symmetric(&pairs)), Network::default());
        let index = rkyv::access::<ArchivedGraph, Panic>(&bytes).unwrap();
        let folded = rankers().map(|ranker| (ranker, Detail::Folded));
        for (words, max_vertices) in sentences {
            grow(&mut network, index, &words, max_vertices);
            for (ranker, detail) in folded.clone().chain([(Ranker::Indegree, Detail::Candidates)]) {
                for &weights in Weights::ALL {
                    let [whole, less] = [Detail::Whole, detail].map(|detail| scores(&mut network, index, weights, detail, ranker));
                    prop_assert!(whole.iter().zip(&less).all(|(&a, &b)| is_close(a, b)), "{ranker} {weights}: {whole:?} {less:?}");
                }
            }
        }
    }

    /// One-way edges, loops, repeats, and synsets and types out of range.
    #[test]
    fn a_damaged_graph_gives_finite_scores(rows in vec(vec((0..35_u32, any::<[u8; 2]>()), 0..5), 0..30), sentences in sentences(35)) {
        let (bytes, mut network) = (section(&rows), Network::default());
        let index = rkyv::access::<ArchivedGraph, Panic>(&bytes).unwrap();
        for (words, max_vertices) in sentences {
            grow(&mut network, index, &words, max_vertices);
            for (ranker, &weights) in rankers().flat_map(|ranker| Weights::ALL.iter().map(move |weights| (ranker, weights))) {
                let scores = scores(&mut network, index, weights, Detail::Folded, ranker);
                prop_assert!(scores.iter().all(|score| (0.0..f32::INFINITY).contains(score)), "{scores:?}");
            }
        }
    }
}
