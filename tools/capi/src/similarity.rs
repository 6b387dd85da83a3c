//! Comparing senses and words.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use wsd_host::dictionary::senses_of;
use wsd_query::{BestPair, Comparer};

use crate::engine::{SharedEngine, WsdEngine};
use crate::input::{self, c_string, part_of_speech};
use crate::sense::WsdSense;
use crate::status::{WsdError, WsdStatus, answer, required};

/// Computes one measure of similarity. One thread may use it at a time; once warm it allocates nothing.
pub struct WsdComparer {
    engine: SharedEngine,
    comparer: Comparer,
}

/// The most similar pair of senses.
#[repr(C)]
#[derive(Default)]
pub struct WsdPair {
    /// Their similarity. Where the measure is undefined it is NaN, and the senses are all zeros.
    pub value: f64,
    /// The sense of the first word.
    pub a: WsdSense,
    /// The sense of the second word.
    pub b: WsdSense,
}

/// Makes a comparer for a measure that is named as on the command line, such as `wup`.
///
/// # Safety
///
/// `measure` ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_comparer_new(
    engine: Option<&WsdEngine>,
    measure: *const c_char,
    out: Option<&mut MaybeUninit<Option<Box<WsdComparer>>>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let engine = required(engine, "engine")?.0.clone();
        // SAFETY: the caller's promise.
        let comparer = engine.comparer(unsafe { c_string(measure, "measure") }?.parse()?)?;
        Ok(Some(Box::new(WsdComparer { engine, comparer })))
    })
}

/// Frees a comparer, unless it is null.
#[unsafe(no_mangle)]
pub extern "C" fn wsd_comparer_free(comparer: Option<Box<WsdComparer>>) {
    drop(comparer);
}

/// The similarity of two senses of the comparer's engine: NaN where the measure is undefined.
#[unsafe(no_mangle)]
pub extern "C" fn wsd_compare_senses(
    comparer: Option<&mut WsdComparer>,
    a: WsdSense,
    b: WsdSense,
    out: Option<&mut MaybeUninit<f64>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdComparer { engine, comparer } = required(comparer, "comparer")?;
        Ok(comparer.senses(a.of(engine, "a")?, b.of(engine, "b")?).unwrap_or(f64::NAN))
    })
}

/// The best pair among the senses that `wsd_lookup` finds for two words or ids.
///
/// # Safety
///
/// `a` has `a_length` bytes, and `b` has `b_length`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_compare_words(
    comparer: Option<&mut WsdComparer>,
    a: *const c_char,
    a_length: usize,
    b: *const c_char,
    b_length: usize,
    pos: c_char,
    out: Option<&mut MaybeUninit<WsdPair>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdComparer { engine, comparer } = required(comparer, "comparer")?;
        // SAFETY: the caller's promise.
        let (a, b) = unsafe { (input::text(a, a_length, "a")?, input::text(b, b_length, "b")?) };
        let pos = part_of_speech(pos)?;
        Ok(match comparer.best_pair(senses_of(engine, a, pos)?, senses_of(engine, b, pos)?) {
            Some(BestPair { value, a, b }) => {
                WsdPair { value, a: WsdSense::new(engine, a), b: WsdSense::new(engine, b) }
            }
            None => WsdPair { value: f64::NAN, ..WsdPair::default() },
        })
    })
}
