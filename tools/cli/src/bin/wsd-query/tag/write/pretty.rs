//! For people: each sentence, then a row for each of its words.
//!
//! ```text
//! He cashed a check
//!   cashed  cash#v#1   exchange for cash
//!   check   check#n#1  a written order directing a bank to pay money
//! ```

use std::fmt::Write;
use std::iter::repeat_n;

use clap::builder::styling::{AnsiColor, Style};
use console::Term;
use unicode_width::UnicodeWidthStr;
use wsd_query::{Pos, Word, Words};

use crate::tag::job::Piece;
use crate::terminal::{one_line, push_harmless, wants_color};

/// One long phrase does not push a whole sentence's definitions to the right.
const MAX_COLUMN: usize = 24;
/// With less room than this, definitions are not wrapped.
const MIN_DEFINITION: usize = 20;

pub struct Pretty {
    names_documents: bool,
    /// Escape codes, all empty without colour.
    pos_colors: [String; 4],
    bold: String,
    dim: String,
    reset: String,
    /// The terminal's width, if the output is one.
    width: Option<usize>,
}

impl Pretty {
    pub fn new(names_documents: bool) -> Self {
        let colored = wants_color();
        let shown = |code: String| if colored { code } else { String::new() };
        let colors = [AnsiColor::Cyan, AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Magenta];
        Self {
            names_documents,
            pos_colors: colors.map(|color| shown(color.on_default().to_string())),
            bold: shown(Style::new().bold().to_string()),
            dim: shown(Style::new().dimmed().to_string()),
            reset: shown(format!("{:#}", Style::new().bold())),
            width: Term::stdout().size_checked().map(|(_, columns)| columns.into()),
        }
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
                    text: one_line(piece.text_at(word.span())),
                    sense: word.sense().to_string(),
                });
            }
            if rows.is_empty() {
                continue;
            }
            if self.names_documents {
                out.extend([&self.dim, "[", &one_line(&piece.document.text), "]", &self.reset, " "]);
            }
            let mut written = sentence.start;
            for row in &rows {
                push_harmless(out, piece.text_at(written..row.word.span().start));
                out.extend([&self.bold, self.color(row.word.pos()), &row.text, &self.reset]);
                written = row.word.span().end;
            }
            push_harmless(out, piece.text_at(written..sentence.end).trim_end());
            out.push('\n');
            self.write_rows(out, &rows);
            out.push('\n');
        }
    }

    fn color(&self, pos: Pos) -> &str {
        &self.pos_colors[pos as usize]
    }

    fn write_rows(&self, out: &mut String, rows: &[Row]) {
        let column = |cell: fn(&Row) -> usize| rows.iter().map(cell).max().unwrap_or(0).min(MAX_COLUMN);
        let columns = [column(|row| row.text.width()), column(|row| row.sense.width())];
        for row in rows {
            let mut used = 2;
            out.push_str("  ");
            let cells = [(self.bold.as_str(), &row.text), (self.color(row.word.pos()), &row.sense)];
            for ((style, cell), column) in cells.into_iter().zip(columns) {
                let padding = column.saturating_sub(cell.width()) + 2;
                out.push_str(style);
                push_harmless(out, cell);
                out.push_str(&self.reset);
                out.extend(repeat_n(' ', padding));
                used += cell.width() + padding;
            }
            self.write_definition(out, row.word.synset().definition(), used);
            out.push('\n');
        }
    }

    /// Wraps at the terminal's edge, and goes on under the definition's start.
    fn write_definition(&self, out: &mut String, definition: &str, indent: usize) {
        let Some(width) = self.width.filter(|&width| width >= indent + MIN_DEFINITION) else {
            return push_harmless(out, definition);
        };
        let mut used = indent;
        for word in definition.split_whitespace() {
            if used > indent && used + 1 + word.width() > width {
                let _ = write!(out, "\n{:indent$}", "");
                used = indent;
            } else if used > indent {
                out.push(' ');
                used += 1;
            }
            push_harmless(out, word);
            used += word.width();
        }
    }
}

struct Row<'a> {
    word: Word<'a>,
    text: String,
    sense: String,
}
