//! The choice of method and its settings.

use crate::Measure;
use crate::named::named_enum;

named_enum! {
    /// A way of choosing senses.
    #[non_exhaustive]
    pub enum Method as "method" {
        /// Combines the graph's evidence with what tagged text teaches. Its scores are probabilities.
        Hybrid = "hybrid",
        /// Personalised PageRank from the context, with the walks done when the index was built.
        Walk = "walk",
        /// Grows a semantic network from a sentence's senses and ranks its vertices.
        Network = "network",
        /// Ranks a sentence's senses in a graph weighted by their similarity.
        Similarity = "similarity",
        /// Ranks the union of the short paths between a sentence's senses.
        Paths = "paths",
        /// Gives each noun the sense that is most related to the document's other nouns.
        Chains = "chains",
        /// Takes each word's commonest sense.
        FirstSense = "first-sense",
    }
}

impl Method {
    /// Whether it builds and ranks a graph for each sentence.
    pub fn builds_graphs(self) -> bool {
        matches!(self, Self::Network | Self::Similarity | Self::Paths)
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
        /// One over the sum of the distances to the other vertices.
        Closeness = "closeness",
        /// The mean of one over the distance to the other vertices.
        Kpp = "kpp",
        /// The share of shortest paths that pass through the vertex.
        Betweenness = "betweenness",
        /// The majority of indegree, closeness, betweenness and PageRank.
        Vote = "vote",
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
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(default, deny_unknown_fields))]
pub struct Options {
    /// The method; [`Method::Hybrid`] by default, [`Method::Walk`] in other languages than English, and
    /// [`Method::FirstSense`] in an index built with `--small`.
    pub method: Option<Method>,
    /// The ranker of a graph method; [`Ranker::Indegree`] by default.
    pub rank: Option<Ranker>,
    /// The edge weights of [`Method::Network`]; none by default.
    pub weights: Option<Weights>,
    /// The size at which a network stops growing; 5,000 by default.
    pub max_vertices: Option<u32>,
    /// The measure of [`Method::Similarity`]; [`Measure::Combined`] by default.
    pub measure: Option<Measure>,
    /// How many content words apart [`Method::Similarity`] joins senses; 6 by default.
    pub window: Option<u32>,
    /// The most edges on a path of [`Method::Paths`], from 1 to 8; 6 by default.
    pub max_length: Option<u32>,
    /// The most passes of an iterative ranker, from 1 to 10,000; 20 by default.
    pub iterations: Option<u32>,
    /// The change in scores below which an iterative ranker stops; 0.000001 by default.
    pub tolerance: Option<f32>,
    /// How many senses each word is given with, best first; 1 by default.
    pub top: Option<u32>,
    /// Senses that score less than this are left out, and with its best sense a word is; 0 by default.
    pub min_score: Option<f32>,
    /// Ids of senses that every use of their words has.
    pub pins: Vec<String>,
}
