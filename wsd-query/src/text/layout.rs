//! Where a passage's sentences and tokens lie, for callers that print the untagged text too.

use std::ops::Range;

use super::Passage;
use super::tokens::each_token;

impl Passage {
    /// Each sentence's number and its bytes in the document, with the white space around it.
    /// Together they cover [`Passage::text`]; a stretch of white space alone has the next one's number.
    pub fn sentences(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let marks = self.excerpt.marks.get(self.focus.start..=self.focus.end).unwrap_or_default();
        marks.array_windows().map(|[start, end]| (start.sentence, start.byte..end.byte))
    }

    /// Visits the document bytes of each token in one of the [sentences](Passage::sentences) of raw text.
    ///
    /// # Panics
    ///
    /// If `sentence` is not a part of the passage's text.
    pub fn each_token(&self, sentence: Range<usize>, mut visit: impl FnMut(Range<usize>)) {
        let start = sentence.start;
        each_token(self.excerpt.text(sentence), |token| visit(start + token.start..start + token.end));
    }
}
