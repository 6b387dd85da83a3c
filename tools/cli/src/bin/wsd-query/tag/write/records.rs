//! The formats with a line for each word: `jsonl`, `tsv`, `csv` and `keys`.

use wsd_host::escape::{push_field, push_integer, push_json};
use wsd_host::fields::{Row, Selection};
use wsd_host::records::{Delimiter, push_object};
use wsd_query::{CodePoints, Unit, Words};

use crate::tag::job::Piece;

/// A kept field's name in the output, which must not be that of another column.
pub fn kept_name(name: &str, columns: &[&str]) -> String {
    let is_taken = columns.iter().chain(&["doc"]).any(|own| own.eq_ignore_ascii_case(name));
    if is_taken { format!("doc_{name}") } else { name.to_owned() }
}

/// The columns of a word's record.
pub struct Columns {
    selection: Selection,
    unit: Unit,
    /// The names of the document's own, after its id.
    kept: Vec<String>,
}

impl Columns {
    pub fn new(selection: Selection, unit: Unit, kept: &[String]) -> Self {
        let own = Vec::from_iter(selection.fields().map(|field| field.name));
        Self { selection, unit, kept: kept.iter().map(|name| kept_name(name, &own)).collect() }
    }

    pub fn header(&self, delimiter: Delimiter) -> String {
        let mut line = String::new();
        let opening = ["doc"].into_iter().chain(self.kept.iter().map(String::as_str));
        delimiter.push_row(&mut line, opening.chain(self.selection.fields().map(|field| field.name)));
        line
    }

    fn rows<'a>(&self, piece: &'a Piece, words: Words<'a>) -> impl Iterator<Item = Row<'a>> + use<'a> {
        let (text, offset) = (piece.passage.text(), piece.passage.offset());
        let mut code_points = CodePoints::of_part(text, offset, piece.first_char).in_unit(self.unit);
        words.map(move |word| Row::new(word, piece.text_at(word.span()), &mut code_points))
    }

    pub fn write_jsonl(&self, out: &mut String, piece: &Piece, words: Words) {
        let mut opening = String::new();
        piece.document.push_json(&mut opening);
        for (name, value) in self.kept.iter().zip(&piece.kept) {
            opening.push(',');
            push_json(&mut opening, name);
            opening.push(':');
            value.push_json(&mut opening);
        }
        for row in self.rows(piece, words) {
            push_object(out, &opening, &row, self.selection);
            out.push('\n');
        }
    }

    pub fn write_table(&self, out: &mut String, piece: &Piece, words: Words, delimiter: Delimiter) {
        let mut opening = String::new();
        for value in [&piece.document].into_iter().chain(&piece.kept) {
            delimiter.push_cell(&mut opening, value.as_cell());
        }
        for row in self.rows(piece, words) {
            out.push_str(&opening);
            delimiter.push_fields(out, &row, self.selection);
        }
    }

    pub fn write_keys(&self, out: &mut String, piece: &Piece, words: Words) {
        for Row { occurrence, sense, .. } in self.rows(piece, words) {
            let token = occurrence.token.and_then(|token| piece.token(token));
            match token.and_then(|token| token.id()) {
                // A word's other senses go on its line.
                _ if occurrence.rank > 1 => _ = out.pop(),
                Some(id) => {
                    let document = &piece.document.text;
                    let is_qualified = id.strip_prefix(document).is_some_and(|rest| rest.starts_with('.'));
                    if token.is_some_and(|token| token.has_local_id()) && !is_qualified {
                        push_field(out, document);
                        out.push('.');
                    }
                    push_field(out, id);
                }
                None => {
                    push_field(out, &piece.document.text);
                    out.push('.');
                    push_integer(out, occurrence.span.start);
                }
            }
            out.push(' ');
            let key = sense.key();
            push_field(out, if key.is_empty() { sense.synset().id() } else { key });
            out.push('\n');
        }
    }
}
