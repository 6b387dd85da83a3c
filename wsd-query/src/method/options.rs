//! The choice of method and its settings.

use super::name::Method;
use crate::named::named_enum;
use crate::{Measure, Ranker};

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

impl Options {
    /// The names of the options that are set, of those that only some methods take.
    pub(super) fn given_for_method(&self) -> impl Iterator<Item = &'static str> {
        let given = [
            ("rank", self.rank.is_some()),
            ("weights", self.weights.is_some()),
            ("max_vertices", self.max_vertices.is_some()),
            ("measure", self.measure.is_some()),
            ("window", self.window.is_some()),
            ("max_length", self.max_length.is_some()),
            ("iterations", self.iterations.is_some()),
            ("tolerance", self.tolerance.is_some()),
        ];
        given.into_iter().filter_map(|(name, is_given)| is_given.then_some(name))
    }
}
