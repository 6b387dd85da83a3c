//! Appending values so that they stay in their place: in a cell, a JSON string, or one line of a terminal.
//!
//! Most need no change, so each function first makes one vectorised pass to see whether a plain copy will do.

use core::fmt::NumBuffer;
use std::fmt::Write;

use wsd_query::{Sense, harmless};

/// Whether `text` is printable ASCII without a byte that `special` picks.
#[inline]
fn is_plain(text: &str, special: impl Fn(u8) -> bool) -> bool {
    // `fold` and not `all`: an early exit would keep the loop from being vectorised.
    text.bytes().fold(true, |plain, byte| plain & (b' '..=b'~').contains(&byte) & !special(byte))
}

/// What some reader of lines takes for a line's end, or a terminal for a command.
fn breaks_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

/// A message as one line that can neither command a terminal nor reorder itself, whatever it quotes.
///
/// Every interface passes its error messages through this.
pub fn printable(message: &str) -> String {
    message.chars().map(|character| if breaks_line(character) { ' ' } else { harmless(character) }).collect()
}

/// A number in decimal.
#[inline]
pub fn push_integer(out: &mut String, value: usize) {
    out.push_str(value.format_into(&mut NumBuffer::new()));
}

/// As a sense displays, but without the cost of formatting.
pub fn push_sense(out: &mut String, sense: Sense) {
    out.extend([sense.lemma(), "#", sense.pos().name(), "#"]);
    push_integer(out, sense.number() as usize);
}

/// A score from 0 to 1, with four decimals.
pub fn push_score(out: &mut String, score: f32) {
    let ten_thousandths = (score.clamp(0.0, 1.0) * 10_000.0 + 0.5) as u32;
    let digit = |place: u32| char::from(b'0' + (ten_thousandths / place % 10) as u8);
    out.extend([digit(10_000), '.', digit(1000), digit(100), digit(10), digit(1)]);
}

/// A JSON string, with its quotes.
pub fn push_json(out: &mut String, text: &str) {
    out.push('"');
    if is_plain(text, |byte| (byte == b'"') | (byte == b'\\')) {
        out.push_str(text);
    } else {
        for character in text.chars() {
            match character {
                '"' | '\\' => out.extend(['\\', character]),
                '\n' => out.push_str("\\n"),
                _ if breaks_line(character) => push_json_escape(out, character),
                _ => out.push(character),
            }
        }
    }
    out.push('"');
}

fn push_json_escape(out: &mut String, character: char) {
    let _ = write!(out, "\\u{:04x}", u32::from(character));
}

/// A record as one line of JSON that is safe on a terminal. serde_json escapes only ASCII's controls.
pub fn json_line(record: &impl serde::Serialize) -> String {
    with_harm_escaped(serde_json::to_string(record).expect("all keys are strings")) + "\n"
}

fn with_harm_escaped(json: String) -> String {
    if json.is_ascii() {
        return json;
    }
    let mut out = String::with_capacity(json.len());
    for character in json.chars() {
        if harmless(character) == character {
            out.push(character)
        } else {
            push_json_escape(&mut out, character)
        }
    }
    out
}

/// Text with a space for each tab, line break or other control.
pub fn push_flat(out: &mut String, text: &str) {
    if is_plain(text, |_| false) {
        return out.push_str(text);
    }
    out.extend(text.chars().map(|character| if breaks_line(character) { ' ' } else { character }));
}

/// A TSV cell. An apostrophe goes before what a spreadsheet would take for a formula or an opening quote.
pub fn push_cell(out: &mut String, text: &str) {
    let is_number =
        |digits: &str| digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok();
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || breaks_line(c));
    if start.starts_with(['=', '+', '-', '@', '"']) && !text.strip_prefix('-').is_some_and(is_number) {
        out.push('\'');
    }
    push_flat(out, text);
}

/// A CSV cell, which is made safe as [`push_cell`] does.
pub fn push_csv_cell(out: &mut String, text: &str) {
    if !text.contains([',', ';', '"']) {
        return push_cell(out, text);
    }
    let mut cell = String::new();
    // Inside quotes, an opening one is text.
    if text.starts_with('"') {
        push_flat(&mut cell, text)
    } else {
        push_cell(&mut cell, text)
    }
    // Where a spreadsheet parts cells at semicolons, a formula could start after one.
    out.push('"');
    for (place, part) in cell.replace('"', "\"\"").split_inclusive(';').enumerate() {
        out.extend((place > 0 && part.starts_with(['=', '+', '-', '@'])).then_some('\''));
        out.push_str(part);
    }
    out.push('"');
}

/// A field of a line that is split at white space.
pub fn push_field(out: &mut String, text: &str) {
    if is_plain(text, |byte| byte == b' ') {
        return out.push_str(text);
    }
    out.extend(text.chars().map(|c| if c.is_whitespace() || c.is_control() { '_' } else { c }));
}

/// Text for people, harmless and on the same line: white space becomes one space, or none at a line's start.
pub fn push_harmless(out: &mut String, text: &str) {
    let has_gaps = text.as_bytes().array_windows().fold(false, |any, pair| any | (pair == b"  "));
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

/// Text for people as one harmless line, trimmed.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    push_harmless(&mut line, text.trim());
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_strings_read_back() {
        for character in ('\0'..='\u{2100}').chain(['😀']) {
            let text = format!("a{character}b");
            let mut json = String::new();
            push_json(&mut json, &text);
            assert!(!json.contains(breaks_line));
            assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
        }
    }

    #[test]
    fn scores_round_to_four_decimals() {
        for (score, expected) in
            [(0.0, "0.0000"), (0.012_36, "0.0124"), (0.999_99, "1.0000"), (f32::NAN, "0.0000")]
        {
            let mut out = String::new();
            push_score(&mut out, score);
            assert_eq!(out, expected);
        }
    }

    #[test]
    fn a_message_loses_controls_and_overrides_of_direction() {
        assert_eq!(printable("a\n\u{1b}\u{9b}\u{2028}é\u{202e}\u{2066}"), "a    é\u{fffd}\u{fffd}");
    }
}
