//! The native half of `wsd_query.nltk`: NLTK's classes and conventions over the engine.
//!
//! As in NLTK, a synset or lemma is one object for as long as its reader lives, and keeps what it has been asked.

mod information;
mod languages;
mod lemma;
mod lesk;
mod morphy;
mod names;
mod node;
mod reader;
mod store;
mod synset;
mod tag;
mod taxonomy;
mod trees;

use std::sync::OnceLock;

use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::error::exception;

pyo3::create_exception!(
    wsd_query.nltk,
    WordNetError,
    PyException,
    "What the wordnet lacks, or cannot compare."
);

/// NLTK's name for the words of the reader's own index.
const OWN_LANGUAGE: &str = "eng";

fn wordnet_error(message: impl std::fmt::Display) -> PyErr {
    exception::<WordNetError>(message)
}

/// Makes the value outside the cell's lock, because making a Python object can let another thread run.
#[inline]
fn cached<T>(cell: &OnceLock<T>, make: impl FnOnce() -> PyResult<T>) -> PyResult<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => make().map(|value| cell.get_or_init(|| value)),
    }
}

/// A copy of the list in a cell, since callers may change what they are given.
#[inline]
fn cached_list<'py>(
    py: Python<'py>,
    cell: &OnceLock<Py<PyList>>,
    make: impl FnOnce() -> PyResult<Bound<'py, PyList>>,
) -> PyResult<Bound<'py, PyList>> {
    Ok(cached(cell, || make().map(Bound::unbind))?.bind(py).get_slice(0, usize::MAX))
}

/// The classes have the names of the package's own, so they need a module of their own: `wsd_query._nltk`.
pub fn register(py: Python) -> PyResult<()> {
    let module = PyModule::new(py, "wsd_query._nltk")?;
    module.add("WordNetError", py.get_type::<WordNetError>())?;
    module.add_class::<reader::Reader>()?;
    module.add_class::<node::Node>()?;
    module.add_class::<synset::Synset>()?;
    module.add_class::<lemma::Lemma>()?;
    module.add_function(wrap_pyfunction!(information::information_content, &module)?)?;
    module.add_function(wrap_pyfunction!(information::read_counts, &module)?)?;
    module.add_function(wrap_pyfunction!(information::nltk_folders, &module)?)?;
    module.add_function(wrap_pyfunction!(lesk::choose, &module)?)?;
    py.import("sys")?.getattr("modules")?.set_item(module.name()?, module)
}
