//! The text, with each tagged word replaced by its sense: `He see#v#1 the bank#n#2`.
//!
//! The lemma stands in for the word as written, because `saw#v#1` would name another sense.

use std::iter::Peekable;
use std::ops::Range;

use wsd_host::escape::{push_flat, push_sense};
use wsd_query::Words;

use crate::tag::job::Piece;
use crate::tag::read::InputFormat;

/// Text keeps its layout. A record takes one line, and so does a sentence of pre-tagged input.
pub fn write(out: &mut String, piece: &Piece, words: Words, input: InputFormat) {
    let words = &mut words.peekable();
    if input.is_pretagged() {
        for (_, span) in piece.passage.sentences() {
            let start = span.start + usize::from(piece.text_at(span.clone()).starts_with(' '));
            write_span(out, piece, start..span.end, words, push_flat);
            out.push('\n');
        }
        return;
    }
    let is_record = !input.is_one_document();
    write_span(out, piece, piece.span(), words, if is_record { push_flat } else { String::push_str });
    if piece.ends_document && (is_record || piece.last_char.is_some_and(|last| last != '\n')) {
        out.push('\n');
    }
}

fn write_span(
    out: &mut String,
    piece: &Piece,
    span: Range<usize>,
    words: &mut Peekable<Words>,
    push_text: fn(&mut String, &str),
) {
    let mut written = span.start;
    while let Some(word) = words.next_if(|word| word.span().end <= span.end) {
        push_text(out, piece.text_at(written.min(word.span().start)..word.span().start));
        // A clitic's sense must not run into the word before it: `We be#v#1`.
        let before = piece.text_at(span.start..word.span().start.max(span.start));
        if before.ends_with(char::is_alphanumeric) && !out.ends_with(' ') {
            out.push(' ');
        }
        push_sense(out, word.sense());
        written = word.span().end;
        // Nor into one after it: `have#v#1 n't`.
        if piece.text_at(written..span.end).starts_with(char::is_alphanumeric) {
            out.push(' ');
        }
    }
    push_text(out, piece.text_at(written..span.end));
}
