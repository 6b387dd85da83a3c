//! Cuts documents of any size into passages of bounded size.
//!
//! Cuts depend on the content alone, so passages can be tagged on any number of threads with one result.

use std::ops::Range;

use super::boundaries::{LOOK_AHEAD, first_sentence};
use crate::index::Index;
use crate::lexicon::{MAX_SENSES, SenseId};
use crate::{Class, Sense};

/// A passage ends at the first sentence end past this size.
pub(crate) const PASSAGE_BYTES: usize = 64 * 1024;
/// How much of the text on each side goes with a passage as context.
const MARGIN_BYTES: usize = 4 * 1024;
/// A given sentence with more tokens is taken as several.
const MAX_SENTENCE_TOKENS: usize = 512;
/// Keeps sums of weighted scores finite.
const MAX_WEIGHT: f32 = 1e9;

/// A token from the caller's own tokeniser or tagger.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Token<'a> {
    /// The token as written.
    pub text: &'a str,
    /// Its lemma. Without one, or with one that WordNet lacks, the engine lemmatises the text.
    pub lemma: Option<&'a str>,
    /// Its class. The engine tags tokens that are [`Class::Untagged`].
    pub class: Class,
    /// Its sense, if the caller knows it. That sense then informs its neighbours.
    pub pinned: Option<Sense<'a>>,
    /// Whether it only informs its neighbours, and gets no answer itself.
    pub context_only: bool,
    /// Whether a space follows it in the document's text.
    pub space_after: bool,
    /// How much it counts as context, for [methods that weigh it](crate::Method::weighs_context). From 0 to 1e9.
    pub weight: f32,
    /// Whether its pinned sense is one more candidate for the last word before it, and no word of its own.
    ///
    /// Its weight then multiplies that candidate's score. A pinned token with rivals has only those senses.
    pub is_rival: bool,
}

impl<'a> Token<'a> {
    /// An untagged token with a space after it.
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            lemma: None,
            class: Class::Untagged,
            pinned: None,
            context_only: false,
            space_after: true,
            weight: 1.0,
            is_rival: false,
        }
    }
}

/// A [`Token`] whose strings are in a [`Excerpt`].
#[derive(Debug, Clone)]
pub(crate) struct Given {
    pub span: Range<usize>,
    pub lemma: Range<usize>,
    pub class: Class,
    pub pinned: Option<Pin>,
    pub context_only: bool,
    pub weight: f32,
    pub is_rival: bool,
}

/// A token's pinned sense. Its key takes the place of the token's lemma, for the sake of any other index.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pin {
    sense: SenseId,
    /// The identity of the index that has it under that number.
    index: u64,
}

/// A place between two sentences, counted from the document's start.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Mark {
    pub byte: usize,
    pub sentence: usize,
    pub token: usize,
    lemma_byte: usize,
}

/// Consecutive sentences of a document. Positions are the document's, and the first mark is the origin.
#[derive(Debug, Clone, Default)]
pub(crate) struct Excerpt {
    text: String,
    lemmas: String,
    given: Vec<Given>,
    pub marks: Vec<Mark>,
}

impl Excerpt {
    fn origin(&self) -> Mark {
        self.marks.first().copied().unwrap_or_default()
    }

    pub fn text(&self, span: Range<usize>) -> &str {
        let origin = self.origin().byte;
        &self.text[span.start - origin..span.end - origin]
    }

    pub fn lemma(&self, span: Range<usize>) -> &str {
        let origin = self.origin().lemma_byte;
        &self.lemmas[span.start - origin..span.end - origin]
    }

    pub fn given(&self, tokens: Range<usize>) -> &[Given] {
        let origin = self.origin().token;
        &self.given[tokens.start - origin..tokens.end - origin]
    }

    /// The sense that a token is pinned to, if it is pinned and this index has that sense.
    pub fn pinned(&self, index: &Index, token: &Given) -> Option<SenseId> {
        let pin = token.pinned?;
        if pin.index == index.identity {
            Some(pin.sense)
        } else {
            index.sense_with_key(self.lemma(token.lemma.clone()))
        }
    }

