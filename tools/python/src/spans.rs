//! Places in a text, which Python counts in code points and the engine in bytes.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::ops::Range;

use pyo3::exceptions::{PyIndexError, PyValueError};
use pyo3::prelude::*;
use wsd_host::input::{self, past_the_end};

use crate::engine::Engine;
use crate::error::exception;
use crate::results::sense::Sense;

/// A `Sense` or its id for each of some spans.
pub type Known<'py> = BTreeMap<(usize, usize), Bound<'py, PyAny>>;

pub fn known_senses<'e>(
    engine: &'e Engine,
    text: &str,
    known: &Known,
) -> PyResult<Vec<(Range<usize>, wsd_query::Sense<'e>)>> {
    let pin = |(span, sense): (_, &Bound<PyAny>)| match sense.cast::<Sense>() {
        Ok(sense) => Ok((span, sense.get().within(engine)?)),
        Err(_) => Ok((span, engine.find_sense(sense.extract()?)?)),
    };
    byte_spans(text, known.keys().copied())?.into_iter().zip(known.values()).map(pin).collect()
}

pub fn byte_of(text: &str, code_point: usize) -> PyResult<usize> {
    input::byte_of(text, code_point).map_err(exception::<PyIndexError>)
}

/// The bytes of many spans of code points, in time that is linear in the text.
fn byte_spans(text: &str, spans: impl Iterator<Item = (usize, usize)>) -> PyResult<Vec<Range<usize>>> {
    let starts =
        LazyCell::new(|| Vec::from_iter(text.char_indices().map(|(byte, _)| byte).chain([text.len()])));
    let bytes = |(start, end): (usize, usize)| {
        if start >= end {
            return Err(PyValueError::new_err(format!("the span ({start}, {end}) must end after it starts")));
        }
        let last = starts.get(end).ok_or_else(|| exception::<PyIndexError>(past_the_end(end)))?;
        Ok(starts[start]..*last)
    };
    spans.map(bytes).collect()
}
