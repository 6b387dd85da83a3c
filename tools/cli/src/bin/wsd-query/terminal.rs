//! Showing other people's text on a terminal.

use anstream::{AutoStream, ColorChoice};

/// Whether to colour standard output, by the terminal and `NO_COLOR` or `CLICOLOR_FORCE`.
pub fn wants_color() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

/// The character, unless a terminal would obey it: a control, or an override of text direction.
pub fn harmless(character: char) -> char {
    match character {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Appends text harmlessly and on the same line: white space becomes one space, or none at a line's start.
pub fn push_harmless(out: &mut String, text: &str) {
    for character in text.chars() {
        if !character.is_whitespace() {
            out.push(harmless(character));
        } else if !matches!(out.as_bytes().last(), None | Some(b' ' | b'\n')) {
            out.push(' ');
        }
    }
}

/// Text as one harmless line, trimmed.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    push_harmless(&mut line, text.trim());
    line
}
