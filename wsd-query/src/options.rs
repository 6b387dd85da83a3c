//! The choice of method and its settings.

use crate::named::named_enum;

named_enum! {
    /// A way of choosing senses.
    #[non_exhaustive]
    pub enum Method as "method" {
        /// Grows a semantic network from a sentence's senses and ranks its vertices.
        Network = "network",
        /// Takes each word's commonest sense.
        FirstSense = "first-sense",
    }
}

named_enum! {
    /// A way of scoring the vertices of a graph.
    #[non_exhaustive]
    pub enum Ranker as "ranker" {
        /// The sum of incoming weights.
        Indegree = "indegree",
        /// Weighted PageRank.
        PageRank = "pagerank",
        /// The authority score of HITS.
        Hits = "hits",
    }
}

named_enum! {
    /// How the edges of a semantic network are weighted.
    pub enum Weights as "weighting" {
        /// All alike.
        None = "none",
        /// By how common the edge's type is at its vertex, and how rare in the graph.
        EtfInf = "etf-inf",
    }
}

/// A method and its settings. Whatever is `None` takes its default.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Options {
    /// The method; [`Method::Network`] by default.
    pub method: Option<Method>,
    /// The ranker of a graph method; [`Ranker::Indegree`] by default.
    pub rank: Option<Ranker>,
    /// The edge weights of [`Method::Network`]; none by default.
    pub weights: Option<Weights>,
    /// The size at which a network stops growing; 5,000 by default.
    pub max_vertices: Option<u32>,
    /// The most passes of an iterative ranker, from 1 to 10,000; 20 by default.
    pub iterations: Option<u32>,
    /// The change in scores below which an iterative ranker stops; 0.000001 by default.
    pub tolerance: Option<f32>,
}
