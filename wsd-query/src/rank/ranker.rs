//! The rankers' names, and when one stops.

use crate::Cancel;
use crate::named::named_enum;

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

impl Ranker {
    /// Whether it makes passes, and so takes `iterations` and `tolerance`.
    pub(crate) fn iterates(self) -> bool {
        matches!(self, Self::PageRank | Self::Hits | Self::Vote)
    }
}

/// An iterative ranker stops after `passes`, or once a pass moves nothing by more than `tolerance`. Any ranker
/// stops, with scores that mean nothing, once `cancel` is raised.
#[derive(Debug, Clone, Copy)]
pub struct Stop<'a> {
    pub passes: u32,
    pub tolerance: f32,
    pub cancel: &'a Cancel,
}
