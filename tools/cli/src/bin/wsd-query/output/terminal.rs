//! Showing other people's text on a terminal.

use anstream::{AutoStream, ColorChoice};
pub use wsd_query::harmless;

/// Whether to colour standard output, by the terminal and `NO_COLOR` or `CLICOLOR_FORCE`.
pub fn wants_color() -> bool {
    AutoStream::choice(&std::io::stdout()) != ColorChoice::Never
}

/// A record as one line of JSON. serde_json escapes only ASCII's controls.
pub fn json_line(record: &impl serde::Serialize) -> String {
    let line = serde_json::to_string(record).expect("all keys are strings");
    if line.is_ascii() {
        return line + "\n";
    }
    let escaped = |c| if harmless(c) == c { c.to_string() } else { format!("\\u{:04x}", u32::from(c)) };
    String::from_iter(line.chars().map(escaped)) + "\n"
}

/// Whether `text` is printable ASCII without a byte that `special` picks.
#[inline]
pub fn is_plain(text: &str, special: impl Fn(u8) -> bool) -> bool {
    // `fold` and not `all`: an early exit would keep the loop from being vectorised.
    text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte) & !special(byte))
}

/// Appends text harmlessly and on the same line: white space becomes one space, or none at a line's start.
pub fn push_harmless(out: &mut String, text: &str) {
    let has_gaps =
        text.as_bytes().windows(2).fold(false, |any, pair| any | (pair[0] == b' ') & (pair[1] == b' '));
    if is_plain(text, |_| false) && !has_gaps && !text.starts_with(' ') {
        return out.push_str(text);
    }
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
