//! Look-ups, lemmas and paths.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use wsd_host::dictionary::{Miss, senses_of};
use wsd_query::{Sense, Synset};

use crate::input::{self, part_of_speech};
use crate::sense::{WsdSense, WsdString};
use crate::status::{WsdError, WsdStatus, answer, required};
use crate::worker::WsdWorker;

/// An array that is valid until its worker looks up again or is freed.
#[repr(C)]
#[derive(Default)]
pub struct WsdSenses {
    /// The first sense.
    pub data: *const WsdSense,
    /// How many there are.
    pub length: usize,
}

/// An array that is valid until its worker is asked for lemmas again or is freed.
#[repr(C)]
#[derive(Default)]
pub struct WsdLemmas {
    /// The first lemma. The strings are valid while the index is open.
    pub data: *const WsdString,
    /// How many there are.
    pub length: usize,
}

/// A synset on a path, and how the path came to it.
#[repr(C)]
pub struct WsdStep {
    /// The synset's first sense.
    pub sense: WsdSense,
    /// The relation from the step before, such as `hypernym`. It is empty for the first step.
    pub relation: WsdString,
    /// Whether the relation is followed from its target to its source.
    pub backward: bool,
}

/// An array that is valid until its worker finds another path or is freed.
#[repr(C)]
#[derive(Default)]
pub struct WsdPath {
    /// The step that the path starts at.
    pub data: *const WsdStep,
    /// How many steps there are: one more than relations, or 0 if nothing joins the ends.
    pub length: usize,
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
        let WsdWorker { engine, senses, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let query = unsafe { input::text(query, length, "query") }?;
        let found = engine.lookup(query, part_of_speech(pos)?);
        let (data, length) = senses.fill(found.map(|sense| WsdSense::new(engine, sense)));
        Ok(WsdSenses { data, length })
    })
}

/// Every lemma that a word can be a form of, likeliest first. There are none if it is unknown.
///
/// `pos` is as for `wsd_lookup`.
///
/// # Safety
///
/// `word` has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_lemma(
    worker: Option<&mut WsdWorker>,
    word: *const c_char,
    length: usize,
    pos: c_char,
    out: Option<&mut MaybeUninit<WsdLemmas>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdWorker { engine, lemmas, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let word = unsafe { input::text(word, length, "word") }?;
        let found = engine.distinct_lemmas(word, part_of_speech(pos)?);
        let (data, length) = lemmas.fill(found.into_iter().map(WsdString::from));
        Ok(WsdLemmas { data, length })
    })
}

/// A shortest chain of relations between the senses that `wsd_lookup` finds for two words or ids.
///
/// # Safety
///
/// `a` has `a_length` bytes, and `b` has `b_length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_path(
    worker: Option<&mut WsdWorker>,
    a: *const c_char,
    a_length: usize,
    b: *const c_char,
    b_length: usize,
    pos: c_char,
    out: Option<&mut MaybeUninit<WsdPath>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdWorker { engine, steps, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let (a, b) = unsafe { (input::text(a, a_length, "a")?, input::text(b, b_length, "b")?) };
        let pos = part_of_speech(pos)?;
        let synsets = |query| Ok::<_, Miss>(senses_of(engine, query, pos)?.map(Sense::synset));
        let step = |synset: Synset, relation: &str, backward| WsdStep {
            sense: synset.senses().next().map(|sense| WsdSense::new(engine, sense)).unwrap_or_default(),
            relation: relation.into(),
            backward,
        };
        let mut found = Vec::new();
        if let Some(path) = engine.shortest_path(synsets(a)?, synsets(b)?) {
            found.push(step(path.start, "", false));
            found.extend(path.steps.iter().map(|own| step(own.synset(), own.relation.kind(), own.backward)));
        }
        let (data, length) = steps.fill(found.into_iter());
        Ok(WsdPath { data, length })
    })
}
