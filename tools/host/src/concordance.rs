//! A use of a word with a little of its context.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;
use wsd_query::harmless;

/// How many columns of context each side has, unless the user says.
pub const DEFAULT_WIDTH: usize = 40;
/// So many characters are read for each column, at most, however many of them are blank.
const CHARACTERS_PER_COLUMN: usize = 8;

/// What precedes some bytes of a text, those bytes, and what follows, each as one harmless line.
///
/// The sides take at most `width` columns of a terminal.
pub fn around(text: &str, span: Range<usize>, width: usize) -> [String; 3] {
    let left = fitted(text[..span.start].chars().rev(), width).chars().rev().collect();
    [left, fitted(text[span.clone()].chars(), usize::MAX), fitted(text[span.end..].chars(), width)]
}

fn fitted(characters: impl Iterator<Item = char>, width: usize) -> String {
    let mut line = String::new();
    let mut room = width;
    for character in characters.take(width.saturating_mul(CHARACTERS_PER_COLUMN)) {
        let shown = if character.is_whitespace() { ' ' } else { harmless(character) };
        if shown != ' ' || !line.ends_with(' ') {
            let Some(left) = room.checked_sub(shown.width().unwrap_or(0)) else { break };
            room = left;
            line.push(shown);
        }
    }
    line
}

#[test]
fn sides_are_cut_by_columns_and_lose_their_line_breaks() {
    assert_eq!(around("日本語 a\r\n\r\nbank\u{1b} and more", 15..19, 6), ["語 a ", "bank", "\u{fffd} and "]);
}
