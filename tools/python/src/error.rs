//! Our errors as Python's ordinary exceptions.

use std::fmt::Display;
use std::io::{self, ErrorKind};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::{PyErr, PyTypeInfo};
use wsd_host::Unfinished;
use wsd_host::escape::printable;
use wsd_query::UnknownName;

/// An exception whose message is safe to print, whatever input it quotes.
pub fn exception<E: PyTypeInfo>(message: impl Display) -> PyErr {
    PyErr::new::<E, _>(printable(&message.to_string()))
}

/// The subclass of `OSError` for this kind.
pub fn os_error(kind: ErrorKind, message: impl Display) -> PyErr {
    io::Error::new(kind, printable(&message.to_string())).into()
}

pub fn from_engine(error: wsd_query::Error) -> PyErr {
    match &error {
        wsd_query::Error::Open { cause, .. } => os_error(cause.kind(), &error),
        _ => exception::<PyValueError>(error),
    }
}

pub fn from_compiler(error: wsd_index::Error) -> PyErr {
    use wsd_index::Error::{Cache, Download, NoCache, NoWordNet, Read, Write};
    let kind = match &error {
        Read { cause, .. } | Write { cause, .. } | Cache { cause, .. } => cause.kind(),
        Download { .. } => ErrorKind::Other,
        NoWordNet(_) | NoCache => ErrorKind::NotFound,
        _ => return exception::<PyValueError>(error),
    };
    os_error(kind, error)
}

pub fn from_name(unknown: UnknownName) -> PyErr {
    exception::<PyValueError>(unknown)
}

/// Why work on other threads stopped.
pub struct Stopped(pub PyErr);

impl From<io::Error> for Stopped {
    fn from(error: io::Error) -> Self {
        Self(os_error(error.kind(), format_args!("cannot start a thread: {error}")))
    }
}

impl From<Unfinished> for Stopped {
    fn from(unfinished: Unfinished) -> Self {
        Self(exception::<PyRuntimeError>(unfinished))
    }
}
