//! Tagged documents as the columns of a table.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyTuple};
use wsd_host::document::Document;
use wsd_host::fields::{Field, Reader, Row, Selection};
use wsd_query::Engine;

fn rows<'a>(engine: &'a Engine, documents: &'a [Document]) -> Vec<Row<'a>> {
    let mut rows = Vec::with_capacity(documents.iter().map(Document::word_count).sum());
    for document in documents {
        rows.extend((0..document.word_count()).map(|place| document.row(engine, place)));
    }
    rows
}

/// A list for `doc` and for each field.
pub fn lists<'py>(
    py: Python<'py>,
    engine: &Engine,
    documents: &[Document],
    selection: Selection,
) -> PyResult<Bound<'py, PyDict>> {
    let table = PyDict::new(py);
    let numbers =
        documents.iter().flat_map(|document| std::iter::repeat_n(document.number, document.word_count()));
    table.set_item("doc", Vec::from_iter(numbers))?;
    let rows = rows(engine, documents);
    for field in selection.fields() {
        let list = match field.reader {
            Reader::Integer(read) => PyList::new(py, rows.iter().map(read)),
            Reader::Score(read) => PyList::new(py, rows.iter().map(read)),
            Reader::Text(read) => PyList::new(py, rows.iter().map(read)),
        };
        table.set_item(field.name, list?)?;
    }
    Ok(table)
}

/// What pyarrow calls the type that [`buffers`] gives a field.
pub fn arrow_type(field: &Field) -> &'static str {
    match field.reader {
        Reader::Integer(_) => "int64",
        Reader::Score(_) => "float32",
        Reader::Text(_) => "large_string",
    }
}

/// Each document's first row, and Arrow's buffers for each field.
pub fn buffers<'py>(
    py: Python<'py>,
    engine: &Engine,
    documents: &[Document],
    fields: impl Iterator<Item = &'static Field>,
) -> PyResult<(Bound<'py, PyBytes>, Bound<'py, PyDict>)> {
    let table = PyDict::new(py);
    let rows = rows(engine, documents);
    for field in fields {
        let buffers = match field.reader {
            Reader::Integer(read) => {
                vec![rows.iter().flat_map(|row| (read(row) as i64).to_ne_bytes()).collect()]
            }
            Reader::Score(read) => vec![rows.iter().flat_map(|row| read(row).to_ne_bytes()).collect()],
            Reader::Text(read) => {
                let cells = Vec::from_iter(rows.iter().map(read));
                vec![offsets(cells.iter().map(|text| text.len())), cells.concat().into_bytes()]
            }
        };
        table.set_item(field.name, PyTuple::new(py, buffers.iter().map(|bytes| PyBytes::new(py, bytes)))?)?;
    }
    Ok((PyBytes::new(py, &offsets(documents.iter().map(Document::word_count))), table))
}

fn offsets(lengths: impl Iterator<Item = usize>) -> Vec<u8> {
    let ends = lengths.scan(0, |end, length| {
        *end += length as i64;
        Some(*end)
    });
    std::iter::once(0).chain(ends).flat_map(i64::to_ne_bytes).collect()
}
