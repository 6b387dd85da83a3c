//! The table of a word's fields, from which JSON, TSV, Python's columns, Spark's schema and OpenAPI are made.
//!
//! The document's id is not among them: each interface has its own kind, and puts it first.

use std::range::Range;

use wsd_query::{CodePoints, Options, Sense, Word};

/// What tagging says about one use of a word, apart from its spelling and sense.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Occurrence {
    /// The number of its sentence in the document, from 0.
    pub sentence: usize,
    /// The number of its token in the document, from 0, if the tokens were given.
    pub token: Option<usize>,
    /// Its code points in the document.
    pub span: Range<usize>,
    /// The sense's score.
    pub score: f32,
    /// The sense's place among the word's best, from 1.
    pub rank: u32,
}

/// All that a word's fields are read from.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// Its place and score.
    pub occurrence: Occurrence,
    /// The word as written.
    pub text: &'a str,
    /// The chosen sense.
    pub sense: Sense<'a>,
}

impl<'a> Row<'a> {
    /// The row of a word that is written as `text`. `code_points` follows the word's document.
    #[inline]
    pub fn new(word: Word<'a>, text: &'a str, code_points: &mut CodePoints) -> Self {
        let occurrence = Occurrence {
            sentence: word.sentence(),
            token: word.token(),
            span: code_points.span(word.span()).into(),
            score: word.score(),
            rank: word.rank(),
        };
        Self { occurrence, text, sense: word.sense() }
    }
}

/// A field's type, and how it is read.
#[derive(Clone, Copy)]
pub enum Reader {
    /// A whole number, 0 or more.
    Integer(fn(&Row) -> usize),
    /// A number from 0 to 1.
    Score(fn(&Row) -> f32),
    /// A string.
    Text(for<'a> fn(&Row<'a>) -> &'a str),
}

/// When a field is given without being asked for by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    /// For every word.
    Always,
    /// If the option `top` is set, to any value.
    WithTop,
    /// If the caller needs to match words to its own tokens.
    WithTokens,
}

/// One column of the table.
pub struct Field {
    /// Its name in every interface.
    pub name: &'static str,
    /// What it holds, in a line.
    pub about: &'static str,
    /// When it is given.
    pub shown: Shown,
    /// Its type and value.
    pub reader: Reader,
    /// `,"name":`, so that a writer appends it in one step.
    pub(crate) json_key: &'static str,
}

macro_rules! field {
    ($name:literal, $shown:ident, $about:literal, $type:ident($read:expr)) => {
        Field {
            name: $name,
            about: $about,
            shown: Shown::$shown,
            reader: Reader::$type($read),
            json_key: concat!(",\"", $name, "\":"),
        }
    };
}

/// Every field, in the order of output.
pub static FIELDS: &[Field] = &[
    field!("sentence", Always, "Its sentence's number, from 0", Integer(|row| row.occurrence.sentence)),
    field!("start", Always, "Its first code point", Integer(|row| row.occurrence.span.start)),
    field!("end", Always, "The code point after its last", Integer(|row| row.occurrence.span.end)),
    field!("text", Always, "The word as written", Text(|row| row.text)),
    field!("lemma", Always, "The dictionary's entry", Text(|row| row.sense.lemma())),
    field!("pos", Always, "The part of speech: n, v, a or r", Text(|row| row.sense.pos().name())),
    field!("sense_key", Always, "Such as bank%1:14:00::", Text(|row| row.sense.key())),
    field!("synset", Always, "Such as 08420278-n", Text(|row| row.sense.synset().id())),
    field!("sense_number", Always, "Among the lemma's senses", Integer(|row| row.sense.number() as usize)),
    field!("supersense", Always, "The lexicographer file", Text(|row| row.sense.synset().supersense())),
    field!("score", Always, "From 0 to 1", Score(|row| row.occurrence.score)),
    field!("definition", Always, "The sense's definition", Text(|row| row.sense.synset().definition())),
    field!("rank", WithTop, "Its place among the best senses", Integer(|row| row.occurrence.rank as usize)),
    field!("token", WithTokens, "Its token's number", Integer(|row| row.occurrence.token.unwrap_or(0))),
];

/// Which of the fields an answer has.
#[derive(Debug, Clone, Copy)]
pub struct Selection {
    has_top: bool,
    has_tokens: bool,
}

impl Selection {
    /// The fields of words that are tagged with these options.
    pub fn of(options: &Options) -> Self {
        Self { has_top: options.top.is_some(), has_tokens: false }
    }

    /// Adds the fields that only given tokens have.
    pub fn with_tokens(self) -> Self {
        Self { has_tokens: true, ..self }
    }

    /// The fields, in the order of output.
    #[inline]
    pub fn fields(self) -> impl Iterator<Item = &'static Field> {
        FIELDS.iter().filter(move |field| match field.shown {
            Shown::Always => true,
            Shown::WithTop => self.has_top,
            Shown::WithTokens => self.has_tokens,
        })
    }
}
