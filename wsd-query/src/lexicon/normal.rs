//! Look-up keys. Only keys are normalised, never the text, so spans stay true.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::index::Index;

/// Appends `text` as the index spells it: lower case, NFKC, plain punctuation, `_` between words.
#[inline]
pub fn fold(text: &str, out: &mut String) {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        let start = out.len();
        out.push_str(text);
        out[start..].make_ascii_lowercase();
        return;
    }
    for (place, word) in text.split_whitespace().enumerate() {
        // A hyphen at the end of a line already joins its word to the next.
        if place > 0 && !out.ends_with('-') {
            out.push('_');
        }
        out.extend(word.chars().filter_map(plain).nfkc().flat_map(char::to_lowercase));
    }
}

fn plain(character: char) -> Option<char> {
    match character {
        _ if is_invisible(character) => None,
        '’' | '‘' | 'ʼ' | '´' => Some('\''),
        '“' | '”' | '„' | '«' | '»' => Some('"'),
        '\u{2010}' | '\u{2011}' => Some('-'),
        _ => Some(character),
    }
}

/// Soft hyphens, joiners and byte-order marks: they may stand inside a word and mean nothing.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{2060}' | '\u{feff}')
}

impl Index<'_> {
    /// Appends the look-up key for `text`. Accents stay only if the index spells the word with them.
    #[inline]
    pub fn push_key(&self, text: &str, out: &mut String) {
        let start = out.len();
        fold(text, out);
        if !out[start..].is_ascii() && self.spelling(&out[start..]).is_none() {
            let accented = out.len();
            let mut next = start;
            while let Some(character) = out[next..accented].chars().next() {
                next += character.len_utf8();
                out.extend(character.nfd().filter(|&part| !is_combining_mark(part)));
            }
            out.drain(start..accented);
        }
    }
}
