//! Lists and missing values, as Python programs and data frames give them.

use pyo3::exceptions::PyTypeError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::types::{PyDict, PyIterator, PyString};

/// Iterating over a str by mistake would give its letters.
pub fn items<'py>(of: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    if of.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("expected {expected}, not one str")));
    }
    of.try_iter()
}

/// Like `items`. Iterating over a dict or a data frame by mistake would give its keys or columns.
pub fn rows<'py>(of: &Bound<'py, PyAny>, expected: &str) -> PyResult<Bound<'py, PyIterator>> {
    if of.is_instance_of::<PyDict>() || of.get_type().hasattr(intern!(of.py(), "columns"))? {
        return Err(PyTypeError::new_err(format!(
            "expected {expected}, not a whole {}",
            of.get_type().name()?
        )));
    }
    items(of, expected)
}

/// A data frame's missing values are `None`, pandas' `NA`, and NaN and NaT, which differ from themselves.
pub fn is_missing(item: &Bound<PyAny>) -> bool {
    item.is_none()
        || item.get_type().name().is_ok_and(|name| name == "NAType")
        || item.ne(item).unwrap_or(false)
}

/// A str, or `None` for a missing value. `name` says which argument it is.
pub fn text_or_missing(item: &Bound<PyAny>, name: std::fmt::Arguments) -> PyResult<Option<PyBackedStr>> {
    if item.is_instance_of::<PyString>() {
        return item.extract().map(Some).inspect_err(|error: &PyErr| {
            // Only half of a surrogate pair has no UTF-8.
            let _ = error.value(item.py()).setattr("reason", format!("{name} has half of a surrogate pair"));
        });
    }
    if is_missing(item) {
        return Ok(None);
    }
    Err(PyTypeError::new_err(format!("{name} is {}, not str or None", item.get_type().name()?)))
}
