//! What tagging left behind.

use crate::index::Index;
use crate::text::Window;
use crate::{Engine, Sense};

/// A text as it was tagged. Words are places in `window.targets`, and candidates places in `window.senses`.
#[derive(Clone, Copy)]
pub struct Tagged<'a> {
    pub engine: &'a Engine,
    pub text: &'a str,
    pub window: &'a Window,
    pub scores: &'a [f32],
}

impl<'a> Tagged<'a> {
    pub fn index(self) -> &'a Index<'a> {
        self.engine.index()
    }

    pub fn sense(self, candidate: usize) -> Sense<'a> {
        self.index().sense(self.window.senses[candidate])
    }

    pub fn chosen(self, word: usize) -> usize {
        self.ranked(word)[0]
    }

    /// Best first. Ties go to the earlier sense, as in tagging.
    pub fn ranked(self, word: usize) -> Vec<usize> {
        let mut candidates = Vec::from_iter(self.window.targets[word].senses.clone());
        candidates.sort_by(|&a, &b| self.scores[b].total_cmp(&self.scores[a]));
        candidates
    }

    pub fn spelling(self, word: usize) -> String {
        self.text[self.window.targets[word].span.clone()].to_owned()
    }
}
