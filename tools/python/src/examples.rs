//! The `examples` argument: a file's path, or its rows.

use std::path::PathBuf;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use wsd_query::Example;

use crate::error::{exception, from_engine, os_error};

/// A marked text and its sense.
pub type Pair = (String, String);

/// What an engine is to be taught.
#[derive(Default)]
pub struct Examples {
    pub rows: Vec<Example>,
    file: Option<PathBuf>,
}

impl Examples {
    pub fn new(given: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let Some(given) = given else { return Ok(Self::default()) };
        if let Ok(path) = given.extract::<PathBuf>() {
            let rows = wsd_corpus::load_examples(&path).map_err(|fault| {
                match fault.reason.downcast_ref::<std::io::Error>() {
                    Some(cause) => os_error(cause.kind(), &fault),
                    None => exception::<PyValueError>(&fault),
                }
            })?;
            return Ok(Self { rows, file: Some(path) });
        }
        let row = |(line, pair): (usize, PyResult<Bound<PyAny>>)| {
            let misshapen =
                |_| PyTypeError::new_err("examples: give a file's path, or pairs of a text and a sense");
            let [marked, answer] = pair?.extract::<[String; 2]>().map_err(misshapen)?;
            Example::parse(&marked, &answer, line).map_err(from_engine)
        };
        Ok(Self { rows: (1..).zip(given.try_iter()?).map(row).collect::<PyResult<_>>()?, file: None })
    }

    pub fn pairs(&self) -> Vec<Pair> {
        self.rows.iter().map(|row| (row.marked(), row.answer().to_owned())).collect()
    }

    /// An error in learning them, with their file's name.
    pub fn error(&self, cause: wsd_query::Error) -> PyErr {
        match &self.file {
            Some(path) => exception::<PyValueError>(format_args!("{}: {cause}", path.display())),
            None => from_engine(cause),
        }
    }
}
