//! The methods. Each gives a score to every candidate of every wanted word in a window.

mod chains;
mod context;
mod edge_weights;
mod graph;
pub mod hybrid;
mod network;
mod odds;
mod paths;
mod settings;
mod similarity;
pub mod walk;

use std::ops::Range;

use self::chains::Chains;
pub(crate) use self::context::entries;
pub use self::context::{ByReach, REACHES};
use self::graph::GraphMethods;
pub(crate) use self::graph::RankedGraph;
use self::hybrid::Hybrid;
pub use self::odds::{first_best, softmax};
use self::odds::{ln, unseen};
use self::settings::Settings;
use self::walk::Walk;
use crate::index::Index;
use crate::memory::refill;
use crate::rank::into_shares;
use crate::text::{Needs, Target, Window};
use crate::{Engine, Error, Method, Options};

/// The chosen method, with its settings and scratch.
#[derive(Debug)]
pub(crate) struct Scorer {
    pub settings: Settings,
    graphs: GraphMethods,
    chains: Chains,
    walk: Box<Walk>,
    hybrid: Box<Hybrid>,
}

impl Scorer {
    pub fn new(index: &Index) -> Self {
        Self::with(Settings::with_defaults(index, &Options::default()))
    }

    fn with(settings: Settings) -> Self {
        let (graphs, chains, walk, hybrid) = Default::default();
        Self { settings, graphs, chains, walk, hybrid }
    }

    pub fn configure(&mut self, engine: &Engine, options: &Options) -> Result<(), Error> {
        let settings = Settings::new(engine.index(), options)?;
        settings.check_index(engine.index()).map_err(|fault| engine.error(fault))?;
        self.settings = settings;
        Ok(())
    }

    pub fn needs(&self) -> Needs {
        match self.settings.method {
            Method::Hybrid => Needs::Terms,
            Method::Walk | Method::Chains => Needs::Margins,
            _ => Needs::Sentences,
        }
    }

    /// Frees the scratch and keeps the settings.
    pub fn shrink(&mut self) {
        *self = Self::with(self.settings);
    }

    /// The graph that the method ranks for one sentence's words, if it builds graphs.
    pub fn ranked_graph(
        &mut self,
        index: &Index,
        window: &Window,
        words: Range<usize>,
    ) -> Option<RankedGraph> {
        let builds_graphs = self.settings.method.builds_graphs();
        builds_graphs.then(|| self.graphs.ranked(index, &self.settings, window, &window.targets[words]))
    }

    /// Fills `scores` beside `window.senses`. A word's scores sum to 1.
    pub fn score(&mut self, index: &Index, window: &Window, scores: &mut Vec<f32>) {
        refill(scores, window.senses.len(), 0.0);
        match self.settings.method {
            Method::Network | Method::Similarity | Method::Paths => {
                for words in window.sentences.iter().map(|sentence| &window.targets[sentence.targets.clone()])
                {
                    if words.iter().any(Target::has_choice) {
                        self.graphs.score(index, &self.settings, window, words, scores);
                    }
                }
            }
            Method::Chains => self.chains.score(index, window, scores),
            Method::Walk => {
                if let Some(walks) = index.walks {
                    self.walk.score(index, walks, walk::EXPONENTS, window, scores);
                }
            }
            Method::Hybrid => {
                if let Some((walks, model)) = index.walks.zip(index.hybrid) {
                    self.hybrid.score(index, walks, model, window, scores);
                }
            }
            Method::FirstSense => {}
        }
        window.targets.iter().for_each(|word| into_shares(&mut scores[word.senses.clone()]));
    }
}
