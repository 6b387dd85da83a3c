//! CSV and TSV: a document in each row, under a header.

use anyhow::Result;
use wsd_corpus::{Row, Table};

use super::fields::{FIELD_LIMIT, FieldArgs, Places};
use crate::input::faults::{Faults, fault};
use crate::input::{BAD_BYTE, Input, UNDECODABLE};
use crate::tag::batch::Batcher;
use crate::tag::job::Value;

pub fn read(input: Input, fields: &FieldArgs, batcher: &mut Batcher, faults: &mut Faults) -> Result<()> {
    let name = input.name().to_owned();
    let mut table = Table::open(input, |row| row.cells.iter().any(|cell| fields.is_text(cell)));
    let mut columns = None;
    let mut number = 0;
    // Then the row that names the text field is data, and the true header lacks that field.
    let header = table.header_above.take();
    for row in header.map(Ok).into_iter().chain(table) {
        let row = match row {
            Ok(row) => row,
            Err(error) => return faults.skip_file(fault(&name, error.line, error.message)),
        };
        let Some((places, width)) = &columns else {
            match fields.places(&Vec::from_iter(row.cells.iter().map(String::as_str)), true) {
                Ok(places) => columns = Some((places, row.cells.len())),
                Err(reason) => return faults.skip_file(fault(&name, row.line, reason)),
            }
            continue;
        };
        number += 1;
        match places.id {
            // Where its id is blank, a bare number could be another row's id.
            Some(_) => batcher.name_document(format_args!("{name}:{number}"), false),
            None => batcher.number_document(Some(number)),
        }
        match open(&row, places, *width, batcher) {
            Ok(text) => batcher.push_text(text)?,
            Err(reason) => faults.skip(row.line, reason)?,
        }
        batcher.end_document()?;
    }
    Ok(())
}

/// Names the row's document, and gives its text.
fn open<'a>(row: &'a Row, places: &Places, width: usize, batcher: &mut Batcher) -> Result<&'a str, String> {
    if row.cells.len() > width {
        return Err(
            "the row has more cells than the header; put a cell that has the separator in quotes".into()
        );
    }
    if row.cells.iter().any(|cell| cell.contains(BAD_BYTE)) {
        return Err(UNDECODABLE.into());
    }
    let cell = |place: &Option<usize>| place.map_or("", |place| row.cell(place));
    if places.kept.iter().chain([&places.id]).any(|place| cell(place).len() > FIELD_LIMIT) {
        return Err(format!("the id or a kept field is over {FIELD_LIMIT} bytes"));
    }
    if !cell(&places.id).is_empty() {
        batcher.name_document(cell(&places.id), false);
    }
    batcher.keep(
        places.kept.iter().map(|place| Value { text: cell(place).to_owned(), is_json: false }).collect(),
    );
    Ok(row.cells.get(places.text).map_or("", String::as_str))
}
