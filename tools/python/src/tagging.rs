//! From Python's texts and tokens to tagged documents.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyString, PyTuple};
use wsd_query::{Class, Options, Token, Worker};

use crate::arguments::{items, rows, text_or_missing};
use crate::error::from_engine;
use crate::index::Index;
use crate::results::document::Document;

/// About half a second's work for a thread. Ctrl-C is heard between rounds.
const ROUND_BYTES: usize = 512 << 10;
/// Less text than this is not worth starting a thread for.
const THREAD_BYTES: usize = 2 << 10;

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
    let mut pending = rows(texts, "a list of texts")?.enumerate().peekable();
    let mut documents = Vec::new();
    loop {
        let (mut round, mut bytes) = (Vec::new(), 0);
        while let Some((place, item)) = pending.next_if(|_| bytes / threads < ROUND_BYTES) {
            let text = text_or_missing(&item?, format_args!("text {place}"))?;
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
        Vec::from_iter(taken.map(|(place, text)| {
            Document::new(first + place, text, worker.tag(text).expect("the index was checked"))
        }))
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
        let mut fields = item.extract::<Vec<Bound<PyAny>>>()?.into_iter();
        let mut next = |name| {
            let field = fields.next().map(|field| text_or_missing(&field, format_args!("a token's {name}")));
            field.transpose().map(Option::flatten)
        };
        match (next("text")?, next("tag")?, next("lemma")?, fields.next()) {
            (Some(text), tag, lemma, None) => Ok(Self(text, tag, lemma)),
            _ => Err(PyTypeError::new_err("a token is a str, (text, tag) or (text, tag, lemma)")),
        }
    }

    fn token(&self) -> Token<'_> {
        let class = self.1.as_deref().map_or(Class::Untagged, Class::from_tag);
        Token { class, lemma: self.2.as_deref().filter(|lemma| !lemma.is_empty()), ..Token::new(&self.0) }
    }
}

/// Taken for a sentence, `("bank", "NN")` would be two words.
fn is_tagged_token(item: &Bound<PyAny>) -> bool {
    let is_tag =
        |tag: &str| tag.len() > 1 && tag == tag.to_uppercase() && Class::from_tag(tag).pos().is_some();
    item.is_instance_of::<PyTuple>()
        && GivenToken::read(item).is_ok_and(|token| token.1.as_deref().is_some_and(is_tag))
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
    index.with_workers(sentences.py(), options, 1, |workers| {
        let text = String::from_iter(given.iter().flatten().flat_map(|token| [&*token.0, " "]));
        let sentences = given.iter().map(|sentence| sentence.iter().map(GivenToken::token));
        Document::new(0, &text, workers[0].tag_tokens(sentences).expect("the index was checked"))
    })
}
