//! From Python's texts and tokens to tagged documents.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use pyo3::exceptions::{PyIndexError, PyTypeError};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyFloat, PyString};
use wsd_query::{Class, CodePoints, Options, Token, Worker};

use crate::document::Document;
use crate::error::from_engine;
use crate::index::Index;

/// About half a second's work for a thread. Ctrl-C is heard between rounds.
const ROUND_BYTES: usize = 512 << 10;
/// Less text than this is not worth starting a thread for.
const THREAD_BYTES: usize = 2 << 10;

pub fn byte_of(text: &str, code_point: usize) -> PyResult<usize> {
    let byte = CodePoints::byte_of(text, code_point);
    byte.ok_or_else(|| PyIndexError::new_err(format!("the text ends before position {code_point}")))
}

/// Iterating over a str by mistake would give its letters.
pub fn items<'py>(of: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, pyo3::types::PyIterator>> {
    if of.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("expected {expected}, not one str")));
    }
    of.try_iter()
}

/// A data frame's missing values are `None` or NaN.
fn text_or_missing(place: usize, item: &Bound<PyAny>) -> PyResult<Option<PyBackedStr>> {
    if item.is_instance_of::<PyString>() {
        return item.extract().map(Some);
    }
    if item.is_none() || item.cast::<PyFloat>().is_ok_and(|number| number.value().is_nan()) {
        return Ok(None);
    }
    Err(PyTypeError::new_err(format!("text {place} is {}, not str or None", item.get_type().name()?)))
}

/// Tags each text as a document of its own.
pub fn batch(
    index: &Index,
    texts: &Bound<PyAny>,
    options: &Options,
    threads: Option<NonZero<usize>>,
) -> PyResult<Vec<Document>> {
    index.engine.check_raw_text().map_err(from_engine)?;
    let py = texts.py();
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = threads.map_or_else(cores, NonZero::get);
    let mut pending = items(texts, "a list of texts")?.enumerate().peekable();
    let mut documents = Vec::new();
    loop {
        let (mut round, mut bytes) = (Vec::new(), 0);
        while let Some((place, item)) = pending.next_if(|_| bytes / threads < ROUND_BYTES) {
            let text = text_or_missing(place, &item?)?;
            bytes += text.as_deref().map_or(0, str::len);
            round.push(text);
        }
        let (count, first) = (threads.min(round.len()).min(bytes / THREAD_BYTES).max(1), documents.len());
        documents.extend(index.with_workers(py, options, count, |workers| share(workers, &round, first))?);
        py.check_signals()?;
        if pending.peek().is_none() {
            return Ok(documents);
        }
    }
}

/// Threads live for one call, so none is lost in a `fork`.
fn share(workers: &mut [Worker], texts: &[Option<PyBackedStr>], first: usize) -> Vec<Document> {
    let next = AtomicUsize::new(0);
    let work = |worker: &mut Worker| {
        let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let taken = places.map_while(|place| Some((place, texts.get(place)?.as_deref().unwrap_or_default())));
        Vec::from_iter(taken.map(|(place, text)| Document::new(first + place, text, worker.tag(text))))
    };
    let mut documents = thread::scope(|scope| {
        let (own, others) = workers.split_at_mut(1);
        let others = Vec::from_iter(others.iter_mut().map(|worker| scope.spawn(|| work(worker))));
        let mut documents = work(&mut own[0]);
        for other in others {
            documents.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        documents
    });
    documents.sort_by_key(|document| document.number);
    documents
}

/// A token's text, tag and lemma.
struct GivenToken(PyBackedStr, Option<PyBackedStr>, Option<PyBackedStr>);

impl GivenToken {
    fn read(item: &Bound<PyAny>) -> PyResult<Self> {
        if item.is_instance_of::<PyString>() {
            return Ok(Self(item.extract()?, None, None));
        }
        let mut fields = item.extract::<Vec<Option<PyBackedStr>>>()?.into_iter();
        match (fields.next().flatten(), fields.next().flatten(), fields.next().flatten(), fields.next()) {
            (Some(text), tag, lemma, None) => Ok(Self(text, tag, lemma)),
            _ => Err(PyTypeError::new_err("a token is a str, (text, tag) or (text, tag, lemma)")),
        }
    }

    fn token(&self) -> Token<'_> {
        let class = self.1.as_deref().map_or(Class::Untagged, Class::from_tag);
        Token { class, lemma: self.2.as_deref().filter(|lemma| !lemma.is_empty()), ..Token::new(&self.0) }
    }
}

/// Tags one document, whose text is the tokens with a space after each.
pub fn tokens(index: &Index, sentences: &Bound<PyAny>, options: &Options) -> PyResult<Document> {
    let read = |sentence: PyResult<Bound<PyAny>>| -> PyResult<Vec<_>> {
        let tokens = items(&sentence?, "sentences that are lists of tokens")?;
        tokens.map(|token| GivenToken::read(&token?)).collect()
    };
    let given: Vec<_> = items(sentences, "a list of sentences")?.map(read).collect::<PyResult<_>>()?;
    index.with_workers(sentences.py(), options, 1, |workers| {
        let text = String::from_iter(given.iter().flatten().flat_map(|token| [&*token.0, " "]));
        let sentences = given.iter().map(|sentence| sentence.iter().map(GivenToken::token));
        Document::new(0, &text, workers[0].tag_tokens(sentences))
    })
}
