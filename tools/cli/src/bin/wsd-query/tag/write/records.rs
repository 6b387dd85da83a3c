//! The formats with a line for each word: `jsonl`, `tsv` and `keys`.

use std::ops::Range;

use wsd_query::{CodePoints, Word, Words};

use super::escape::{push_cell, push_field, push_integer, push_json, push_score};
use crate::tag::job::Piece;

pub const TSV_HEADER: &str = "doc\tsentence\tstart\tend\ttext\tlemma\tpos\tsense_key\tsynset\t\
                              sense_number\tsupersense\tscore\tdefinition";

/// Each word with its span in code points.
fn located<'w>(piece: &Piece, words: Words<'w>) -> impl Iterator<Item = (Word<'w>, Range<usize>)> {
    let mut code_points = CodePoints::of_part(piece.passage.text(), piece.passage.offset(), piece.first_char);
    words.map(move |word| (word, code_points.span(word.span())))
}

pub fn write_jsonl(out: &mut String, piece: &Piece, words: Words, ranked: bool) {
    let mut doc = String::new();
    push_json(&mut doc, &piece.document.text);
    let doc = if piece.document.is_number { doc } else { format!("\"{doc}\"") };
    for (word, span) in located(piece, words) {
        push_object(out, &doc, word, piece.text_at(word.span()), span, ranked);
        out.push('\n');
    }
}

/// One word as JSON. `doc` is JSON already, and `span` counts code points.
pub fn push_object(out: &mut String, doc: &str, word: Word, text: &str, span: Range<usize>, ranked: bool) {
    let (sense, synset) = (word.sense(), word.synset());
    out.push_str("{\"doc\":");
    out.push_str(doc);
    out.push_str(",\"sentence\":");
    push_integer(out, word.sentence());
    out.push_str(",\"start\":");
    push_integer(out, span.start);
    out.push_str(",\"end\":");
    push_integer(out, span.end);
    out.push_str(",\"text\":\"");
    push_json(out, text);
    out.push_str("\",\"lemma\":\"");
    push_json(out, sense.lemma());
    out.push_str("\",\"pos\":\"");
    out.push_str(sense.pos().name());
    out.push_str("\",\"sense_key\":\"");
    push_json(out, sense.key());
    out.push_str("\",\"synset\":\"");
    push_json(out, synset.id());
    out.push_str("\",\"sense_number\":");
    push_integer(out, sense.number());
    out.push_str(",\"supersense\":\"");
    push_json(out, synset.supersense());
    out.push_str("\",\"score\":");
    push_score(out, word.score());
    out.push_str(",\"definition\":\"");
    push_json(out, synset.definition());
    out.push('"');
    if ranked {
        out.push_str(",\"rank\":");
        push_integer(out, word.rank());
    }
    out.push('}');
}

pub fn write_tsv(out: &mut String, piece: &Piece, words: Words, ranked: bool) {
    for (word, span) in located(piece, words) {
        let (sense, synset) = (word.sense(), word.synset());
        push_cell(out, &piece.document.text);
        for number in [word.sentence(), span.start, span.end] {
            out.push('\t');
            push_integer(out, number);
        }
        for cell in [piece.text_at(word.span()), sense.lemma(), sense.pos().name(), sense.key(), synset.id()]
        {
            out.push('\t');
            push_cell(out, cell);
        }
        out.push('\t');
        push_integer(out, sense.number());
        out.push('\t');
        push_cell(out, synset.supersense());
        out.push('\t');
        push_score(out, word.score());
        out.push('\t');
        push_cell(out, synset.definition());
        if ranked {
            out.push('\t');
            push_integer(out, word.rank());
        }
        out.push('\n');
    }
}

pub fn write_keys(out: &mut String, piece: &Piece, words: Words) {
    for (word, span) in located(piece, words) {
        match word.token().and_then(|token| piece.token(token)?.id()) {
            // A word's other senses go on its line.
            _ if word.rank() > 1 => _ = out.pop(),
            Some(id) => push_field(out, id),
            None => {
                push_field(out, &piece.document.text);
                out.push('.');
                push_integer(out, span.start);
            }
        }
        out.push(' ');
        let key = word.sense().key();
        push_field(out, if key.is_empty() { word.synset().id() } else { key });
        out.push('\n');
    }
}
