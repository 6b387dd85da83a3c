//! The settings that the tables compare.

use wsd_query::{Method, Options, Ranker, Weights};

pub fn first_sense() -> Options {
    Options { method: Some(Method::FirstSense), ..Options::default() }
}

/// The methods that rank no graph at query time.
pub fn ungraphed() -> impl Iterator<Item = (String, Options)> {
    [Method::Neural, Method::Hybrid, Method::Walk, Method::FirstSense]
        .into_iter()
        .map(|method| (method.to_string(), Options { method: Some(method), ..Options::default() }))
}

/// The three rankers without weights, then with them.
pub fn network() -> impl Iterator<Item = (String, Options)> {
    [(Weights::None, ""), (Weights::EtfInf, ", etf-inf")].into_iter().flat_map(|(weights, suffix)| {
        [Ranker::Indegree, Ranker::PageRank, Ranker::Hits].map(|rank| {
            let (method, name) = (Some(Method::Network), format!("{rank}{suffix}"));
            (name, Options { method, rank: Some(rank), weights: Some(weights), ..Options::default() })
        })
    })
}
