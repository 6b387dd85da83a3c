//! Answers about many texts at once: counts, and concordances.

use std::collections::HashMap;
use std::num::NonZero;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use wsd_host::concordance::around;
use wsd_host::tally::{By, Tally};
use wsd_query::Options;

use crate::index::Index;
use crate::tagging::each_document;

/// With `groups`, which has a label for each text, each label's texts are counted apart.
pub fn count<'py>(
    index: &Index,
    texts: &Bound<'py, PyAny>,
    by: By,
    groups: Option<&Bound<'py, PyAny>>,
    options: &Options,
    threads: Option<NonZero<usize>>,
) -> PyResult<Bound<'py, PyList>> {
    let py = texts.py();
    let uneven = || PyValueError::new_err("groups must have one label for each text");
    let mut labels = groups.map(PyAnyMethods::try_iter).transpose()?;
    // Python's own equality tells labels apart.
    let numbers = PyDict::new(py);
    let mut tallies = HashMap::new();
    each_document(index, texts, options, threads, |_, document| {
        let label = labels.as_mut().map(|labels| labels.next().ok_or_else(uneven)?).transpose()?;
        let number: usize = numbers.call_method1("setdefault", (label, numbers.len()))?.extract()?;
        let tally = tallies.entry(number).or_insert_with(|| Tally::new(by));
        let rows = (0..document.word_count()).map(|place| document.row(&index.engine, place));
        rows.filter(|row| row.occurrence.rank == 1).for_each(|row| tally.add(row.sense));
        Ok(())
    })?;
    if labels.is_some_and(|mut labels| labels.next().is_some()) {
        return Err(uneven());
    }
    let rows = PyList::empty(py);
    for (number, label) in numbers.keys().iter().enumerate() {
        for count in tallies[&number].counts(&index.engine) {
            let row = PyDict::new(py);
            if groups.is_some() {
                row.set_item("group", &label)?;
            }
            by.columns().iter().zip(count.cells()).try_for_each(|(name, cell)| row.set_item(name, cell))?;
            row.set_item("count", count.count)?;
            rows.append(row)?;
        }
    }
    Ok(rows)
}

pub fn concordance<'py>(
    index: &Index,
    texts: &Bound<'py, PyAny>,
    width: usize,
    options: &Options,
    threads: Option<NonZero<usize>>,
) -> PyResult<Bound<'py, PyList>> {
    let py = texts.py();
    let rows = PyList::empty(py);
    each_document(index, texts, options, threads, |text, document| {
        let bytes = Vec::from_iter(text.char_indices().map(|(byte, _)| byte).chain([text.len()]));
        for word in (0..document.word_count()).map(|place| document.row(&index.engine, place)) {
            let span = word.occurrence.span;
            let row = PyDict::new(py);
            row.set_item("doc", document.number)?;
            let parts = around(text, bytes[span.start]..bytes[span.end], width);
            ["left", "text", "right"]
                .iter()
                .zip(parts)
                .try_for_each(|(name, part)| row.set_item(name, part))?;
            row.set_item("sense", word.sense.to_string())?;
            rows.append(row)?;
        }
        Ok(())
    })?;
    Ok(rows)
}
