//! The formats with a line for each word: `jsonl`, `tsv` and `keys`.

use wsd_host::escape::{push_field, push_integer, push_json};
use wsd_host::fields::{Row, Selection};
use wsd_host::records::{push_object, push_tsv_line};
use wsd_query::{CodePoints, Words};

use crate::tag::job::Piece;

fn rows<'a>(piece: &'a Piece, words: Words<'a>) -> impl Iterator<Item = Row<'a>> {
    let mut code_points = CodePoints::of_part(piece.passage.text(), piece.passage.offset(), piece.first_char);
    words.map(move |word| Row::new(word, piece.text_at(word.span()), &mut code_points))
}

pub fn write_jsonl(out: &mut String, piece: &Piece, words: Words, selection: Selection) {
    let mut doc = String::new();
    if piece.document.is_number {
        doc.push_str(&piece.document.text);
    } else {
        push_json(&mut doc, &piece.document.text);
    }
    for row in rows(piece, words) {
        push_object(out, &doc, &row, selection);
        out.push('\n');
    }
}

pub fn write_tsv(out: &mut String, piece: &Piece, words: Words, selection: Selection) {
    rows(piece, words).for_each(|row| push_tsv_line(out, &piece.document.text, &row, selection));
}

pub fn write_keys(out: &mut String, piece: &Piece, words: Words) {
    for Row { occurrence, sense, .. } in rows(piece, words) {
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
