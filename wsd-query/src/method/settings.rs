//! Options once they are checked and their defaults filled in.

use crate::rank::Stop;
use crate::{Error, Method, Options, Ranker, Weights};

const MAX_PASSES: u32 = 10_000;

#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub method: Method,
    pub ranker: Ranker,
    pub weights: Weights,
    pub max_vertices: u32,
    pub stop: Stop,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            method: Method::Network,
            ranker: Ranker::Indegree,
            weights: Weights::None,
            max_vertices: 5000,
            stop: Stop { passes: 20, tolerance: 1e-6 },
        }
    }
}

impl Settings {
    pub fn new(options: &Options) -> Result<Self, Error> {
        let &Options { method, rank, weights, max_vertices, iterations, tolerance } = options;
        let default = Self::default();
        let settings = Self {
            method: method.unwrap_or(default.method),
            ranker: rank.unwrap_or(default.ranker),
            weights: weights.unwrap_or(default.weights),
            max_vertices: max_vertices.unwrap_or(default.max_vertices),
            stop: Stop {
                passes: iterations.unwrap_or(default.stop.passes),
                tolerance: tolerance.unwrap_or(default.stop.tolerance),
            },
        };
        let problem = if settings.method == Method::FirstSense
            && *options != (Options { method, ..Options::default() })
        {
            "first-sense takes no options; leave them out, or choose the method network".to_owned()
        } else if settings.ranker == Ranker::Indegree && (iterations.is_some() || tolerance.is_some()) {
            "indegree has no iterations or tolerance; leave them out, or rank by pagerank or hits".to_owned()
        } else if settings.max_vertices == 0 {
            "max-vertices must be at least 1".to_owned()
        } else if !(1..=MAX_PASSES).contains(&settings.stop.passes) {
            format!("iterations must be from 1 to {MAX_PASSES}")
        } else if !(0.0..f32::INFINITY).contains(&settings.stop.tolerance) {
            "tolerance must be a finite number, 0 or more".to_owned()
        } else {
            return Ok(settings);
        };
        Err(Error::Usage(problem))
    }
}
