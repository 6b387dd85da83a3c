//! The methods. Each gives a score to every candidate of every wanted word in a window.

mod chains;
mod graph;
mod network;
mod paths;
mod settings;
mod similarity;

use self::chains::Chains;
use self::graph::GraphMethods;
use self::settings::Settings;
use crate::index::Index;
use crate::rank::into_shares;
use crate::text::Window;
use crate::{Engine, Error, Method, Options};

/// The chosen method, with its settings and scratch.
#[derive(Debug, Default)]
pub(crate) struct Scorer {
    settings: Settings,
    graphs: GraphMethods,
    chains: Chains,
}

impl Scorer {
    pub fn configure(&mut self, engine: &Engine, options: &Options) -> Result<(), Error> {
        let settings = Settings::new(options)?;
        if settings.method == Method::Similarity {
            settings.measure.check(engine.index()).map_err(|fault| engine.error(fault))?;
        }
        self.settings = settings;
        Ok(())
    }

    /// Whether the method looks past a word's own sentence.
    pub fn crosses_sentences(&self) -> bool {
        self.settings.method == Method::Chains
    }

    /// Frees the scratch and keeps the settings.
    pub fn shrink(&mut self) {
        *self = Self { settings: self.settings, ..Self::default() };
    }

    /// Fills `scores`, which starts as zeros beside `window.senses`. A word's scores sum to 1.
    pub fn score(&mut self, index: &Index, window: &Window, scores: &mut [f32]) {
        match self.settings.method {
            Method::Network | Method::Similarity | Method::Paths => {
                for words in window.sentences.iter().map(|sentence| &window.targets[sentence.targets.clone()])
                {
                    if words.iter().any(|word| word.wanted && word.senses.len() > 1) {
                        self.graphs.score(index, &self.settings, window, words, scores);
                    }
                }
            }
            Method::Chains => self.chains.score(index, window, scores),
            Method::FirstSense => {}
        }
        window.targets.iter().for_each(|word| into_shares(&mut scores[word.senses.clone()]));
    }
}
