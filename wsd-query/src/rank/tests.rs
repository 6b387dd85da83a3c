//! The rankers against their formulas on a dense matrix.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// `w[u][v]` is the weight of the edge from `u` to `v`.
fn naive(w: &[Vec<f64>], ranker: Ranker, passes: u32) -> Vec<f64> {
    let n = w.len();
    let each = |term: &dyn Fn(usize, usize) -> f64| -> Vec<f64> {
        (0..n).map(|v| (0..n).filter(|&u| w[u][v] > 0.0).map(|u| term(u, v)).sum()).collect()
    };
    let shares = |scores: Vec<f64>| {
        scores.iter().map(|score| score / scores.iter().sum::<f64>().max(1e-300)).collect()
    };
    let (mut scores, mut hubs) = (vec![1.0; n], vec![1.0; n]);
    for _ in 0..passes {
        match ranker {
            Ranker::Indegree => scores = each(&|u, v| w[u][v]),
            Ranker::PageRank => {
                let sums = each(&|u, v| w[u][v] / w[u].iter().sum::<f64>() * scores[u]);
                scores = sums.iter().map(|sum| 0.15 + 0.85 * sum).collect();
            }
            Ranker::Hits => {
                (scores, hubs) =
                    (shares(each(&|u, v| w[u][v] * hubs[u])), shares(each(&|u, v| w[v][u] * scores[u])));
            }
            _ => return by_distance(w, ranker, |_| 1.0),
        }
    }
    scores
}

/// Floyd and Warshall's distances, counting the shortest paths on the way.
fn by_distance(w: &[Vec<f64>], ranker: Ranker, length: fn(f64) -> f64) -> Vec<f64> {
    let n = w.len();
    let mut d: Vec<Vec<f64>> = w
        .iter()
        .map(|row| row.iter().map(|&w| if w > 0.0 { length(w) } else { f64::INFINITY }).collect())
        .collect();
    let longest = d.iter().flatten().filter(|d| d.is_finite()).fold(1.0, |a, &b| b.max(a));
    let mut paths = vec![vec![1.0; n]; n];
    let pairs = |v: usize| {
        (0..n)
            .flat_map(move |s| (0..n).map(move |t| (s, t)))
            .filter(move |&(s, t)| s != t && s != v && t != v)
    };
    for (v, (s, t)) in (0..n).flat_map(|v| pairs(v).map(move |pair| (v, pair))) {
        if d[s][v] + d[v][t] < d[s][t] {
            (d[s][t], paths[s][t]) = (d[s][v] + d[v][t], 0.0);
        }
        if d[s][v] + d[v][t] == d[s][t] && d[s][t].is_finite() {
            paths[s][t] += paths[s][v] * paths[v][t];
        }
    }
    let score = |v: usize| {
        let others = (0..n).filter(|&u| u != v).map(|u| d[v][u]);
        let through = pairs(v).filter(|&(s, t)| d[s][t].is_finite() && d[s][v] + d[v][t] == d[s][t]);
        match ranker {
            _ if others.clone().all(f64::is_infinite) => 0.0,
            Ranker::Closeness => 1.0 / others.map(|d| d.min(n as f64 * longest)).sum::<f64>(),
            Ranker::Kpp => others.map(f64::recip).sum::<f64>() / (n - 1) as f64,
            _ => {
                through.map(|(s, t)| paths[s][v] * paths[v][t] / paths[s][t]).sum::<f64>()
                    / pairs(v).count().max(1) as f64
            }
        }
    };
    (0..n).map(score).collect()
}

