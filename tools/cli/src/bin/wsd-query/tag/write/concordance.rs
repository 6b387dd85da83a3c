//! Each use in a line of its context, aligned on the word.

use console::{Alignment, pad_str};
use wsd_host::concordance::{DEFAULT_WIDTH, around};
use wsd_host::escape::one_line;
use wsd_query::Words;

use crate::output::palette::Palette;
use crate::tag::job::Piece;

pub fn write(out: &mut String, piece: &Piece, words: Words, palette: &Palette, names_documents: bool) {
    let (text, offset) = (piece.passage.text(), piece.passage.offset());
    for word in words {
        let span = word.span();
        let [left, own, right] = around(text, span.start - offset..span.end - offset, DEFAULT_WIDTH);
        out.extend([&pad_str(&left, DEFAULT_WIDTH, Alignment::Right, None), "["]);
        palette.push(out, &palette.bold, &own);
        // The word shares the right side's room, so that the senses stand in a column too.
        let room = (DEFAULT_WIDTH + DEFAULT_WIDTH / 4).saturating_sub(console::measure_text_width(&own));
        out.extend(["]", &pad_str(&right, room, Alignment::Left, Some("")), "  "]);
        palette.push(out, palette.color(word.pos()), &one_line(&word.sense().to_string()));
        if names_documents {
            out.push_str("  ");
            palette.push(out, &palette.dim, &one_line(&piece.document.text));
        }
        out.push('\n');
    }
}
