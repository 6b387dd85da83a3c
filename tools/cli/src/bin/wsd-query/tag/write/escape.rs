//! Appending values so that they stay in their place in a line. Most need no change, so each
//! function first makes one vectorised pass to see whether a plain copy will do.

use std::fmt::Write;

use crate::output::terminal::is_plain;

/// What some reader of lines takes for a line's end, or a terminal for a command.
fn breaks_line(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}' | '\u{2029}')
}

pub fn push_integer(out: &mut String, value: impl itoa::Integer) {
    out.push_str(itoa::Buffer::new().format(value));
}

/// A score from 0 to 1, with four decimals.
pub fn push_score(out: &mut String, score: f32) {
    let units = (score.clamp(0.0, 1.0) * 10_000.0 + 0.5) as u32;
    let digit = |place: u32| char::from(b'0' + (units / place % 10) as u8);
    out.extend([digit(10_000), '.', digit(1000), digit(100), digit(10), digit(1)]);
}

/// The inside of a JSON string.
pub fn push_json(out: &mut String, text: &str) {
    if is_plain(text, |byte| (byte == b'"') | (byte == b'\\')) {
        return out.push_str(text);
    }
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            '\n' => out.push_str("\\n"),
            _ if breaks_line(character) => drop(write!(out, "\\u{:04x}", u32::from(character))),
            _ => out.push(character),
        }
    }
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
    if text
        .trim_start_matches(|c: char| c.is_whitespace() || breaks_line(c))
        .starts_with(['=', '+', '-', '@', '"'])
    {
        out.push('\'');
    }
    push_flat(out, text);
}

/// A field of a line that is split at white space.
pub fn push_field(out: &mut String, text: &str) {
    if is_plain(text, |byte| byte == b' ') {
        return out.push_str(text);
    }
    out.extend(text.chars().map(|c| if c.is_whitespace() || c.is_control() { '_' } else { c }));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_strings_read_back() {
        for character in ('\0'..='\u{2100}').chain(['😀']) {
            let (text, mut json) = (format!("a{character}b"), String::new());
            push_json(&mut json, &text);
            assert!(!json.contains(breaks_line));
            assert_eq!(serde_json::from_str::<String>(&format!("\"{json}\"")).unwrap(), text);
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
}
