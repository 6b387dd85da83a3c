//! Our errors as Python's ordinary exceptions.

use std::io::{self, ErrorKind};
use std::str::FromStr;

use pyo3::PyErr;
use pyo3::exceptions::PyValueError;
use wsd_query::UnknownName;

pub fn from_engine(error: wsd_query::Error) -> PyErr {
    match &error {
        wsd_query::Error::Open { cause, .. } => io::Error::new(cause.kind(), error.to_string()).into(),
        _ => PyValueError::new_err(error.to_string()),
    }
}

pub fn from_compiler(error: wsd_index::Error) -> PyErr {
    use wsd_index::Error::{Cache, Download, NoCache, NoWordNet, Read, Write};
    let kind = match &error {
        Read { cause, .. } | Write { cause, .. } | Cache { cause, .. } => cause.kind(),
        Download { .. } => ErrorKind::Other,
        NoWordNet(_) | NoCache => ErrorKind::NotFound,
        _ => return PyValueError::new_err(error.to_string()),
    };
    io::Error::new(kind, error.to_string()).into()
}

/// The method, measure or other choice that has this name.
pub fn named<T: FromStr<Err = UnknownName>>(name: &str) -> Result<T, PyErr> {
    name.parse().map_err(|error: UnknownName| PyValueError::new_err(error.to_string()))
}
