//! Error codes and messages, and the barrier that keeps panics in.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use wsd_host::dictionary::Miss;
use wsd_host::escape::printable;
use wsd_query::{Error, UnknownName};

/// The size of an error message's buffer.
pub const WSD_MESSAGE_SIZE: usize = 1024;

/// How a call ended.
#[repr(C)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WsdStatus {
    /// It succeeded.
    Ok = 0,
    /// A pointer that is needed is null.
    NullPointer = 1,
    /// A string is not UTF-8.
    BadUtf8 = 2,
    /// An argument is unknown or out of range, or does not go with another.
    BadArgument = 3,
    /// The index file could not be read.
    CannotOpen = 4,
    /// The file is no index, is damaged, or lacks what the request needs.
    BadIndex = 5,
    /// A word or id to compare or to join is not in the index.
    NotFound = 6,
    /// A bug in the library. Free the worker or comparer that was in use.
    InternalError = 7,
}

/// Why a call failed. It is written only then.
#[repr(C)]
pub struct WsdError {
    /// UTF-8 that ends in a zero byte.
    pub message: [c_char; WSD_MESSAGE_SIZE],
}

pub(crate) struct Failure {
    pub status: WsdStatus,
    pub message: String,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Open { .. } => WsdStatus::CannotOpen,
            Error::Index { .. } => WsdStatus::BadIndex,
            _ => WsdStatus::BadArgument,
        };
        Self::new(status, error.to_string())
    }
}

impl From<UnknownName> for Failure {
    fn from(error: UnknownName) -> Self {
        Self::new(WsdStatus::BadArgument, error.to_string())
    }
}

impl From<Miss> for Failure {
    fn from(miss: Miss) -> Self {
        Self::new(WsdStatus::NotFound, miss.to_string())
    }
}

impl Failure {
    pub fn new(status: WsdStatus, message: String) -> Self {
        Self { status, message }
    }

    #[cold]
    pub fn null(name: &str) -> Self {
        Self::new(WsdStatus::NullPointer, format!("`{name}` is a null pointer"))
    }

    #[cold]
    fn report(self, error: Option<&mut MaybeUninit<WsdError>>) -> WsdStatus {
        let mut message = [0; WSD_MESSAGE_SIZE];
        let text = printable(&self.message);
        // The last byte is left for the zero.
        let fits = &text[..text.floor_char_boundary(WSD_MESSAGE_SIZE - 1)];
        message.iter_mut().zip(fits.bytes()).for_each(|(place, byte)| *place = byte as c_char);
        error.map(|error| error.write(WsdError { message }));
        self.status
    }
}

#[inline]
pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Result<T, Failure> {
    pointer.ok_or_else(|| Failure::null(name))
}

/// Runs a call's body, and turns its failure or panic into a code and a message.
#[inline]
pub(crate) fn guard(
    error: Option<&mut MaybeUninit<WsdError>>,
    body: impl FnOnce() -> Result<(), Failure>,
) -> WsdStatus {
    let panicked = |_| Err(Failure::new(WsdStatus::InternalError, "a bug in libwsd stopped the call".into()));
    match catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(panicked) {
        Ok(()) => WsdStatus::Ok,
        Err(failure) => failure.report(error),
    }
}

/// Like [`guard`], for a call with a result. After a failure `out` is empty, so it is safe to read or free.
#[inline]
pub(crate) fn answer<T: Default>(
    out: Option<&mut MaybeUninit<T>>,
    error: Option<&mut MaybeUninit<WsdError>>,
    body: impl FnOnce() -> Result<T, Failure>,
) -> WsdStatus {
    guard(error, || {
        let out = required(out, "out")?.write(T::default());
        *out = body()?;
        Ok(())
    })
}

#[test]
fn a_panic_becomes_a_code() {
    let mut out = MaybeUninit::new(7);
    assert_eq!(answer(Some(&mut out), None, || panic!("on purpose")), WsdStatus::InternalError);
    // SAFETY: it was made with a value.
    assert_eq!(unsafe { out.assume_init() }, 0);
}

#[test]
fn a_long_message_is_cut_between_characters() {
    let mut error = MaybeUninit::uninit();
    guard(Some(&mut error), || Err(Failure::new(WsdStatus::NotFound, "é".repeat(WSD_MESSAGE_SIZE))));
    // SAFETY: a failure writes it.
    let bytes = unsafe { error.assume_init() }.message.map(|byte| byte as u8);
    assert_eq!(std::ffi::CStr::from_bytes_until_nul(&bytes).unwrap().to_str(), Ok(&*"é".repeat(511)));
}
