//! Answering the command line's one query, or each row of a file.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use wsd_host::dictionary::Miss;
use wsd_host::escape::{json_line, push_harmless};
use wsd_query::{Engine, Pos};

use super::Format;
use super::rows::answer_rows;
use crate::input::{BAD_BYTE, EncodingArg, Input, UNDECODABLE};
use crate::options::PosParser;
use crate::output::print;

/// A batch with more misses is running text, not a list with typing errors.
const ADVISED_MISSES: u64 = 20;

#[derive(clap::Args)]
pub struct QueryArgs {
    /// Only this part of speech; Universal and Penn tags, such as NOUN, do too
    #[arg(short, long, value_parser = PosParser)]
    pub pos: Option<Pos>,

    /// Answer each line of this file, or of standard input for -
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,

    #[command(flatten)]
    encoding: EncodingArg,

    /// Mark a row whose bytes are not text and go on, as after a word that is not found
    #[arg(long)]
    keep_going: bool,
}

/// Where the answer to one query goes.
pub struct Reply<'a> {
    pub out: &'a mut String,
    /// Whether the query is one of a batch.
    pub is_row: bool,
    query: Query<'a>,
}

/// What opens each JSON object.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
enum Query<'a> {
    Word { query: &'a str },
    Pair { a: &'a str, b: &'a str },
}

impl Reply<'_> {
    pub fn json(&mut self, record: impl Serialize) {
        #[derive(Serialize)]
        struct Line<'a, T> {
            #[serde(flatten)]
            query: Query<'a>,
            #[serde(flatten)]
            record: T,
        }
        self.out.push_str(&json_line(&Line { query: self.query, record }));
    }

    /// One item a line, or all in one row of a batch.
    pub fn list(&mut self, items: &[&str]) {
        for (place, item) in (1..).zip(items) {
            push_harmless(self.out, item);
            self.out.push(if self.is_row && place < items.len() { '\t' } else { '\n' });
        }
    }
}

impl QueryArgs {
    /// The arguments together are one phrase.
    pub fn answer_words(
        &self,
        engine: &Engine,
        words: &[String],
        format: Format,
        mut answer: impl FnMut(&str, &mut Reply) -> Result<(), Miss>,
    ) -> Result<()> {
        self.answer(
            engine,
            &[words.join(" ")],
            format,
            |[query]| Query::Word { query },
            |[word], reply| answer(word, reply),
        )
    }

    pub fn answer_pairs(
        &self,
        engine: &Engine,
        pair: &[String],
        format: Format,
        answer: impl FnMut([&str; 2], &mut Reply) -> Result<(), Miss>,
    ) -> Result<()> {
        self.answer(engine, pair, format, |[a, b]| Query::Pair { a, b }, answer)
    }

    fn answer<const N: usize>(
        &self,
        engine: &Engine,
        arguments: &[String],
        format: Format,
        query: fn([&str; N]) -> Query,
        mut answer: impl FnMut([&str; N], &mut Reply) -> Result<(), Miss>,
    ) -> Result<()> {
        let Some(path) = &self.input else {
            if self.encoding.is_given() || self.keep_going {
                return Err(crate::usage("--encoding and --keep-going apply to --input; leave them out"));
            }
            let cells = std::array::from_fn(|place| arguments[place].as_str());
            let mut out = String::new();
            answer(cells, &mut Reply { out: &mut out, is_row: false, query: query(cells) })
                .map_err(|miss| miss.with_advice(engine))?;
            return Ok(print(out.as_bytes())?);
        };
        let input = Input::open(path, &self.encoding)?.marking_bad_bytes(self.keep_going);
        let mut misses = 0;
        answer_rows(engine, input, |cells, flaw, out| {
            let mut reply = Reply { out, is_row: true, query: query(cells) };
            let is_bad = self.keep_going && cells.iter().any(|cell| cell.contains(BAD_BYTE));
            let outcome = match is_bad.then_some(UNDECODABLE).or(flaw) {
                Some(flaw) => Err(Miss::bad_input(flaw)),
                None => answer(cells, &mut reply),
            };
            let advised = |miss: Miss| {
                misses += 1;
                if misses <= ADVISED_MISSES { miss.with_advice(engine) } else { miss }
            };
            outcome.map_err(advised).inspect_err(|miss| match format {
                Format::Pretty => reply.list(&[miss.error]),
                Format::Jsonl => reply.json(miss),
            })
        })
    }
}
