//! Tagging and look-ups.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use wsd_query::{Class, Token, Words, Worker};

use crate::engine::WsdEngine;
use crate::input::{self, array, part_of_speech};
use crate::options::WsdOptions;
use crate::sense::{WsdSense, WsdString};
use crate::status::{Failure, WsdError, WsdStatus, answer, required};

/// Room for more words than this is given back at the next call that needs less.
const KEPT_WORDS: usize = 1 << 19;

/// Tags text and looks words up. One thread may use it at a time; once warm it allocates nothing.
pub struct WsdWorker {
    worker: Worker,
    words: Vec<WsdWord>,
    senses: Vec<WsdSense>,
}

/// A word or multiword entry of a text, with the sense chosen for it.
#[repr(C)]
pub struct WsdWord {
    /// The chosen sense.
    pub sense: WsdSense,
    /// Its first byte. Given tokens count as one text, with a space or a line break after each.
    pub start: usize,
    /// The byte after its last.
    pub end: usize,
    /// The number of its sentence, from 0.
    pub sentence: usize,
    /// Its place among the given tokens, from 0; `SIZE_MAX` for raw text.
    pub token: usize,
    /// From 0 to 1. For `hybrid` it is the probability that the sense is right.
    pub score: f32,
    /// The sense's place among the word's best, from 1. With the option `top`, a word comes once for each.
    pub rank: u32,
}

/// Words in the order of the text. They are valid until their worker tags again or is freed.
#[repr(C)]
#[derive(Default)]
pub struct WsdWords {
    /// The first word.
    pub data: *const WsdWord,
    /// How many there are.
    pub length: usize,
}

/// An array that is valid until its worker looks up again or is freed.
#[repr(C)]
#[derive(Default)]
pub struct WsdSenses {
    /// The first sense.
    pub data: *const WsdSense,
    /// How many there are.
    pub length: usize,
}

/// A token from the caller's own tokeniser or tagger. All but `text` may be left zero.
#[repr(C)]
pub struct WsdToken {
    /// The token as written. Pass a multiword entry as one token.
    pub text: WsdString,
    /// Its lemma. If that is empty, the engine lemmatises the text.
    pub lemma: WsdString,
    /// A Universal Dependencies, Penn Treebank or WordNet tag. If that is empty, the engine's tagger decides.
    pub tag: WsdString,
    /// Whether a new sentence starts here.
    pub starts_sentence: bool,
    /// Whether it only informs its neighbours, and gets no answer itself.
    pub context_only: bool,
}

impl WsdToken {
    /// # Safety
    ///
    /// Its strings have the lengths that they state.
    unsafe fn read(&self) -> Result<Token<'_>, Failure> {
        // SAFETY: the caller's promise.
        let read = |string: WsdString, name| unsafe { input::text(string.data, string.length, name) };
        Ok(Token {
            lemma: Some(read(self.lemma, "lemma")?).filter(|lemma| !lemma.is_empty()),
            class: Class::from_tag(read(self.tag, "tag")?),
            context_only: self.context_only,
            ..Token::new(read(self.text, "text")?)
        })
    }
}

impl WsdWorker {
    fn keep(
        &mut self,
        tag: impl FnOnce(&mut Worker) -> Result<Words<'_>, wsd_query::Error>,
    ) -> Result<WsdWords, wsd_query::Error> {
        let wrap = WsdSense::maker(self.worker.engine());
        let found = tag(&mut self.worker)?;
        self.words.clear();
        self.words.shrink_to(found.len().max(KEPT_WORDS));
        self.words.extend(found.map(|word| WsdWord {
            sense: wrap(word.sense()),
            start: word.span().start,
            end: word.span().end,
            sentence: word.sentence(),
            token: word.token().unwrap_or(usize::MAX),
            score: word.score(),
            rank: word.rank(),
        }));
        Ok(WsdWords { data: self.words.as_ptr(), length: self.words.len() })
    }
}

/// Makes a worker. `options` may be null, for the defaults.
///
/// # Safety
///
/// The strings in `options` end in zero bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_worker_new(
    engine: Option<&WsdEngine>,
    options: Option<&WsdOptions>,
    out: Option<&mut MaybeUninit<Option<Box<WsdWorker>>>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        // SAFETY: the caller's promise.
        let options = options.map(|options| unsafe { options.read() }).transpose()?.unwrap_or_default();
        let worker = required(engine, "engine")?.0.worker_with(&options)?;
        // With room from the start, an empty result has a real address too.
        Ok(Some(Box::new(WsdWorker { worker, words: Vec::with_capacity(1), senses: Vec::with_capacity(1) })))
    })
}

/// Frees a worker, unless it is null.
#[unsafe(no_mangle)]
pub extern "C" fn wsd_worker_free(worker: Option<Box<WsdWorker>>) {
    drop(worker);
}

/// Tags one document of raw text.
///
/// # Safety
///
/// `text` has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_tag(
    worker: Option<&mut WsdWorker>,
    text: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<WsdWords>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        // SAFETY: the caller's promise.
        let text = unsafe { input::text(text, length, "text") }?;
        let worker = required(worker, "worker")?;
        worker.worker.engine().check_raw_text()?;
        Ok(worker.keep(|worker| worker.tag(text))?)
    })
}

/// Tags one document that is already split into tokens. They are never joined or split.
///
/// # Safety
///
/// `tokens` has `count` items, whose strings have the lengths that they state.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_tag_tokens(
    worker: Option<&mut WsdWorker>,
    tokens: *const WsdToken,
    count: usize,
    out: Option<&mut MaybeUninit<WsdWords>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        // SAFETY: the caller's promise.
        let tokens = unsafe { array(tokens, count, "tokens") }?;
        for (place, token) in tokens.iter().enumerate() {
            // SAFETY: the caller's promise.
            let read = unsafe { token.read() };
            read.map_err(|Failure(status, message)| Failure(status, format!("token {place}: {message}")))?;
        }
        let sentences = tokens.chunk_by(|_, next| !next.starts_sentence);
        // SAFETY: the caller's promise.
        let sentences =
            sentences.map(|tokens| tokens.iter().filter_map(|token| unsafe { token.read() }.ok()));
        Ok(required(worker, "worker")?.keep(|worker| worker.tag_tokens(sentences))?)
    })
}

/// The senses of a word, which may be inflected, or of an id. There are none if it is unknown.
///
/// `pos` is `n`, `v`, `a`, `r`, or 0 for all.
///
/// # Safety
///
/// `query` has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_lookup(
    worker: Option<&mut WsdWorker>,
    query: *const c_char,
    length: usize,
    pos: c_char,
    out: Option<&mut MaybeUninit<WsdSenses>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdWorker { worker, senses, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let query = unsafe { input::text(query, length, "query") }?;
        let (engine, pos) = (worker.engine(), part_of_speech(pos)?);
        senses.clear();
        engine.lookup(query, pos).map(WsdSense::maker(engine)).for_each(|sense| senses.push(sense));
        Ok(WsdSenses { data: senses.as_ptr(), length: senses.len() })
    })
}
