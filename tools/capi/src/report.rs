//! Answers as text: explanations, and the records that the server gives.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use wsd_host::explain::Format;
use wsd_host::records::push_document;

use wsd_query::Unit;

use crate::input::{self, c_string};
use crate::sense::WsdString;
use crate::status::{Failure, WsdError, WsdStatus, answer, required};
use crate::worker::WsdWorker;

/// Tells why the words of a text of up to 16 KiB got their senses.
///
/// `position` is a byte of the one word to explain, or `SIZE_MAX` for all words. `format` is `text`, `json`, `dot`
/// or `svg`. The result is valid until its worker writes another text or is freed. Spans in it count code points.
///
/// # Safety
///
/// `text` has `length` bytes, and `format` ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_explain(
    worker: Option<&mut WsdWorker>,
    text: *const c_char,
    length: usize,
    position: usize,
    format: *const c_char,
    out: Option<&mut MaybeUninit<WsdString>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdWorker { worker, report, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let (text, format) = unsafe { (input::text(text, length, "text")?, c_string(format, "format")?) };
        let format: Format = format.parse()?;
        let position = (position != usize::MAX).then_some(position);
        if let Some(byte) = position.filter(|&byte| byte > text.len()) {
            return Err(Failure::new(WsdStatus::BadArgument, format!("the text ends before byte {byte}")));
        }
        *report = format.render(&worker.explain(text, position)?);
        Ok(report.as_str().into())
    })
}

/// Adds synonyms to a search query, by the senses of its words, and with `narrower` the words for their kinds.
///
/// `format` is `json`, `lucene` or `tsquery`. The result is valid until its worker writes another text or is freed.
///
/// # Safety
///
/// `text` has `length` bytes, and `format` ends in a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_expand(
    worker: Option<&mut WsdWorker>,
    text: *const c_char,
    length: usize,
    narrower: bool,
    format: *const c_char,
    out: Option<&mut MaybeUninit<WsdString>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdWorker { worker, report, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let (text, format) = unsafe { (input::text(text, length, "text")?, c_string(format, "format")?) };
        let format: wsd_host::expand::Format = format.parse()?;
        *report = format.render(worker.expand(text, narrower)?, text, Unit::CodePoints);
        Ok(report.as_str().into())
    })
}

/// Like `wsd_tag`, but gives `{"words":[…]}` with every field that the command's `jsonl` has.
///
/// The result is valid until its worker writes another text or is freed. Spans in it count code points.
///
/// # Safety
///
/// `text` has `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wsd_tag_json(
    worker: Option<&mut WsdWorker>,
    text: *const c_char,
    length: usize,
    out: Option<&mut MaybeUninit<WsdString>>,
    error: Option<&mut MaybeUninit<WsdError>>,
) -> WsdStatus {
    answer(out, error, || {
        let WsdWorker { worker, selection, report, .. } = required(worker, "worker")?;
        // SAFETY: the caller's promise.
        let text = unsafe { input::text(text, length, "text") }?;
        let mut json = String::new();
        push_document(&mut json, 0, text, worker.tag(text)?, *selection, Unit::CodePoints);
        *report = json;
        Ok(report.as_str().into())
    })
}
