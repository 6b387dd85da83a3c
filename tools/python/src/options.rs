//! Keyword arguments as the engine's options.

use std::str::FromStr;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use wsd_query::{Class, Options, Pos, UnknownName};

use crate::error::named;

/// `base` with the given keywords changed. `None` restores an option's default.
pub fn changed(base: &Options, keywords: Option<&Bound<PyDict>>) -> PyResult<Options> {
    let mut options = base.clone();
    for (name, value) in keywords.into_iter().flatten() {
        let py = name.py();
        set(&mut options, name.extract()?, &value).map_err(|error| {
            let message = format!("{name}: {}", error.value(py));
            if error.is_instance_of::<PyOverflowError>(py) {
                return PyValueError::new_err(message);
            }
            if error.is_instance_of::<PyTypeError>(py) { PyTypeError::new_err(message) } else { error }
        })?;
    }
    Ok(options)
}

fn set(options: &mut Options, name: &str, value: &Bound<PyAny>) -> PyResult<()> {
    match name {
        "method" => options.method = choice(value)?,
        "rank" => options.rank = choice(value)?,
        "weights" => options.weights = choice(value)?,
        "measure" => options.measure = choice(value)?,
        "max_vertices" => options.max_vertices = value.extract()?,
        "window" => options.window = value.extract()?,
        "max_length" => options.max_length = value.extract()?,
        "iterations" => options.iterations = value.extract()?,
        "tolerance" => options.tolerance = value.extract()?,
        "top" => options.top = value.extract()?,
        "min_score" => options.min_score = value.extract()?,
        "pins" if value.is_instance_of::<PyString>() => {
            return Err(PyTypeError::new_err("give a list of ids"));
        }
        "pins" => options.pins = value.extract::<Option<_>>()?.unwrap_or_default(),
        _ => return Err(PyTypeError::new_err("no such option; help(wsd_query.Engine) lists them")),
    }
    Ok(())
}

fn choice<T: FromStr<Err = UnknownName>>(value: &Bound<PyAny>) -> PyResult<Option<T>> {
    value.extract::<Option<&str>>()?.map(named).transpose()
}

/// A part of speech, as WordNet, Universal Dependencies or the Penn Treebank writes it.
pub fn part_of_speech(tag: Option<&str>) -> PyResult<Option<Pos>> {
    tag.map(|tag| named(tag).or_else(|unknown| Class::from_tag(tag).pos().ok_or(unknown))).transpose()
}
