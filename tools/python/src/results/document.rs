//! A text's words, copied out of the worker that found them.

use std::ops::Range;

use wsd_query::CodePoints;
use wsd_query::raw::lexicon::SenseId;

#[derive(Default)]
pub struct Document {
    /// Its place in its batch.
    pub number: usize,
    pub records: Vec<Record>,
    /// The words as written, end to end.
    pub spellings: String,
    pub candidates: Vec<(SenseId, f32)>,
}

pub struct Record {
    pub sentence: usize,
    pub token: Option<usize>,
    /// In code points.
    pub span: Range<usize>,
    pub spelling: Range<usize>,
    pub candidates: Range<usize>,
    pub sense: SenseId,
    pub score: f32,
    pub rank: u32,
}

impl Document {
    pub fn new<'w>(number: usize, text: &str, words: impl Iterator<Item = wsd_query::Word<'w>>) -> Self {
        let mut document = Self { number, ..Self::default() };
        let mut code_points = CodePoints::new(text);
        let count = words.size_hint().0;
        document.records.reserve(count);
        // Most words are shorter and have fewer senses, so these seldom grow.
        document.spellings.reserve(8 * count);
        document.candidates.reserve(8 * count);
        for word in words {
            let (first_byte, first_candidate) = (document.spellings.len(), document.candidates.len());
            document.spellings.push_str(&text[word.span()]);
            document.candidates.extend(word.candidates().map(|(sense, score)| (sense.handle(), score)));
            document.records.push(Record {
                sentence: word.sentence(),
                token: word.token(),
                span: code_points.span(word.span()),
                spelling: first_byte..document.spellings.len(),
                candidates: first_candidate..document.candidates.len(),
                sense: word.sense().handle(),
                score: word.score(),
                rank: word.rank(),
            });
        }
        document
    }

    pub fn spelling(&self, record: &Record) -> &str {
        &self.spellings[record.spelling.clone()]
    }
}
