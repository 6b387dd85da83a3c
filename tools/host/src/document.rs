//! A text's words, copied out of the worker that found them.

use std::range::Range;

use wsd_query::{CodePoints, Engine, Sense, SenseHandle, Word};

use crate::fields::{Occurrence, Row};

/// Most words are shorter than this and have fewer senses, so a document's buffers seldom grow.
const ROOM_PER_WORD: usize = 8;

/// Tagged words that borrow nothing. They are read with the engine that tagged them.
#[derive(Debug, Default)]
pub struct Document {
    /// Its place in its batch.
    pub number: usize,
    words: Vec<StoredWord>,
    /// The words as written, end to end.
    spellings: String,
    candidates: Vec<(SenseHandle, f32)>,
}

#[derive(Debug)]
struct StoredWord {
    occurrence: Occurrence,
    sense: SenseHandle,
    spelling: Range<usize>,
    candidates: Range<usize>,
}

impl Document {
    /// Copies the words of `text`.
    pub fn new<'w>(number: usize, text: &'w str, words: impl Iterator<Item = Word<'w>>) -> Self {
        let count = words.size_hint().0;
        let mut document = Self {
            number,
            words: Vec::with_capacity(count),
            spellings: String::with_capacity(ROOM_PER_WORD * count),
            candidates: Vec::with_capacity(ROOM_PER_WORD * count),
        };
        let mut code_points = CodePoints::new(text);
        for word in words {
            document.push(Row::new(word, &text[word.span()], &mut code_points), word.candidates());
        }
        document
    }

    /// A document of one word, as a pickle restores it.
    pub fn of_word<'a>(number: usize, row: Row, candidates: Vec<(Sense<'a>, f32)>) -> Self {
        let mut document = Self { number, ..Self::default() };
        document.push(row, candidates.into_iter());
        document
    }

    fn push<'a>(&mut self, row: Row, candidates: impl Iterator<Item = (Sense<'a>, f32)>) {
        let first_byte = self.spellings.len();
        let first_candidate = self.candidates.len();
        self.spellings.push_str(row.text);
        self.candidates.extend(candidates.map(|(sense, score)| (sense.handle(), score)));
        self.words.push(StoredWord {
            occurrence: row.occurrence,
            sense: row.sense.handle(),
            spelling: (first_byte..self.spellings.len()).into(),
            candidates: (first_candidate..self.candidates.len()).into(),
        });
    }

    /// How many words it has.
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// The word at `place`.
    ///
    /// # Panics
    ///
    /// If it has no such word, or another engine tagged it.
    #[inline]
    pub fn row<'a>(&'a self, engine: &'a Engine, place: usize) -> Row<'a> {
        let word = &self.words[place];
        Row {
            occurrence: word.occurrence,
            text: &self.spellings[word.spelling],
            sense: own_sense(engine, word.sense),
        }
    }

    /// Every sense that was considered for the word at `place`, with its score. It panics as [`Self::row`] does.
    pub fn candidates<'a>(&self, engine: &'a Engine, place: usize) -> impl Iterator<Item = (Sense<'a>, f32)> {
        let candidates = &self.candidates[self.words[place].candidates];
        candidates.iter().map(|&(sense, score)| (own_sense(engine, sense), score))
    }
}

#[inline]
fn own_sense(engine: &Engine, sense: SenseHandle) -> Sense<'_> {
    engine.sense_at(sense).expect("a document is read with the engine that tagged it")
}
