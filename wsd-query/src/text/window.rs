//! What the front end hands to a method: a bounded window of a document.

use std::ops::Range;

use super::Term;
use crate::lexicon::{SenseId, WordId};

/// A content word that WordNet lists.
#[derive(Debug, Clone)]
pub struct Target {
    /// Its lemma and part of speech.
    pub word: WordId,
    /// Its candidates, as positions in [`Window::senses`]. Never empty.
    pub senses: Range<usize>,
    /// Its bytes in the document.
    pub span: Range<usize>,
    /// Its number in the document, if the caller gave the tokens.
    pub token: Option<usize>,
    /// Whether the caller wants its sense; otherwise it is only context.
    pub wanted: bool,
    /// Its place in [`Window::terms`].
    pub term: usize,
}

impl Target {
    /// Whether a method has anything to decide.
    #[inline]
    pub fn has_choice(&self) -> bool {
        self.wanted && self.senses.len() > 1
    }
}

/// What given tokens say besides their words. Most say nothing.
#[derive(Debug, Default, Clone)]
pub struct Emphasis {
    /// The targets whose weight is not 1, by their places.
    pub(super) weights: Vec<(usize, f32)>,
    pub(super) rivals: Vec<Rival>,
}

/// A candidate that the caller gave a target.
#[derive(Debug, Clone)]
pub(super) struct Rival {
    pub target: usize,
    /// Its place in [`Window::senses`].
    pub place: usize,
    pub weight: f32,
}

/// One sentence of a window.
#[derive(Debug, Clone)]
pub struct SentenceSpan {
    /// Its number in the document.
    pub number: usize,
    /// Whether a blank line comes before it.
    pub opens_paragraph: bool,
    /// Its content words, as positions in [`Window::targets`].
    pub targets: Range<usize>,
    /// Its places in [`Window::terms`].
    pub terms: Range<usize>,
}

/// The content words of a passage, with their candidate senses.
#[derive(Debug, Default)]
pub struct Window {
    /// The weights and rivals of given tokens.
    pub(crate) emphasis: Emphasis,
    /// The sentences, in order.
    pub sentences: Vec<SentenceSpan>,
    /// The content words, in order.
    pub targets: Vec<Target>,
    /// Every target's candidates, end to end. A method gives each a score.
    pub senses: Vec<SenseId>,
    /// Every token, if the method needs them.
    pub terms: Vec<Term>,
}

impl Window {
    pub(crate) fn clear(&mut self) {
        self.emphasis.weights.clear();
        self.emphasis.rivals.clear();
        self.sentences.clear();
        self.targets.clear();
        self.senses.clear();
        self.terms.clear();
    }
}
