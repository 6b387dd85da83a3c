//! Rank correlation.

/// Spearman's rho: Pearson's correlation of the ranks, where ties share the mean of theirs.
pub fn spearman(pairs: &[[f64; 2]]) -> f64 {
    let [x, y] = [0, 1].map(|side| centred_ranks(&pairs.iter().map(|pair| pair[side]).collect::<Vec<_>>()));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
}

/// Each value's rank less the mean rank, which is half of how many more values lie below it than above.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        let above = sorted.len() - sorted.partition_point(|other| other <= value);
        (below as f64 - above as f64) / 2.0
    };
    values.iter().map(rank).collect()
}

#[test]
fn only_the_order_counts_and_ties_share_a_rank() {
    assert_eq!(spearman(&[[1.0, 100.0], [2.0, 3.0], [30.0, 2.0]]), -1.0);
    // The ranks are 1, 2, 3, 4 and 1, 2.5, 2.5, 4.
    let tied = spearman(&[[1.0, 0.0], [2.0, 5.0], [3.0, 5.0], [4.0, 9.0]]);
    assert!((tied - 0.9_f64.sqrt()).abs() < 1e-12);
}
