//! The colours and the width of output for people.

use std::fmt::Write;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use console::Term;
use unicode_width::UnicodeWidthStr;
use wsd_host::escape::push_harmless;
use wsd_query::Pos;

/// With less room than this, text is not wrapped.
const MIN_WRAPPED: usize = 20;

/// Escape codes, all empty without colour.
pub struct Palette {
    pos_colors: [String; 4],
    pub bold: String,
    pub dim: String,
    pub reset: String,
    /// The terminal's width, if the output is one.
    width: Option<usize>,
}

impl Palette {
    pub fn of_stdout() -> Self {
        // By the terminal, and by `NO_COLOR` or `CLICOLOR_FORCE`.
        let colored = AutoStream::choice(&std::io::stdout()) != ColorChoice::Never;
        let shown = |code: String| if colored { code } else { String::new() };
        let colors = [AnsiColor::Cyan, AnsiColor::Green, AnsiColor::Yellow, AnsiColor::Magenta];
        Self {
            pos_colors: colors.map(|color| shown(color.on_default().to_string())),
            bold: shown(Style::new().bold().to_string()),
            dim: shown(Style::new().dimmed().to_string()),
            reset: shown(format!("{:#}", Style::new().bold())),
            width: Term::stdout().size_checked().map(|(_, columns)| columns.into()),
        }
    }

    pub fn color(&self, pos: Pos) -> &str {
        &self.pos_colors[pos as usize]
    }

    /// Appends text in a style.
    pub fn push(&self, out: &mut String, style: &str, text: &str) {
        out.push_str(style);
        push_harmless(out, text);
        out.push_str(&self.reset);
    }

    /// Appends text that starts in column `indent`. It wraps at the terminal's edge, back to that column.
    pub fn push_wrapped(&self, out: &mut String, text: &str, indent: usize) {
        let Some(width) = self.width.filter(|&width| width >= indent + MIN_WRAPPED) else {
            return push_harmless(out, text);
        };
        let mut used = indent;
        for word in text.split_whitespace() {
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
