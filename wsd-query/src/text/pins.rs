//! Senses that the caller has chosen.

use std::ops::Range;

use crate::index::Index;
use crate::lexicon::{SenseId, WordId};

/// The pins in force. A pinned word has one candidate, which then stands for it in its neighbours' contexts.
#[derive(Debug, Default)]
pub struct Pins {
    /// For every use of their words.
    pub words: Vec<SenseId>,
    /// For bytes of the document, in order and not overlapping.
    pub spans: Vec<(Range<usize>, SenseId)>,
}

impl Pins {
    /// The sense that every use of a word has.
    #[inline]
    pub fn of_word(&self, index: &Index, word: WordId) -> Option<SenseId> {
        self.words.iter().copied().find(|&sense| index.word_of(sense) == word)
    }

    /// The first pin that overlaps a span.
    #[inline]
    pub fn over(&self, span: Range<usize>) -> Option<&(Range<usize>, SenseId)> {
        self.spans
            .get(self.spans.partition_point(|pin| pin.0.end <= span.start))
            .filter(|pin| pin.0.start < span.end)
    }
}