fn path_of_three() -> Graph {
    let mut graph = Graph::default();
    graph.reset(3);
    graph.links.extend([0, 1].map(|a| Link { a, b: a + 1, forward: 1.0, back: 1.0 }));
    graph
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn folded_graphs_rank_as_the_formulas_say(
        count in 1..40_usize,
        links in vec((0..40_usize, 0..40_usize, 0.1..3_f32, 0.1..3_f32), 0..80),
        leaves in vec((0..24_usize, 0.1..3_f32, 0.1..3_f32), 0..20),
        passes in 1..25_u32,
    ) {
        let (mut graph, mut rankers) = (Graph::default(), Rankers::default());
        let mut matrix = vec![vec![0.0; count + leaves.len()]; count + leaves.len()];
        graph.reset(count);
        for (a, b, forward, back) in links {
            let (a, b) = (a % count, b % count);
            if a != b && matrix[a][b] == 0.0 {
                graph.links.push(Link { a: a as u32, b: b as u32, forward, back });
                (matrix[a][b], matrix[b][a]) = (forward.into(), back.into());
            }
        }
        for (&(parent, outward, inward), leaf) in leaves.iter().zip(count..) {
            graph.leaves[parent % count].add(1.0, outward, inward);
            (matrix[parent % count][leaf], matrix[leaf][parent % count]) = (outward.into(), inward.into());
        }
        for &ranker in Ranker::ALL.iter().filter(|&&ranker| ranker != Ranker::Vote) {
            // Nothing of an earlier graph may show through.
            rankers.rank(&path_of_three(), ranker, Stop { passes, tolerance: 0.0, cancel: &crate::Cancel::new() });
            let scores = rankers.rank(&graph, ranker, Stop { passes, tolerance: 0.0, cancel: &crate::Cancel::new() });
            prop_assert_eq!(scores.len(), count);
            for (&score, expected) in scores.iter().zip(naive(&matrix, ranker, passes)) {
                prop_assert!((f64::from(score) - expected).abs() <= 1e-4 * expected + 1e-20, "{ranker}: {score} for {expected}");
            }
        }
    }

    #[test]
    fn similar_vertices_are_near(links in vec((0..12_usize, 0..12_usize, 0..3_i32), 0..30)) {
        let (mut graph, mut matrix) = (Graph::default(), vec![vec![0.0; 12]; 12]);
        graph.reset(12);
        graph.similarities = true;
        for (a, b, halvings) in links {
            let weight = 0.5_f32.powi(halvings);
            if a != b && matrix[a][b] == 0.0 {
                graph.links.push(Link { a: a as u32, b: b as u32, forward: weight, back: weight });
                (matrix[a][b], matrix[b][a]) = (weight.into(), weight.into());
            }
        }
        for ranker in [Ranker::Closeness, Ranker::Kpp, Ranker::Betweenness] {
            let scores = Rankers::default().rank(&graph, ranker, Stop { passes: 1, tolerance: 0.0, cancel: &crate::Cancel::new() }).to_vec();
            for (score, expected) in scores.into_iter().zip(by_distance(&matrix, ranker, f64::recip)) {
                prop_assert!((f64::from(score) - expected).abs() <= 1e-5 * expected, "{ranker}: {score} for {expected}");
            }
        }
    }
}

#[test]
fn a_pass_that_moves_less_than_the_tolerance_is_the_last() {
    let mut graph = path_of_three();
    graph.leaves[0].add(2.0, 1.0, 1.0);
    let rank = |ranker, passes, tolerance| {
        Rankers::default()
            .rank(&graph, ranker, Stop { passes, tolerance, cancel: &crate::Cancel::new() })
            .to_vec()
    };
    for ranker in [Ranker::PageRank, Ranker::Hits] {
        assert_eq!(rank(ranker, 20, 10.0), rank(ranker, 1, 0.0));
        assert_ne!(rank(ranker, 20, 1e-6), rank(ranker, 1, 0.0));
    }
}

#[test]
fn shares_sum_to_one_and_rounding_breaks_no_tie() {
    for (mut scores, expected) in [
        ([1.0, 3.0], [0.25, 0.75]),
        ([0.0; 2], [1.0, 0.0]),
        ([1.0, f32::NAN], [1.0, 0.0]),
        ([2.0, 2.000_001], [0.5; 2]),
    ] {
        into_shares(&mut scores);
        assert_eq!(scores, expected);
    }
}
