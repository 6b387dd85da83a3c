//! For people: each sentence, then a row for each of its words.
//!
//! ```text
//! He cashed a check
//!   cashed  cash#v#1   exchange for cash
//!   check   check#n#1  a written order directing a bank to pay money
//! ```

use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;
use wsd_host::escape::{one_line, push_harmless};
use wsd_query::{Word, Words};

use crate::output::palette::Palette;
use crate::tag::job::Piece;

/// One long phrase does not push a whole sentence's definitions to the right.
const MAX_COLUMN: usize = 24;
/// The spaces before each column.
const GAP: usize = 2;

pub struct Pretty {
    names_documents: bool,
    shows_scores: bool,
    pub palette: Palette,
}

impl Pretty {
    pub fn new(names_documents: bool, shows_scores: bool) -> Self {
        Self { names_documents, shows_scores, palette: Palette::of_stdout() }
    }

    /// A sentence without a tagged word is left out.
    pub fn write(&self, out: &mut String, piece: &Piece, words: Words) {
        let mut words = words.peekable();
        let mut rows = Vec::new();
        for (_, sentence) in piece.passage.sentences() {
            rows.clear();
            while let Some(word) = words.next_if(|word| word.span().end <= sentence.end) {
                rows.push(Row {
                    word,
                    text: if word.rank() == 1 { one_line(piece.text_at(word.span())) } else { String::new() },
                    sense: if self.shows_scores {
                        format!("{:.2} {}", word.score(), word.sense())
                    } else {
                        word.sense().to_string()
                    },
                });
            }
            if rows.is_empty() {
                continue;
            }
            if self.names_documents {
                out.extend([
                    &self.palette.dim,
                    "[",
                    &one_line(&piece.document.text),
                    "]",
                    &self.palette.reset,
                    " ",
                ]);
            }
            let mut written = sentence.start;
            for row in rows.iter().filter(|row| row.word.rank() == 1) {
                push_harmless(out, piece.text_at(written..row.word.span().start));
                out.extend([
                    &self.palette.bold,
                    self.palette.color(row.word.pos()),
                    &row.text,
                    &self.palette.reset,
                ]);
                written = row.word.span().end;
            }
            push_harmless(out, piece.text_at(written..sentence.end).trim_end());
            out.push('\n');
            self.write_rows(out, &rows);
            out.push('\n');
        }
    }

    fn write_rows(&self, out: &mut String, rows: &[Row]) {
        let column = |cell: fn(&Row) -> usize| rows.iter().map(cell).max().unwrap_or(0).min(MAX_COLUMN);
        let columns = [column(|row| row.text.width()), column(|row| row.sense.width())];
        for row in rows {
            let mut used = GAP;
            out.extend(repeat_n(' ', GAP));
            let cells =
                [(self.palette.bold.as_str(), &row.text), (self.palette.color(row.word.pos()), &row.sense)];
            for ((style, cell), column) in cells.into_iter().zip(columns) {
                let padding = column.saturating_sub(cell.width()) + GAP;
                self.palette.push(out, style, cell);
                out.extend(repeat_n(' ', padding));
                used += cell.width() + padding;
            }
            self.palette.push_wrapped(out, row.word.synset().definition(), used);
            out.push('\n');
        }
    }
}

struct Row<'a> {
    word: Word<'a>,
    text: String,
    sense: String,
}
