//! Look-up keys. Only keys are normalised, never the text, so spans stay true.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::spelling::Spelling;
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
    for (joiner, word) in joined_words(text) {
        out.push_str(joiner);
        out.extend(word.chars().filter_map(plain).nfkc().flat_map(char::to_lowercase));
    }
}

/// Each word, after what joins it to the one before. A hyphen at the end of a line already does.
fn joined_words(text: &str) -> impl Iterator<Item = (&'static str, &str)> {
    text.split_whitespace().scan("", |joiner, word| {
        let hyphenated = word.chars().filter_map(plain).next_back() == Some('-');
        Some((std::mem::replace(joiner, if hyphenated { "" } else { "_" }), word))
    })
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
    /// Gives `read` what [`Self::push_key`] would append, without allocating if `text` is ASCII.
    #[inline]
    pub(super) fn with_key(&self, text: &str, read: impl FnOnce(&[u8])) {
        if text.is_ascii() {
            let mut key = Spelling::default();
            for (joiner, word) in joined_words(text) {
                joiner.bytes().chain(word.bytes()).for_each(|byte| key.push(&[byte.to_ascii_lowercase()]));
            }
            read(key.as_bytes());
        } else {
            let mut key = String::new();
            self.push_key(text, &mut key);
            read(key.as_bytes());
        }
    }

    /// Appends the look-up key for `text`. In English, accents stay only if the index has the word with them.
    #[inline]
    pub fn push_key(&self, text: &str, out: &mut String) {
        let start = out.len();
        fold(text, out);
        if !out[start..].is_ascii() && self.is_english() && self.spelling(&out[start..]).is_none() {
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
