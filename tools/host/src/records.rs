//! A word's fields as a JSON object or a line of TSV.
//!
//! They are written without serde, so that scores have four decimals and a plain string is one copy.

use wsd_query::{CodePoints, Word};

use crate::escape::{push_cell, push_integer, push_json, push_score};
use crate::fields::{Reader, Row, Selection};

/// Appends one word as an object. `doc` is JSON already.
pub fn push_object(out: &mut String, doc: &str, row: &Row, selection: Selection) {
    out.push_str("{\"doc\":");
    out.push_str(doc);
    for field in selection.fields() {
        out.push_str(field.json_key);
        match field.reader {
            Reader::Integer(read) => push_integer(out, read(row)),
            Reader::Score(read) => push_score(out, read(row)),
            Reader::Text(read) => push_json(out, read(row)),
        }
    }
    out.push('}');
}

/// Appends `{"words":[…]}` for the words of `text`, which is number `doc` in its batch.
pub fn push_document<'w>(
    out: &mut String,
    doc: usize,
    text: &'w str,
    words: impl Iterator<Item = Word<'w>>,
    selection: Selection,
) {
    let mut code_points = CodePoints::new(text);
    let doc = doc.to_string();
    out.push_str("{\"words\":[");
    for (place, word) in words.enumerate() {
        if place > 0 {
            out.push(',');
        }
        push_object(out, &doc, &Row::new(word, &text[word.span()], &mut code_points), selection);
    }
    out.push_str("]}");
}

/// The line of TSV that names the columns.
pub fn tsv_header(selection: Selection) -> String {
    let names = selection.fields().flat_map(|field| ["\t", field.name]);
    ["doc"].into_iter().chain(names).chain(["\n"]).collect()
}

/// Appends one word as a line of TSV.
pub fn push_tsv_line(out: &mut String, doc: &str, row: &Row, selection: Selection) {
    push_cell(out, doc);
    for field in selection.fields() {
        out.push('\t');
        match field.reader {
            Reader::Integer(read) => push_integer(out, read(row)),
            Reader::Score(read) => push_score(out, read(row)),
            Reader::Text(read) => push_cell(out, read(row)),
        }
    }
    out.push('\n');
}
