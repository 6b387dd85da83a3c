//! Marks that dress text up and are no part of its grammar: Markdown's emphasis, footnote numbers,
//! emoticons and a terminal's colours. They are tokens, but the tagger does not see them.

use std::ops::Range;

pub fn is_superscript(character: char) -> bool {
    matches!(character, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹')
}

/// The length of the decoration that starts at `start`, or 0.
pub fn decoration_length(sentence: &str, start: usize) -> usize {
    let (before, text) = sentence.split_at(start);
    let is_apart = || !before.ends_with(|c: char| !c.is_whitespace());
    let rest = match text.as_bytes() {
        [mark @ (b'*' | b'_'), ..] | [mark @ b'~', b'~', ..] => {
            let rest = text.trim_start_matches(char::from(*mark));
            let stands_alone = is_apart() && !rest.starts_with(|c: char| !c.is_whitespace());
            let multiplies =
                before.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric);
            (!stands_alone && !multiplies).then_some(rest)
        }
        [b':' | b';', ..] if is_apart() => text[1..]
            .trim_start_matches('-')
            .strip_prefix(['D', 'P', 'p', 'O', 'o'])
            .filter(|rest| !rest.starts_with(char::is_alphanumeric)),
        [0x1b, b'[', ..] => {
            text[2..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
        }
        [0xc2 | 0xe2, ..] => Some(text.trim_start_matches(is_superscript)),
        _ => None,
    };
    rest.map_or(0, |rest| text.len() - rest.len())
}

/// Whether a token of the sentence is a decoration.
#[inline]
pub fn is_decoration(sentence: &str, token: &Range<usize>) -> bool {
    !sentence.as_bytes()[token.start].is_ascii_alphanumeric()
        && decoration_length(sentence, token.start) == token.len()
}
