//! Options once they are checked and their defaults filled in.

use super::paths::MAX_LENGTH;
use crate::index::Index;
use crate::lexicon::MAX_SENSES;
use crate::rank::Stop;
use crate::{Error, Fault, Measure, Method, Options, Ranker, Weights};

const MAX_PASSES: u32 = 10_000;
/// No sentence is longer.
const MAX_WINDOW: u32 = 1024;

#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub method: Method,
    pub ranker: Ranker,
    pub weights: Weights,
    pub max_vertices: u32,
    pub measure: Measure,
    pub window: u32,
    pub max_length: u32,
    pub stop: Stop,
    pub top: u32,
    pub min_score: f32,
}

impl Settings {
    pub fn with_defaults(index: &Index, options: &Options) -> Self {
        // The other methods are less accurate than first senses, so none of them is ever a default.
        let best = match (index.walks, index.hybrid) {
            (Some(_), Some(_)) => Method::Hybrid,
            (Some(_), None) => Method::Walk,
            (None, _) => Method::FirstSense,
        };
        Self {
            method: options.method.unwrap_or(best),
            ranker: options.rank.unwrap_or(Ranker::Indegree),
            weights: options.weights.unwrap_or(Weights::None),
            max_vertices: options.max_vertices.unwrap_or(5000),
            measure: options.measure.unwrap_or(Measure::Combined),
            window: options.window.unwrap_or(6),
            max_length: options.max_length.unwrap_or(6),
            top: options.top.unwrap_or(1),
            min_score: options.min_score.unwrap_or(0.0),
            stop: Stop {
                passes: options.iterations.unwrap_or(20),
                tolerance: options.tolerance.unwrap_or(1e-6),
            },
        }
    }

    pub fn new(index: &Index, options: &Options) -> Result<Self, Error> {
        let settings = Self::with_defaults(index, options);
        if settings.method == Method::Hybrid && !index.is_english() {
            let language = index.language_tag();
            return Err(Error::Usage(format!(
                "hybrid is trained on English, and this index's language is {language:?}; choose walk"
            )));
        }
        settings.check_use(options).and_then(|()| settings.check_ranges()).map_err(Error::Usage)?;
        Ok(settings)
    }

    /// Whether the index has the sections that the method reads.
    pub fn check_index(&self, index: &Index) -> Result<(), Fault> {
        match self.method {
            Method::Similarity => self.measure.check(index),
            Method::Walk => Measure::Walk.check(index),
            Method::Hybrid if index.walks.is_none() || index.hybrid.is_none() => {
                Err(Fault::Lacks { needed: "what `hybrid` needs", command: "wsd-index build" })
            }
            _ => Ok(()),
        }
    }

    fn check_use(&self, options: &Options) -> Result<(), String> {
        use Method::{Network, Paths, Similarity};
        const GRAPHS: &[Method] = &[Network, Similarity, Paths];
        let uses: [(&str, bool, &[Method]); 8] = [
            ("rank", options.rank.is_some(), GRAPHS),
            ("weights", options.weights.is_some(), &[Network]),
            ("max_vertices", options.max_vertices.is_some(), &[Network]),
            ("measure", options.measure.is_some(), &[Similarity]),
            ("window", options.window.is_some(), &[Similarity]),
            ("max_length", options.max_length.is_some(), &[Paths]),
            ("iterations", options.iterations.is_some(), GRAPHS),
            ("tolerance", options.tolerance.is_some(), GRAPHS),
        ];
        if let Some((name, _, users)) =
            uses.iter().find(|(_, given, users)| *given && !users.contains(&self.method))
        {
            let users = users.iter().map(|method| method.name()).collect::<Vec<_>>().join(", ");
            return Err(format!(
                "{} has no use for the option {name}; leave it out, or choose a method that has: {users}",
                self.method
            ));
        }
        let iterates = matches!(self.ranker, Ranker::PageRank | Ranker::Hits | Ranker::Vote);
        if !iterates && (options.iterations.is_some() || options.tolerance.is_some()) {
            return Err(format!(
                "{} has no iterations or tolerance; leave them out, or rank by pagerank or hits",
                self.ranker
            ));
        }
        Ok(())
    }

    fn check_ranges(&self) -> Result<(), String> {
        let counts = [
            ("max_vertices", self.max_vertices, u32::MAX),
            ("top", self.top, MAX_SENSES),
            ("window", self.window, MAX_WINDOW),
            ("max_length", self.max_length, MAX_LENGTH),
            ("iterations", self.stop.passes, MAX_PASSES),
        ];
        if let Some((name, _, most)) = counts.iter().find(|(_, value, most)| !(1..=*most).contains(value)) {
            return Err(format!("{name} must be from 1 to {most}"));
        }
        if !(0.0..=1.0).contains(&self.min_score) {
            return Err("min_score must be from 0 to 1".to_owned());
        }
        if !(0.0..f32::INFINITY).contains(&self.stop.tolerance) {
            return Err("tolerance must be a finite number, 0 or more".to_owned());
        }
        Ok(())
    }
}
