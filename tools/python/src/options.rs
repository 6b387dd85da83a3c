//! Keyword arguments as the engine's options.

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use wsd_query::{OptionInfo, OptionKind, Options, Pos, Synset};

use crate::error::{exception, from_engine, from_name};

/// `base` with the given keywords changed. `None` restores an option's default.
pub fn changed(base: &Options, keywords: Option<&Bound<PyDict>>) -> PyResult<Options> {
    let mut options = base.clone();
    for (name, value) in keywords.into_iter().flatten() {
        let option = OptionInfo::named(name.extract()?).map_err(exception::<PyTypeError>)?;
        let texts = texts(option, &value).map_err(|error| naming(option, value.py(), error))?;
        option.set(&mut options, None).map_err(from_engine)?;
        texts.iter().try_for_each(|text| option.set(&mut options, Some(text))).map_err(from_engine)?;
    }
    Ok(options)
}

/// A value of the right Python type as the table of options takes it.
fn texts(option: &OptionInfo, value: &Bound<PyAny>) -> PyResult<Vec<String>> {
    match option.kind {
        _ if value.is_none() => Ok(Vec::new()),
        OptionKind::Choice(_) => Ok(vec![value.extract()?]),
        OptionKind::Count => Ok(vec![value.extract::<u32>()?.to_string()]),
        OptionKind::Number => Ok(vec![value.extract::<f32>()?.to_string()]),
        // An option that is named in the singular mostly has one value.
        OptionKind::List { singular, .. }
            if value.is_instance_of::<PyString>() && singular == option.name =>
        {
            Ok(vec![value.extract()?])
        }
        OptionKind::List { .. } if value.is_instance_of::<PyString>() => {
            Err(PyTypeError::new_err("give a list, not one str"))
        }
        OptionKind::List { .. } => value.extract(),
    }
}

fn naming(option: &OptionInfo, py: Python, error: PyErr) -> PyErr {
    let message = format!("{}: {}", option.name, error.value(py));
    if error.is_instance_of::<PyOverflowError>(py) {
        return exception::<PyValueError>(message);
    }
    if error.is_instance_of::<PyTypeError>(py) { exception::<PyTypeError>(message) } else { error }
}

pub fn part_of_speech(tag: Option<&str>) -> PyResult<Option<Pos>> {
    tag.map(wsd_host::input::part_of_speech).transpose().map_err(from_name)
}

/// As in NLTK, the tag `s` leaves out the adjectives that are not satellites.
pub fn suits(tag: Option<&str>, synset: Synset) -> bool {
    !matches!(tag, Some("s" | "S")) || synset.is_satellite()
}
