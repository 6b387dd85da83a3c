//! The builder against listing every path.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::format;

fn list(
    rows: &[BTreeSet<u32>],
    ends: &[u32],
    path: &mut Vec<u32>,
    length: usize,
    edges: &mut BTreeSet<[u32; 2]>,
) {
    if ends.contains(&path[path.len() - 1]) {
        edges.extend(path.windows(2).map(|edge| [edge[0].min(edge[1]), edge[0].max(edge[1])]));
    }
    for &next in &rows[path[path.len() - 1] as usize] {
        if path.len() <= length && !path.contains(&next) {
            path.push(next);
            list(rows, ends, path, length, edges);
            path.pop();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_graph_is_the_union_of_all_simple_paths(
        links in vec((0..30_u32, 0..30_u32), 0..50),
        candidates in vec((0..30_u32, 0..4_u32), 1..7),
        length in 1..=crate::method::settings::MAX_LENGTH,
    ) {
        let mut rows = vec![BTreeSet::new(); 30];
        for (a, b) in links.into_iter().filter(|(a, b)| a != b) {
            rows[a as usize].insert(b);
            rows[b as usize].insert(a);
        }
        let mut expected = BTreeSet::new();
        for &(synset, word) in &candidates {
            let ends: Vec<_> = candidates.iter().filter(|other| other.1 != word).map(|other| other.0).collect();
            list(&rows, &ends, &mut vec![synset], length as usize, &mut expected);
        }

        let section = format::Graph { neighbours: rows.into_iter().collect(), types: Vec::new() };
        let bytes = rkyv::to_bytes::<rkyv::rancor::Error>(&section).unwrap();
        let index = rkyv::access::<ArchivedGraph, rkyv::rancor::Error>(&bytes).unwrap();
        let (mut paths, mut graph) = (Paths::default(), Graph::default());
        // Nothing of an earlier graph may show through.
        paths.seed(index, [(0, 0), (1, 1)].into_iter());
        paths.join(index, 6, &Cancel::new(), &mut graph);

        paths.seed(index, candidates.iter().copied());
        paths.count_edges(index, length as u8, &Cancel::new(), &mut graph);
        for (&seed, (synset, _)) in paths.seeds.iter().zip(&candidates) {
            let degree = expected.iter().filter(|edge| edge.contains(synset)).count();
            prop_assert_eq!(graph.leaves[seed as usize].inward, degree as f32);
        }

        paths.seed(index, candidates.iter().copied());
        paths.join(index, length as u8, &Cancel::new(), &mut graph);

        let ends = graph.links.iter().map(|link| [link.a, link.b].map(|end| paths.synsets[end as usize]));
        prop_assert_eq!(ends.map(|[a, b]| [a.min(b), a.max(b)]).collect::<BTreeSet<_>>(), expected);
        for (vertex, candidate) in paths.seeds.iter().copied().map(Some).zip(&candidates) {
            prop_assert_eq!(paths.synsets[vertex.unwrap() as usize], candidate.0);
        }
    }
}
