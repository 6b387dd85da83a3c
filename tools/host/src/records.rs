//! A word's fields as a JSON object or a line of TSV or CSV.
//!
//! They are written without serde, so that scores have four decimals and a plain string is one copy.

use wsd_query::{CodePoints, Unit, Word};

use crate::escape::{push_cell, push_csv_cell, push_integer, push_json, push_score};
use crate::fields::{Reader, Row, Selection};

/// Appends one word as an object. `doc` is JSON already, and may go on with more members.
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
    unit: Unit,
) {
    let mut code_points = CodePoints::new(text).in_unit(unit);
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

/// What parts the cells of a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    /// TSV, which has no quoting.
    Tab,
    /// CSV.
    Comma,
}

impl Delimiter {
    /// Appends a cell, and the delimiter after it.
    #[inline]
    pub fn push_cell(self, out: &mut String, text: &str) {
        match self {
            Self::Tab => push_cell(out, text),
            Self::Comma => push_csv_cell(out, text),
        }
        out.push(self.mark());
    }

    /// Appends a whole line, which has at least one cell.
    pub fn push_row<'a>(self, out: &mut String, cells: impl Iterator<Item = &'a str>) {
        cells.for_each(|cell| self.push_cell(out, cell));
        end_line(out);
    }

    /// Appends one word's fields, and ends the line.
    pub fn push_fields(self, out: &mut String, row: &Row, selection: Selection) {
        for field in selection.fields() {
            match field.reader {
                Reader::Integer(read) => push_integer(out, read(row)),
                Reader::Score(read) => push_score(out, read(row)),
                Reader::Text(read) => {
                    self.push_cell(out, read(row));
                    continue;
                }
            }
            out.push(self.mark());
        }
        end_line(out);
    }

    fn mark(self) -> char {
        if self == Self::Tab { '\t' } else { ',' }
    }
}

/// Puts a line's end in place of the last delimiter.
fn end_line(out: &mut String) {
    out.pop();
    out.push('\n');
}
