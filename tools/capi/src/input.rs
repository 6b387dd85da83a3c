//! Checking and reading what the caller points to.

use std::ffi::{CStr, c_char};
use std::str::Utf8Error;

use wsd_query::Pos;

use crate::status::{Failure, WsdStatus};

/// Null is allowed for an empty array, which is how Go and C++ often pass one.
///
/// # Safety
///
/// Unless it is null, `data` points to `length` items that outlive `'a`.
#[inline]
pub(crate) unsafe fn array<'a, T>(data: *const T, length: usize, name: &str) -> Result<&'a [T], Failure> {
    match length {
        0 => Ok(&[]),
        _ if data.is_null() => Err(Failure::null(name)),
        _ if length > isize::MAX as usize / size_of::<T>() => Err(too_long(name)),
        // SAFETY: the caller's promise, and the checks above.
        _ => Ok(unsafe { std::slice::from_raw_parts(data, length) }),
    }
}

/// # Safety
///
/// As for [`array`].
#[inline]
pub(crate) unsafe fn text<'a>(data: *const c_char, length: usize, name: &str) -> Result<&'a str, Failure> {
    // SAFETY: the caller's promise.
    let bytes = unsafe { array(data.cast::<u8>(), length, name) }?;
    // On a word, this is several times quicker than `from_utf8`.
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8.
        return Ok(unsafe { std::str::from_utf8_unchecked(bytes) });
    }
    std::str::from_utf8(bytes).map_err(|fault| bad_utf8(name, fault))
}

/// # Safety
///
/// Unless it is null, `data` points to bytes that end in a zero and outlive `'a`.
pub(crate) unsafe fn c_string<'a>(data: *const c_char, name: &str) -> Result<&'a str, Failure> {
    if data.is_null() {
        return Err(Failure::null(name));
    }
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(data) }.to_str().map_err(|fault| bad_utf8(name, fault))
}

#[inline]
pub(crate) fn part_of_speech(letter: c_char) -> Result<Option<Pos>, Failure> {
    match letter as u8 {
        0 => Ok(None),
        letter => Ok(Some(wsd_host::input::part_of_speech(char::from(letter).encode_utf8(&mut [0; 2]))?)),
    }
}

#[cold]
fn too_long(name: &str) -> Failure {
    Failure::new(WsdStatus::BadArgument, format!("the length of `{name}` is more than memory can hold"))
}

#[cold]
fn bad_utf8(name: &str, fault: Utf8Error) -> Failure {
    Failure::new(WsdStatus::BadUtf8, format!("`{name}` is not UTF-8 at byte {}", fault.valid_up_to()))
}
