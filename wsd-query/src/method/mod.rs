//! The methods. Each gives a score to every candidate of every wanted word in a window.

use crate::index::Index;
use crate::text::Window;
use crate::{Engine, Error, Options};

/// The chosen method, with its settings and scratch.
#[derive(Debug, Default)]
pub(crate) struct Scorer {}

impl Scorer {
    pub fn configure(&mut self, _engine: &Engine, _options: &Options) -> Result<(), Error> {
        Ok(())
    }

    /// Whether the method looks past a word's own sentence.
    pub fn crosses_sentences(&self) -> bool {
        false
    }

    /// Frees the scratch and keeps the settings.
    pub fn shrink(&mut self) {}

    /// Fills `scores`, which starts as zeros beside `window.senses`. A word's scores sum to 1.
    pub fn score(&mut self, _index: &Index, window: &Window, scores: &mut [f32]) {
        for target in &window.targets {
            scores[target.senses.start] = 1.0;
        }
    }
}
