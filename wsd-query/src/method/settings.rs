//! Options once they are checked and their defaults filled in.

use super::options::{Options, Weights};
use crate::lexicon::MAX_SENSES;
use crate::{Error, Measure, Ranker};

/// At this length one sentence's paths cover much of WordNet.
pub const MAX_LENGTH: u32 = 8;
/// Well past WordNet's size.
const MAX_VERTICES: u32 = 1_000_000;
const MAX_PASSES: u32 = 10_000;
const PAGERANK_PASSES: u32 = 20;
/// Chosen on SemCor. As HITS converges, all authority drains into the graph's densest part.
const HITS_PASSES: u32 = 3;
/// No sentence is longer.
const MAX_WINDOW: u32 = 1024;

#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub ranker: Ranker,
    pub weights: Weights,
    pub max_vertices: u32,
    pub measure: Measure,
    pub window: u32,
    pub max_length: u32,
    pub iterations: u32,
    pub tolerance: f32,
    pub top: u32,
    pub min_score: Option<f32>,
}

impl Settings {
    pub fn with_defaults(options: &Options) -> Self {
        let ranker = options.rank.unwrap_or(Ranker::Indegree);
        Self {
            ranker,
            weights: options.weights.unwrap_or(Weights::None),
            max_vertices: options.max_vertices.unwrap_or(5000),
            measure: options.measure.unwrap_or(Measure::Combined),
            window: options.window.unwrap_or(6),
            max_length: options.max_length.unwrap_or(6),
            top: options.top.unwrap_or(1),
            min_score: options.min_score,
            iterations: options.iterations.unwrap_or(if ranker == Ranker::Hits {
                HITS_PASSES
            } else {
                PAGERANK_PASSES
            }),
            tolerance: options.tolerance.unwrap_or(1e-6),
        }
    }

    pub fn check_ranges(&self) -> Result<(), Error> {
        let refuse =
            |name, range: &str| Err(Error::Option { name, problem: format!("{name} must be {range}") });
        let counts = [
            ("max_vertices", self.max_vertices, MAX_VERTICES),
            ("top", self.top, MAX_SENSES),
            ("window", self.window, MAX_WINDOW),
            ("max_length", self.max_length, MAX_LENGTH),
            ("iterations", self.iterations, MAX_PASSES),
        ];
        if let Some(&(name, _, most)) = counts.iter().find(|(_, value, most)| !(1..=*most).contains(value)) {
            return refuse(name, &format!("from 1 to {most}"));
        }
        if self.min_score.is_some_and(|score| !(0.0..=1.0).contains(&score)) {
            return refuse("min_score", "from 0 to 1");
        }
        if !(0.0..f32::INFINITY).contains(&self.tolerance) {
            return refuse("tolerance", "a finite number, 0 or more");
        }
        Ok(())
    }
}
