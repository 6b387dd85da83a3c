//! Workers, and tagging.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use wsd_host::fields::Selection;
use wsd_query::{Error, Options, Token, Words, Worker};

use crate::dictionary::WsdStep;
use crate::engine::{SharedEngine, WsdEngine};
use crate::input::{self, array};
use crate::lent::Lent;
use crate::options::{WsdOptions, WsdSetting, read_settings};
use crate::sense::{WsdSense, WsdString};
use crate::status::{Failure, WsdError, WsdStatus, answer, required};

/// Tags text and looks words up. One thread may use it at a time; once warm it allocates nothing for either.
pub struct WsdWorker {
    pub(crate) engine: SharedEngine,
    pub(crate) worker: Worker,
    pub(crate) selection: Selection,
    words: Lent<WsdWord>,
    pub(crate) senses: Lent<WsdSense>,
    pub(crate) lemmas: Lent<WsdString>,
    pub(crate) steps: Lent<WsdStep>,
    pub(crate) report: String,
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
    /// From 0 to 1. For `neural` and `hybrid` it is the probability that the sense is right.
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
        let token = wsd_host::input::token(
            read(self.text, "text")?,
            read(self.tag, "tag")?,
            read(self.lemma, "lemma")?,
        );
        Ok(Token { context_only: self.context_only, ..token })
    }
}

impl WsdWorker {
    fn new(engine: Option<&WsdEngine>, options: &Options) -> Result<Box<Self>, Failure> {
        let engine = required(engine, "engine")?.0.clone();
        Ok(Box::new(Self {
            worker: engine.worker_with(options)?,
            engine,
            selection: Selection::of(options),
            words: Lent::default(),
            senses: Lent::default(),
            lemmas: Lent::default(),
            steps: Lent::default(),
            report: String::new(),
        }))
    }

    fn tag(
        &mut self,
        tag: impl FnOnce(&mut Worker) -> Result<Words<'_>, Error>,
    ) -> Result<WsdWords, Failure> {
        let (data, length) = self.words.fill(tag(&mut self.worker)?.map(|word| WsdWord {
            sense: WsdSense::new(&self.engine, word.sense()),
            start: word.span().start,
            end: word.span().end,
            sentence: word.sentence(),
            token: word.token().unwrap_or(usize::MAX),
            score: word.score(),
            rank: word.rank(),
        }));
        Ok(WsdWords { data, length })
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
        WsdWorker::new(engine, &options).map(Some)
    })
}

/// Makes a worker with options that are given by name.
///
/// # Safety
///
/// `settings` has `count` items, whose strings end in zero bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_worker_with(
    engine: Option<&WsdEngine>,
    settings: *const WsdSetting,
    count: usize,
    out: Option<&mut MaybeUninit<Option<Box<WsdWorker>>>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        // SAFETY: the caller's promise.
        let options = unsafe { read_settings(array(settings, count, "settings")?) }?;
        WsdWorker::new(engine, &options).map(Some)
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
        required(worker, "worker")?.tag(|worker| worker.tag(text))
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
            read.map_err(|bad| Failure::new(bad.status, format!("token {place}: {}", bad.message)))?;
        }
        let sentences = tokens.chunk_by(|_, next| !next.starts_sentence);
        // SAFETY: the caller's promise.
        let sentences =
            sentences.map(|tokens| tokens.iter().filter_map(|token| unsafe { token.read() }.ok()));
        required(worker, "worker")?.tag(|worker| worker.tag_tokens(sentences))
    })
}