    /// The key of a pinned sense that this index lacks.
    pub fn stray_pin(&self, index: &Index) -> Option<&str> {
        let stray =
            self.given.iter().find(|token| token.pinned.is_some() && self.pinned(index, token).is_none());
        stray.map(|token| self.lemma(token.lemma.clone()))
    }

    /// Whether it has text but no given tokens.
    pub fn is_raw_text(&self) -> bool {
        self.given.is_empty() && !self.text.is_empty()
    }

    fn clear(&mut self) {
        self.text.clear();
        self.lemmas.clear();
        self.given.clear();
        self.marks.clear();
    }

    fn copy_from(&mut self, source: &Self, first: usize, last: usize) {
        let (start, end) = (source.marks[first], source.marks[last]);
        self.clear();
        self.text.push_str(source.text(start.byte..end.byte));
        self.lemmas.push_str(source.lemma(start.lemma_byte..end.lemma_byte));
        self.given.extend_from_slice(source.given(start.token..end.token));
        self.marks.extend_from_slice(&source.marks[first..=last]);
    }

    fn drop_before(&mut self, first: usize) {
        let (old, new) = (self.origin(), self.marks[first]);
        self.text.drain(..new.byte - old.byte);
        self.lemmas.drain(..new.lemma_byte - old.lemma_byte);
        self.given.drain(..new.token - old.token);
        self.marks.drain(..first);
    }
}

/// A part of a document with the context around it: one unit of work for a [`Worker`](crate::Worker).
#[derive(Debug, Clone, Default)]
pub struct Passage {
    pub(crate) excerpt: Excerpt,
    /// The sentences to tag, as positions in the excerpt's marks.
    pub(crate) focus: Range<usize>,
}

impl Passage {
    fn bounds(&self) -> [Mark; 2] {
        [self.focus.start, self.focus.end]
            .map(|mark| self.excerpt.marks.get(mark).copied().unwrap_or_default())
    }

    /// The sentences within a margin of those to tag.
    pub(crate) fn with_margins(&self) -> Range<usize> {
        let (marks, [start, end]) = (&self.excerpt.marks, self.bounds());
        let first = marks.partition_point(|mark| size(mark) + MARGIN_BYTES <= size(&start)).saturating_sub(1);
        first
            ..marks
                .partition_point(|mark| size(mark) < size(&end) + MARGIN_BYTES)
                .min(marks.len().saturating_sub(1))
    }

    /// Leaves only the sentence that has this byte to tag, if it is one of those.
    pub(crate) fn narrow_to(&mut self, byte: usize) -> bool {
        let sentence = self.excerpt.marks.partition_point(|mark| mark.byte <= byte).wrapping_sub(1);
        let found = self.focus.contains(&sentence);
        self.focus = if found { sentence..sentence + 1 } else { 0..0 };
        found
    }

    /// The text to tag. The texts of a document's passages make up the document.
    pub fn text(&self) -> &str {
        let [start, end] = self.bounds();
        self.excerpt.text(start.byte..end.byte)
    }

    /// The byte of the document at which the text starts.
    pub fn offset(&self) -> usize {
        self.bounds()[0].byte
    }

    /// The numbers in the document of the given tokens in the text.
    pub fn tokens(&self) -> Range<usize> {
        let [start, end] = self.bounds();
        start.token..end.token
    }
}

/// Cuts one document after another into [`Passage`]s, for streaming or for several threads.
///
/// Push a document in pieces of any size, and take the passages that are ready after each. Call
/// [`Splitter::finish`] at its end and take the rest. A document is either all text or all tokens.
#[derive(Debug, Clone, Default)]
pub struct Splitter {
    pending: Excerpt,
    /// The mark at which the next passage starts.
    next: usize,
    finished: bool,
    space_due: bool,
}

impl Splitter {
    /// A splitter that is ready for a document.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds raw text to the document.
    pub fn push_text(&mut self, text: &str) {
        self.pending.text.push_str(text);
    }

