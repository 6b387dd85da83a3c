//! Tagged documents as the columns of a table.

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyTuple};
use wsd_query::Sense;

use super::document::{Document, Record};

#[derive(Clone, Copy)]
struct Row<'a> {
    document: &'a Document,
    record: &'a Record,
    sense: Sense<'a>,
}

enum Column {
    Integer(fn(Row) -> usize),
    Float(fn(Row) -> f32),
    Text(fn(Row<'_>) -> &str),
}

const COLUMNS: [(&str, Column); 13] = [
    ("doc", Column::Integer(|row| row.document.number)),
    ("sentence", Column::Integer(|row| row.record.sentence)),
    ("start", Column::Integer(|row| row.record.span.start)),
    ("end", Column::Integer(|row| row.record.span.end)),
    ("text", Column::Text(|row| row.document.spelling(row.record))),
    ("lemma", Column::Text(|row| row.sense.lemma())),
    ("pos", Column::Text(|row| row.sense.pos().name())),
    ("sense_key", Column::Text(|row| row.sense.key())),
    ("synset", Column::Text(|row| row.sense.synset().id())),
    ("sense_number", Column::Integer(|row| row.sense.number() as usize)),
    ("supersense", Column::Text(|row| row.sense.synset().supersense())),
    ("score", Column::Float(|row| row.record.score)),
    ("definition", Column::Text(|row| row.sense.synset().definition())),
];

fn rows<'a>(engine: &'a wsd_query::Engine, documents: &'a [Document]) -> Vec<Row<'a>> {
    let row =
        |document, record: &'a Record| Row { document, record, sense: engine.index().sense(record.sense) };
    documents
        .iter()
        .flat_map(|document| document.records.iter().map(move |record| row(document, record)))
        .collect()
}

/// A list for each column. `ranked` adds the rank, for words that come with several senses.
pub fn lists<'py>(
    py: Python<'py>,
    engine: &wsd_query::Engine,
    documents: &[Document],
    ranked: bool,
) -> PyResult<Bound<'py, PyDict>> {
    let (rows, table) = (rows(engine, documents), PyDict::new(py));
    let rank = ranked.then_some(("rank", Column::Integer(|row| row.record.rank as usize)));
    for (name, column) in COLUMNS.into_iter().chain(rank) {
        let rows = rows.iter().copied();
        let list = match column {
            Column::Integer(cell) => PyList::new(py, rows.map(cell)),
            Column::Float(cell) => PyList::new(py, rows.map(cell)),
            Column::Text(cell) => PyList::new(py, rows.map(cell)),
        };
        table.set_item(name, list?)?;
    }
    Ok(table)
}

/// Each document's first row, and Arrow's buffers for each column but `doc`.
pub fn buffers<'py>(
    py: Python<'py>,
    engine: &wsd_query::Engine,
    documents: &[Document],
) -> PyResult<(Bound<'py, PyBytes>, Bound<'py, PyDict>)> {
    let (rows, table) = (rows(engine, documents), PyDict::new(py));
    for (name, column) in &COLUMNS[1..] {
        let rows = rows.iter().copied();
        let buffers = match column {
            Column::Integer(cell) => vec![rows.flat_map(|row| (cell(row) as i64).to_ne_bytes()).collect()],
            Column::Float(cell) => vec![rows.flat_map(|row| cell(row).to_ne_bytes()).collect()],
            Column::Text(cell) => {
                let cells = Vec::from_iter(rows.map(cell));
                vec![offsets(cells.iter().map(|text| text.len())), cells.concat().into_bytes()]
            }
        };
        table.set_item(name, PyTuple::new(py, buffers.iter().map(|bytes| PyBytes::new(py, bytes)))?)?;
    }
    Ok((PyBytes::new(py, &offsets(documents.iter().map(|document| document.records.len()))), table))
}

fn offsets(lengths: impl Iterator<Item = usize>) -> Vec<u8> {
    let ends = lengths.scan(0, |end, length| {
        *end += length as i64;
        Some(*end)
    });
    std::iter::once(0).chain(ends).flat_map(i64::to_ne_bytes).collect()
}
