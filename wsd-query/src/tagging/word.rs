//! The result of tagging.

use std::fmt;
use std::ops::Range;

use crate::index::Index;
use crate::lexicon::SenseId;
use crate::memory::prefetch;
use crate::method::{Choices, merit};
use crate::text::Window;
use crate::{Pos, Sense, Synset};

#[derive(Debug, Clone)]
struct Answer {
    span: Range<usize>,
    sentence: usize,
    token: Option<usize>,
    candidates: Range<usize>,
    chosen: (SenseId, f32),
    rank: u32,
}

/// The answers for one call, kept by the worker.
#[derive(Debug, Default)]
pub(crate) struct Answers {
    answers: Vec<Answer>,
    candidates: Vec<(SenseId, f32)>,
}

impl Answers {
    pub fn clear(&mut self) {
        self.answers.clear();
        self.candidates.clear();
    }

    /// Takes the `top` best senses that reach `min_score` and are admitted, of each word or of the one that has the byte `only`.
    pub fn extend(
        &mut self,
        window: &Window,
        choices: &Choices,
        only: Option<usize>,
        top: u32,
        min_score: f32,
        admits: impl Fn(SenseId) -> bool,
    ) {
        for word in choices.words.iter().filter(|word| only.is_none_or(|byte| word.reading.has_byte(byte))) {
            let first = self.candidates.len();
            let places = choices.candidates[word.candidates.clone()].iter();
            self.candidates.extend(places.map(|&place| (window.senses[place], choices.scores[place])));
            let order = |&(sense, score): &(SenseId, f32)| merit(sense, score);
            let mut ceiling = None;
            for rank in 1..=top {
                let left = self.candidates[first..]
                    .iter()
                    .copied()
                    .filter(|own| ceiling.is_none_or(|ceiling| order(own) < ceiling));
                let Some(chosen) = left.max_by_key(order).filter(|chosen| chosen.1 >= min_score) else {
                    break;
                };
                ceiling = Some(order(&chosen));
                if !admits(chosen.0) {
                    continue;
                }
                self.answers.push(Answer {
                    span: word.reading.span.clone(),
                    sentence: window.sentences[word.sentence].number,
                    token: word.reading.token,
                    candidates: first..self.candidates.len(),
                    chosen,
                    rank,
                });
            }
        }
    }

    pub fn words<'a>(&'a self, index: &'a Index<'a>) -> Words<'a> {
        Words { index, answers: self.answers.iter(), candidates: &self.candidates }
    }
}

/// The tagged words of a text, in order.
#[derive(Clone)]
pub struct Words<'a> {
    index: &'a Index<'a>,
    answers: std::slice::Iter<'a, Answer>,
    candidates: &'a [(SenseId, f32)],
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    #[inline]
    fn next(&mut self) -> Option<Word<'a>> {
        let answer = self.answers.next()?;
        self.prefetch();
        Some(Word { index: self.index, answer, candidates: &self.candidates[answer.candidates.clone()] })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.answers.size_hint()
    }
}

impl Words<'_> {
    /// Nearly every caller reads a sense's key or definition, which lie up to three cache misses away.
    #[inline]
    fn prefetch(&self) {
        let (senses, synsets) = (self.index.senses, self.index.synsets);
        let ahead = |words: usize| self.answers.as_slice().get(words).map(|answer| answer.chosen.0);
        if let Some(SenseId(sense)) = ahead(5) {
            senses.keys.prefetch_bounds(sense as usize);
            prefetch(&senses.synsets, sense as usize);
        }
        if let Some(sense) = ahead(3) {
            let synset = self.index.synset_of(sense).0 as usize;
            senses.keys.prefetch(sense.0 as usize, 1);
            synsets.glosses.prefetch_bounds(synset);
            prefetch(&synsets.definition_lengths, synset);
        }
        if let Some(sense) = ahead(1) {
            synsets.glosses.prefetch(self.index.synset_of(sense).0 as usize, 2);
        }
    }
}

impl ExactSizeIterator for Words<'_> {}

impl fmt::Debug for Words<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}

/// A word or multiword entry of a text, with the sense chosen for it.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    index: &'a Index<'a>,
    answer: &'a Answer,
    candidates: &'a [(SenseId, f32)],
}

impl<'a> Word<'a> {
    /// Its bytes in the document.
    #[inline]
    pub fn span(self) -> Range<usize> {
        self.answer.span.clone()
    }

    /// The number of its sentence in the document, from 0.
    #[inline]
    pub fn sentence(self) -> usize {
        self.answer.sentence
    }

    /// The number of its token in the document, from 0, if the caller gave the tokens.
    #[inline]
    pub fn token(self) -> Option<usize> {
        self.answer.token
    }

    /// Its lemma, in lower case with underscores for spaces.
    #[inline]
    pub fn lemma(self) -> &'a str {
        self.sense().lemma()
    }

    /// Its part of speech.
    #[inline]
    pub fn pos(self) -> Pos {
        self.sense().pos()
    }

    /// The chosen sense.
    #[inline]
    pub fn sense(self) -> Sense<'a> {
        self.index.sense(self.answer.chosen.0)
    }

    /// The chosen sense's synset.
    #[inline]
    pub fn synset(self) -> Synset<'a> {
        self.sense().synset()
    }

    /// The chosen sense's score, from 0 to 1. For `neural` and `hybrid` it is the probability that the whole
    /// answer is right: the span, the lemma, the part of speech and the sense.
    #[inline]
    pub fn score(self) -> f32 {
        self.answer.chosen.1
    }

    /// The sense's place among the word's best, from 1. It is 1 unless [`Options::top`](crate::Options::top)
    /// asks for more, and then the word comes once for each.
    #[inline]
    pub fn rank(self) -> u32 {
        self.answer.rank
    }

    /// Every sense that was considered, with its score: reading by reading, each in WordNet's order.
    pub fn candidates(self) -> impl ExactSizeIterator<Item = (Sense<'a>, f32)> {
        self.candidates.iter().map(move |&(sense, score)| (self.index.sense(sense), score))
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Word({:?}, {}, {:.3})", self.span(), self.sense(), self.score())
    }
}