    /// Adds a sentence of tokens to the document, whose text is then the tokens and their spaces.
    pub fn push_sentence<'a>(&mut self, tokens: impl IntoIterator<Item = Token<'a>>) {
        let mut mark = self.last_mark();
        let origin = self.pending.origin().byte;
        let mut tokens = tokens.into_iter().peekable();
        while tokens.peek().is_some() {
            let limit = mark.token + MAX_SENTENCE_TOKENS;
            // Rivals stay with their word, as far as it can have so many.
            let fits =
                |token: &Token, number| number < limit + if token.is_rival { MAX_SENSES as usize } else { 0 };
            while let Some(token) = tokens.next_if(|token| fits(token, mark.token)) {
                if std::mem::replace(&mut self.space_due, token.space_after) {
                    self.pending.text.push(' ');
                }
                let start = origin + self.pending.text.len();
                let lemma = token.pinned.map(Sense::key).or(token.lemma).unwrap_or_default();
                self.pending.text.push_str(token.text);
                self.pending.lemmas.push_str(lemma);
                self.pending.given.push(Given {
                    span: start..start + token.text.len(),
                    lemma: mark.lemma_byte..mark.lemma_byte + lemma.len(),
                    class: token.class,
                    pinned: token
                        .pinned
                        .map(|sense| Pin { sense: sense.listed().id, index: sense.index.identity }),
                    context_only: token.context_only,
                    weight: if token.weight > 0.0 { token.weight.min(MAX_WEIGHT) } else { 0.0 },
                    is_rival: token.is_rival && token.pinned.is_some(),
                });
                mark.byte = start + token.text.len();
                mark.lemma_byte += lemma.len();
                mark.token += 1;
            }
            mark.sentence += 1;
            self.pending.marks.push(mark);
        }
    }

    /// Ends the document.
    pub fn finish(&mut self) {
        self.finished = true;
    }

    /// Fills `passage` with the next one, if its look-ahead is in.
    ///
    /// After [`Splitter::finish`], `false` means that the splitter is ready for another document.
    pub fn next_passage(&mut self, passage: &mut Passage) -> bool {
        self.last_mark();
        let Some(end) = self.mark_past(self.next, PASSAGE_BYTES) else { return false };
        let Some(last) = self.mark_past(end, MARGIN_BYTES) else { return false };
        if end == self.next {
            self.reset();
            return false;
        }
        let first = self.margin_before(self.next);
        passage.excerpt.copy_from(&self.pending, first, last);
        passage.focus = self.next - first..end - first;
        self.next = end;

        // Dropping only when it frees half keeps the copying linear, however much was pushed at once.
        let first = self.margin_before(end);
        if self.pending.marks[first].byte - self.pending.origin().byte > self.pending.text.len() / 2 {
            self.pending.drop_before(first);
            self.next -= first;
        }
        true
    }

    /// Abandons the document.
    pub fn reset(&mut self) {
        self.pending.clear();
        (self.next, self.finished, self.space_due) = (0, false, false);
    }

    fn last_mark(&mut self) -> Mark {
        if self.pending.marks.is_empty() {
            self.pending.marks.push(Mark::default());
        }
        self.pending.marks[self.pending.marks.len() - 1]
    }

    fn margin_before(&self, mark: usize) -> usize {
        let marks = &self.pending.marks[..=mark];
        marks.partition_point(|earlier| size(earlier) + MARGIN_BYTES <= size(&marks[mark])).saturating_sub(1)
    }

    /// The first mark that is `distance` past `from`, or the document's last. `None` until that is known.
    fn mark_past(&mut self, from: usize, distance: usize) -> Option<usize> {
        let wanted = size(&self.pending.marks[from]) + distance;
        while size(&self.last_mark()) < wanted {
            let mut mark = self.last_mark();
            let rest = &self.pending.text[mark.byte - self.pending.origin().byte..];
            if rest.is_empty() && self.finished {
                return Some(self.pending.marks.len() - 1);
            }
            if rest.len() < LOOK_AHEAD && !self.finished {
                return None;
            }
            let sentence = &rest[..first_sentence(rest)];
            mark.byte += sentence.len();
            mark.sentence += usize::from(!sentence.trim_start().is_empty());
            self.pending.marks.push(mark);
        }
        Some(self.pending.marks.partition_point(|mark| size(mark) < wanted))
    }
}

/// Given tokens count too, so that a run of empty ones is bounded.
fn size(mark: &Mark) -> usize {
    mark.byte + mark.token
}
