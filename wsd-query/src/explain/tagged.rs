//! What tagging left behind.

use std::cmp::Reverse;
use std::ops::Range;

use crate::index::Index;
use crate::method::{Choices, merit};
use crate::text::Window;
use crate::{Engine, Sense};

/// A text as it was tagged. Words are places in `choices.words`, and candidates places in `window.senses`.
#[derive(Clone, Copy)]
pub struct Tagged<'a> {
    pub engine: &'a Engine,
    pub text: &'a str,
    pub window: &'a Window,
    pub choices: &'a Choices,
}

impl<'a> Tagged<'a> {
    pub fn index(self) -> &'a Index<'a> {
        self.engine.index()
    }

    pub fn sense(self, candidate: usize) -> Sense<'a> {
        self.index().sense(self.window.senses[candidate])
    }

    pub fn score(self, candidate: usize) -> f32 {
        self.choices.scores[candidate]
    }

    pub fn chosen(self, word: usize) -> usize {
        self.ranked(word)[0]
    }

    /// Best first, as in tagging.
    pub fn ranked(self, word: usize) -> Vec<usize> {
        let mut candidates = self.choices.candidates[self.choices.words[word].candidates.clone()].to_vec();
        candidates.sort_by_key(|&place| Reverse(merit(self.window.senses[place], self.score(place))));
        candidates
    }

    pub fn span(self, word: usize) -> Range<usize> {
        self.choices.words[word].reading.span.clone()
    }

    pub fn spelling(self, word: usize) -> String {
        self.text[self.span(word)].to_owned()
    }

    /// The words of the window's sentence at that place.
    pub fn words_of(self, sentence: usize) -> Range<usize> {
        let words = &self.choices.words;
        words.partition_point(|word| word.sentence < sentence)
            ..words.partition_point(|word| word.sentence <= sentence)
    }
}
