//! From Python's texts and tokens to tagged documents.

use std::num::NonZero;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyString, PyTuple};
use wsd_host::document::Document;
use wsd_host::input::{text_of_tokens, token};
use wsd_host::{Workbench, cores};
use wsd_query::{Class, Error, Options, Token};

use crate::arguments::{items, rows, text_or_missing};
use crate::error::from_engine;
use crate::index::Index;

/// How much text is read for each thread before it is tagged: about half a second's work.
const ROUND_BYTES: usize = 512 << 10;
/// Less text than this is not worth handing to a thread.
const LEAST_JOB_BYTES: usize = 2 << 10;
/// Enough that the threads of a round end at about the same time.
const JOBS_PER_THREAD: usize = 16;

/// Consecutive texts of a batch.
#[derive(Default)]
struct Texts {
    first_number: usize,
    texts: Vec<Option<PyBackedStr>>,
    bytes: usize,
}

impl Texts {
    fn push(&mut self, text: Option<PyBackedStr>) {
        self.bytes += text.as_deref().map_or(0, str::len);
        self.texts.push(text);
    }

    /// Runs of at least `bytes` each, as the first one's number and the texts. There is at least one.
    fn runs(&self, bytes: usize) -> Vec<(usize, &[Option<PyBackedStr>])> {
        let mut runs = Vec::new();
        let mut start = 0;
        let mut gathered = 0;
        for (place, text) in self.texts.iter().enumerate() {
            if gathered >= bytes {
                runs.push((self.first_number + start, &self.texts[start..place]));
                (start, gathered) = (place, 0);
            }
            gathered += text.as_deref().map_or(0, str::len);
        }
        runs.push((self.first_number + start, &self.texts[start..]));
        runs
    }
}

/// Tags each text as a document of its own.
pub fn batch(
    index: &Index,
    texts: &Bound<PyAny>,
    options: &Options,
    threads: Option<NonZero<usize>>,
) -> PyResult<Vec<Document>> {
    let mut documents = Vec::new();
    each_document(index, texts, options, threads, |_, document| {
        documents.push(document);
        Ok(())
    })?;
    Ok(documents)
}

/// Likewise, but hands over each text with its words, in order, and holds only a round's at a time.
pub fn each_document(
    index: &Index,
    texts: &Bound<PyAny>,
    options: &Options,
    threads: Option<NonZero<usize>>,
    mut take: impl FnMut(&str, Document) -> PyResult<()>,
) -> PyResult<()> {
    index.engine.check_raw_text().map_err(from_engine)?;
    let py = texts.py();
    let threads = threads.map_or_else(cores, NonZero::get);
    let mut pending = rows(texts, "a list of texts")?.enumerate().peekable();
    let mut done = 0;
    loop {
        let mut round = Texts { first_number: done, ..Texts::default() };
        while let Some((place, item)) = pending.next_if(|_| round.bytes / threads < ROUND_BYTES) {
            round.push(text_or_missing(&item?, format_args!("text {place}"))?);
        }
        let runs = round.runs((round.bytes / threads / JOBS_PER_THREAD).max(LEAST_JOB_BYTES));
        let threads = threads.min(runs.len());
        let documents = if threads == 1 {
            let tag_all = |bench: &mut Workbench| tag_run(bench, options, round.first_number, &round.texts);
            vec![index.run(py, index.effort(options, round.bytes), tag_all)?]
        } else {
            index.map(py, threads, runs, |bench, (first, run)| tag_run(bench, options, first, run))?
        };
        for (text, document) in round.texts.iter().zip(documents.into_iter().flatten()) {
            take(text.as_deref().unwrap_or_default(), document)?;
        }
        done += round.texts.len();
        if pending.peek().is_none() {
            return Ok(());
        }
        py.check_signals()?;
    }
}

fn tag_run(
    bench: &mut Workbench,
    options: &Options,
    first_number: usize,
    texts: &[Option<PyBackedStr>],
) -> Result<Vec<Document>, Error> {
    let worker = bench.worker(options)?;
    let texts = texts.iter().map(|text| text.as_deref().unwrap_or_default());
    (first_number..)
        .zip(texts)
        .map(|(number, text)| Ok(Document::new(number, text, worker.tag(text)?)))
        .collect()
}

struct GivenToken {
    text: PyBackedStr,
    tag: Option<PyBackedStr>,
    lemma: Option<PyBackedStr>,
}

impl GivenToken {
    fn read(item: &Bound<PyAny>) -> PyResult<Self> {
        if item.is_instance_of::<PyString>() {
            return Ok(Self { text: item.extract()?, tag: None, lemma: None });
        }
        let mut fields = item.extract::<Vec<Bound<PyAny>>>()?.into_iter();
        let mut next = |name| {
            let field = fields.next().map(|field| text_or_missing(&field, format_args!("a token's {name}")));
            field.transpose().map(Option::flatten)
        };
        match (next("text")?, next("tag")?, next("lemma")?, fields.next()) {
            (Some(text), tag, lemma, None) => Ok(Self { text, tag, lemma }),
            _ => Err(PyTypeError::new_err("a token is a str, (text, tag) or (text, tag, lemma)")),
        }
    }

    fn token(&self) -> Token<'_> {
        token(&self.text, self.tag.as_deref().unwrap_or_default(), self.lemma.as_deref().unwrap_or_default())
    }
}

/// Taken for a sentence, `("bank", "NN")` would be two words.
fn is_tagged_token(item: &Bound<PyAny>) -> bool {
    let is_tag =
        |tag: &str| tag.len() > 1 && tag == tag.to_uppercase() && Class::from_tag(tag).pos().is_some();
    item.is_instance_of::<PyTuple>()
        && GivenToken::read(item).is_ok_and(|token| token.tag.as_deref().is_some_and(is_tag))
}

/// Tags one document, whose text is the tokens with a space after each.
pub fn tokens(index: &Index, sentences: &Bound<PyAny>, options: &Options) -> PyResult<Document> {
    let read = |sentence: PyResult<Bound<PyAny>>| -> PyResult<Vec<_>> {
        let sentence = sentence?;
        if is_tagged_token(&sentence) {
            return Err(PyTypeError::new_err(
                "expected a list of sentences; put [ ] around the tokens of one",
            ));
        }
        let tokens = items(&sentence, "sentences that are lists of tokens")?;
        tokens.map(|token| GivenToken::read(&token?)).collect()
    };
    let given: Vec<_> = rows(sentences, "a list of sentences")?.map(read).collect::<PyResult<_>>()?;
    let text = text_of_tokens(given.iter().flatten().map(GivenToken::token));
    index.run(sentences.py(), index.effort(options, text.len()), |bench| {
        let sentences = given.iter().map(|sentence| sentence.iter().map(GivenToken::token));
        Ok(Document::new(0, &text, bench.worker(options)?.tag_tokens(sentences)?))
    })
}
