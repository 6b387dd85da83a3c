//! What the front end hands to a method: a bounded window of a document.

use std::ops::Range;

use super::summary::Summary;
use super::terms::Term;
use crate::lexicon::{SenseId, WordId};

/// What a reading competes with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// One token as one word. It competes with the token's other lemmas, and with no sense.
    Literal,
    /// Several tokens as one word. It competes with their literal readings.
    Entry,
}

/// One way to take some tokens: as a word that WordNet lists.
#[derive(Debug, Clone)]
pub struct Reading {
    /// Its lemma and part of speech.
    pub word: WordId,
    /// Its candidates, as positions in [`Window::senses`]. Never empty.
    pub senses: Range<usize>,
    /// Its bytes in the document. Of a phrasal verb with its object inside, only the verb's.
    pub span: Range<usize>,
    /// The bytes of such a verb's particle; else empty.
    pub particle: Range<usize>,
    /// Its first and last token, counted in the window.
    pub tokens: [usize; 2],
    /// Its number in the document, if the caller gave the tokens.
    pub token: Option<usize>,
    /// Whether the caller wants its sense; otherwise it is only context.
    pub wanted: bool,
    /// What it competes with.
    pub role: Role,
    /// The front end's probability that it is meant, or `None` if the caller has settled that.
    pub odds: Option<f32>,
    /// The place in [`Window::targets`] of the word that has its first token, or else of the next word.
    pub place: usize,
    /// The place in [`Window::terms`] of its first token.
    pub term: usize,
}

impl Reading {
    /// Whether a method has anything to decide.
    #[inline]
    pub fn has_choice(&self) -> bool {
        self.wanted && self.senses.len() > 1
    }

    /// Whether any of these bytes of the document is one of its own.
    pub fn touches(&self, bytes: &Range<usize>) -> bool {
        [&self.span, &self.particle].iter().any(|own| own.start < bytes.end && bytes.start < own.end)
    }

    /// Whether that byte is.
    pub fn has_byte(&self, byte: usize) -> bool {
        self.span.contains(&byte) || self.particle.contains(&byte)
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
    /// Its places in [`Window::targets`].
    pub targets: Range<usize>,
    /// Its places in [`Window::readings`].
    pub readings: Range<usize>,
    /// Its places in [`Window::terms`].
    pub terms: Range<usize>,
}

/// The content words of a passage, with their candidate senses.
#[derive(Debug, Default, Clone)]
pub struct Window {
    /// The weights and rivals of given tokens.
    pub(crate) emphasis: Emphasis,
    /// The sentences, in order.
    pub sentences: Vec<SentenceSpan>,
    /// The readings that the front end likes best, in order and not overlapping. They are each other's context.
    pub targets: Vec<Reading>,
    /// For a method that chooses among them: every wanted reading, by first token and then longest first.
    pub readings: Vec<Reading>,
    /// Every reading's candidates, end to end. A method gives each a score.
    pub senses: Vec<SenseId>,
    /// The tokens of the wanted sentences, if the method needs them.
    pub terms: Vec<Term>,
    /// How many tokens the sentences have.
    pub token_count: usize,
    /// One for each of those, if the method needs them.
    pub summaries: Vec<Summary>,
    /// Their look-up keys, end to end.
    pub keys: String,
    /// Makes this a *variant* of the window that was last tagged, in which these tokens count as unknown words.
    /// They are gone from the targets and readings, but their summaries stay, for whoever reads those to pass over.
    /// A method may keep work from one variant for the next.
    pub(crate) left_out: Option<Range<usize>>,
}

impl Window {
    pub(crate) fn clear(&mut self) {
        self.emphasis.weights.clear();
        self.emphasis.rivals.clear();
        self.sentences.clear();
        self.targets.clear();
        self.readings.clear();
        self.senses.clear();
        self.terms.clear();
        self.token_count = 0;
        self.summaries.clear();
        self.keys.clear();
    }

    /// The place of the target that has a reading's first token.
    #[inline]
    pub fn target_over(&self, reading: &Reading) -> Option<usize> {
        self.targets
            .get(reading.place)
            .filter(|target| target.tokens[0] <= reading.tokens[0])
            .map(|_| reading.place)
    }
}
