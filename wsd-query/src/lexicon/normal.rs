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
    let (mut joiner, mut is_wrapped) = ("", false);
    text.split_whitespace().filter_map(move |word| {
        // E-mail quotes the next line too.
        let word = if is_wrapped { word.trim_start_matches('>') } else { word };
        let last = word.chars().next_back()?;
        is_wrapped = last == '\u{ad}' || word.chars().filter_map(plain).next_back() == Some('-');
        Some((std::mem::replace(&mut joiner, if is_wrapped { "" } else { "_" }), word))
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

/// Soft hyphens, joiners, direction and byte-order marks: they may stand inside a word and mean nothing.
/// PDF readers write U+FFFE for a hyphen that they took out.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}'
    )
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
