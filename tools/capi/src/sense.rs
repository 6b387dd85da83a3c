//! Senses and their fields. A field is read only when it is asked for.

use std::ffi::{c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use wsd_query::{Engine, Sense, SenseHandle};

use crate::engine::SharedEngine;
use crate::status::{Failure, WsdStatus};

/// UTF-8 that does not end in a zero byte. Print it with `printf("%.*s", (int)s.length, s.data)`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct WsdString {
    /// Its first byte. In a result it is never null.
    pub data: *const c_char,
    /// Its size in bytes.
    pub length: usize,
}

impl From<&str> for WsdString {
    #[inline]
    fn from(text: &str) -> Self {
        // An empty Rust string may have a made-up address, which Go's runtime rejects.
        if text.is_empty() {
            Self::default()
        } else {
            Self { data: text.as_ptr().cast(), length: text.len() }
        }
    }
}

impl Default for WsdString {
    fn default() -> Self {
        Self { data: c"".as_ptr(), length: 0 }
    }
}

/// One meaning of one word. It and its strings are valid while the index is open.
///
/// Copy it freely, but do not change or store its members. One that is all zeros has empty fields.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct WsdSense {
    engine: *const c_void,
    handle: u32,
}

fn address(engine: &SharedEngine) -> *const c_void {
    Arc::as_ptr(engine).cast()
}

impl WsdSense {
    #[inline]
    pub(crate) fn new(engine: &SharedEngine, sense: Sense) -> Self {
        Self { engine: address(engine), handle: sense.handle().0 }
    }

    /// The sense, if it is one of this engine's. `name` says which argument it is.
    #[inline]
    pub(crate) fn of<'a>(self, engine: &'a SharedEngine, name: &str) -> Result<Sense<'a>, Failure> {
        let sense = engine.sense_at(SenseHandle(self.handle));
        sense.filter(|_| self.engine == address(engine)).ok_or_else(|| foreign(name))
    }

    /// # Safety
    ///
    /// Its index is open, or it is all zeros.
    #[inline]
    unsafe fn field<T: Default>(self, read: impl FnOnce(Sense) -> T) -> T {
        // SAFETY: an open index is one whose `SharedEngine` lives.
        let engine = unsafe { self.engine.cast::<Engine>().as_ref() };
        let read = || Some(read(engine?.sense_at(SenseHandle(self.handle))?));
        catch_unwind(AssertUnwindSafe(read)).ok().flatten().unwrap_or_default()
    }
}

#[cold]
fn foreign(name: &str) -> Failure {
    Failure::new(WsdStatus::BadArgument, format!("`{name}` is not a sense of this engine"))
}

/// The sense key, such as `bank%1:14:00::`.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_key(sense: WsdSense) -> WsdString {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.key().into()) }
}

/// The word in lower case, with underscores for spaces.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_lemma(sense: WsdSense) -> WsdString {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.lemma().into()) }
}

/// The part of speech: `n`, `v`, `a` or `r`.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_pos(sense: WsdSense) -> c_char {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.pos().name().as_bytes()[0] as c_char) }
}

/// The place among the word's senses, from 1.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_number(sense: WsdSense) -> u32 {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.number()) }
}

/// How often the sense is tagged in the semantic concordances.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_count(sense: WsdSense) -> u32 {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.count()) }
}

/// The synset's id, such as `08420278-n`. Look it up for the synonyms.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_synset(sense: WsdSense) -> WsdString {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.synset().id().into()) }
}

/// The lexicographer file, such as `noun.group`.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_supersense(sense: WsdSense) -> WsdString {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.synset().supersense().into()) }
}

/// The definition.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_definition(sense: WsdSense) -> WsdString {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.synset().definition().into()) }
}

/// The definition followed by the examples.
///
/// # Safety
///
/// The sense's index is open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_sense_gloss(sense: WsdSense) -> WsdString {
    // SAFETY: the caller's promise.
    unsafe { sense.field(|sense| sense.synset().gloss().into()) }
}
