//! The unit of work that a thread takes: some passages, and room for their output.

use std::ops::Range;
use std::sync::Arc;

use wsd_corpus::Sentence;
use wsd_host::escape::push_json;
use wsd_query::Passage;

/// A document's id or one of its kept fields, as the input gave it.
#[derive(Default, Clone, PartialEq, Eq, Hash)]
pub struct Value {
    pub text: String,
    /// Whether it is JSON other than a string, such as a number, which is answered as that.
    pub is_json: bool,
}

impl Value {
    pub fn push_json(&self, out: &mut String) {
        if self.is_json { out.push_str(&self.text) } else { push_json(out, &self.text) }
    }

    pub fn as_cell(&self) -> &str {
        if self.is_json && self.text == "null" { "" } else { &self.text }
    }
}

/// A sentence of pre-tagged input.
#[derive(Clone)]
pub struct GivenSentence {
    pub sentence: Arc<Sentence>,
    /// The document-wide numbers of its tokens.
    pub tokens: Range<usize>,
}

/// A passage and all that a writer needs to know of its place.
#[derive(Default)]
pub struct Piece {
    pub passage: Passage,
    /// Its place among all the input's pieces.
    pub number: u64,
    pub document: Value,
    pub kept: Vec<Value>,
    /// Code points, or the other unit of spans, in the document before the passage.
    pub first_char: usize,
    pub ends_document: bool,
    /// The document's last character up to the passage's end.
    pub last_char: Option<char>,
    /// The sentences that it overlaps, for pre-tagged input.
    pub given: Vec<GivenSentence>,
}

impl Piece {
    /// The given token that has a document-wide number.
    pub fn token(&self, number: usize) -> Option<wsd_corpus::Token<'_>> {
        let given = self.given.get(self.given.partition_point(|given| given.tokens.end <= number))?;
        Some(given.sentence.token(number.checked_sub(given.tokens.start)?))
    }

    /// The text at a range of the document's bytes.
    pub fn text_at(&self, span: Range<usize>) -> &str {
        let offset = self.passage.offset();
        &self.passage.text()[span.start - offset..span.end - offset]
    }

    /// The passage's range of the document's bytes.
    pub fn span(&self) -> Range<usize> {
        self.passage.offset()..self.passage.offset() + self.passage.text().len()
    }
}

/// Jobs are reused, so the pieces past `length` are spare.
#[derive(Default)]
pub struct Job {
    pieces: Vec<Piece>,
    length: usize,
    weight: usize,
    pub output: String,
}

impl Job {
    /// Enough bytes of text to dwarf the cost of handing them to a thread.
    pub const FULL_BYTES: usize = 16 << 10;
    /// What a piece weighs beside its text, so that empty records fill a job too.
    const PIECE_WEIGHT: usize = 32;
    /// A spare piece keeps its buffers only if they are small: any slot may get a long passage in time.
    const SPARE_BYTES: usize = 1 << 10;

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces[..self.length]
    }

    pub fn last_mut(&mut self) -> Option<&mut Piece> {
        self.pieces[..self.length].last_mut()
    }

    pub fn weight(&self) -> usize {
        self.weight
    }

    /// The piece to fill next.
    pub fn spare(&mut self) -> &mut Piece {
        if self.length == self.pieces.len() {
            self.pieces.push(Piece::default());
        }
        &mut self.pieces[self.length]
    }

    /// Makes the spare piece a part of the job.
    pub fn keep_spare(&mut self) {
        self.weight += Self::PIECE_WEIGHT + self.spare().passage.text().len();
        self.length += 1;
    }

    pub fn clear(&mut self) {
        for piece in &mut self.pieces[..self.length] {
            piece.given.clear();
            if piece.passage.text().len() > Self::SPARE_BYTES {
                *piece = Piece::default();
            }
        }
        self.output.clear();
        (self.length, self.weight) = (0, 0);
    }
}
