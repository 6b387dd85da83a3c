//! From an inflected form to its lemmas: WordNet's morphy, with spelling rules that it lacks.
//!
//! A form in the exception list has the listed bases. Any other loses at most one suffix.

use std::cmp::Reverse;

use super::WordId;
use crate::index::Index;
use crate::{Engine, Pos};

/// No lemma is longer, so longer input is not found without further work.
pub const MAX_LEMMA_BYTES: usize = 256;

/// The suffixes that end in this letter, each with the ending that it replaces.
#[inline]
fn rules(pos: Pos, last_letter: u8) -> &'static [(&'static str, &'static str)] {
    match (pos, last_letter) {
        (Pos::Noun | Pos::Verb, b's') => &[("s", ""), ("es", ""), ("ies", "y")],
        (Pos::Noun, b'n') => &[("men", "man")],
        (Pos::Verb, b'd') => &[("ed", "e"), ("ed", ""), ("ied", "y")],
        (Pos::Verb, b'g') => &[("ing", "e"), ("ing", "")],
        (Pos::Adjective, b'r') => &[("er", "e"), ("er", ""), ("ier", "y")],
        (Pos::Adjective, b't') => &[("est", "e"), ("est", ""), ("iest", "y")],
        _ => &[],
    }
}

/// The ways in which people write the gap in a compound.
const JOINERS: [&str; 3] = ["_", "-", ""];

impl Engine {
    /// Every lemma that `word` can be a form of, likeliest first, in one part of speech or in all.
    ///
    /// Letter case and typography do not matter, and phrases may have spaces, hyphens or underscores.
    pub fn lemmas(&self, word: &str, pos: Option<Pos>) -> Vec<(&str, Pos)> {
        let index = self.index();
        index.lemmatise(word, pos).into_iter().map(|word| (index.lemma(word), word.pos())).collect()
    }
}

impl Index<'_> {
    /// The words that `text` can be a form of, likeliest first.
    pub fn lemmatise(&self, text: &str, pos: Option<Pos>) -> Vec<WordId> {
        let (mut key, mut words) = (String::new(), Vec::new());
        self.push_key(text, &mut key);
        for &pos in pos.as_ref().map_or(Pos::ALL, std::slice::from_ref) {
            self.each_lemma(&key, pos, &mut |word| {
                if !words.contains(&word) {
                    words.push(word);
                }
            });
        }
        words.sort_by_key(|&word| Reverse(self.word_count(word)));
        words
    }

    /// Visits the words that a key can be a form of, itself first. Other joiners are a last resort.
    pub(crate) fn each_lemma(&self, key: &str, pos: Pos, visit: &mut dyn FnMut(WordId)) {
        if key.len() > MAX_LEMMA_BYTES
            || self.each_lemma_as_written(key, pos, visit)
            || !key.contains(['_', '-'])
        {
            return;
        }
        for joiner in JOINERS {
            let mut respelled = Spelling::default();
            for (place, part) in key.split(['_', '-']).enumerate() {
                respelled.extend([if place > 0 { joiner } else { "" }, part]);
            }
            // Words apart are not one word: `a cross` is not `across`.
            let allowed = !(joiner.is_empty() && key.contains('_'));
            if allowed
                && respelled.as_str() != key
                && self.each_lemma_as_written(respelled.as_str(), pos, visit)
            {
                return;
            }
        }
    }

    fn each_lemma_as_written(&self, key: &str, pos: Pos, visit: &mut dyn FnMut(WordId)) -> bool {
        let mut found = false;
        let mut visit = |word| {
            found = true;
            visit(word);
        };
        let spelling = self.spelling(key);
        spelling.map(|own| WordId::new(own, pos)).filter(|&own| self.has_senses(own)).map(&mut visit);
        self.each_base(key, spelling, pos, &mut visit);

        // One word inside a phrase may be inflected, and so may the noun before `ful`.
        let inner = key.match_indices(['_', '-']).map(|(end, _)| end);
        let measure = key.strip_suffix("ful").filter(|_| pos == Pos::Noun).map(str::len);
        let last = key.contains(['_', '-']).then_some(key.len());
        for end in inner.chain(measure).chain(last) {
            let start = key[..end].rfind(['_', '-']).map_or(0, |gap| gap + 1);
            let part = &key[start..end];
            self.each_base(part, self.spelling(part), pos, &mut |base| {
                self.word_from([&key[..start], self.lemma(base), &key[end..]], pos).map(&mut visit);
            });
        }
        found
    }

    /// Visits the other words of which `key`, whose number is `spelling`, is an inflection.
    #[inline]
    pub(crate) fn each_base(
        &self,
        key: &str,
        spelling: Option<u32>,
        pos: Pos,
        visit: &mut impl FnMut(WordId),
    ) {
        let listed = spelling.map_or(&[][..], |spelling| self.words.bases.row(spelling as usize));
        let mut irregular = false;
        for base in listed.iter().map(|base| WordId(base.to_native())).filter(|base| base.pos() == pos) {
            irregular = true;
            if Some(base.spelling()) != spelling && self.has_senses(base) {
                visit(base);
            }
        }
        let Some(last_letter) = key.bytes().next_back().filter(|_| !irregular) else { return };
        for &(suffix, ending) in rules(pos, last_letter) {
            if let Some(base) = key.strip_suffix(suffix).and_then(|stem| self.base(stem, suffix, ending, pos))
            {
                visit(base);
            }
        }
    }

    /// The word that `stem + ending` spells, if English would inflect it as `stem + suffix`.
    fn base(&self, stem: &str, suffix: &str, ending: &str, pos: Pos) -> Option<WordId> {
        match (suffix, ending) {
            ("men", _) => self.word_from([stem, ending], pos),
            _ if stem.len() + ending.len() < 2 => None,
            ("s", _) if stem.ends_with('s') => None,
            ("es", _) if !["s", "x", "z", "ch", "sh", "o"].iter().any(|end| stem.ends_with(end)) => None,
            ("s" | "es", _) => self.word(stem, pos),
            (_, "") if doubles_last_letter(stem) => None,
            (_, "") => self.word(stem, pos).or_else(|| self.word(undoubled(stem)?, pos)),
            _ => self.word_from([stem, ending], pos),
        }
    }

    /// The word that these parts spell together.
    pub(crate) fn word_from<const N: usize>(&self, parts: [&str; N], pos: Pos) -> Option<WordId> {
        let mut spelling = Spelling::default();
        spelling.extend(parts);
        let word = WordId::new(self.words.spellings.find(spelling.as_bytes())?, pos);
        self.has_senses(word).then_some(word)
    }
}

/// One syllable that ends in one vowel and one consonant: *hop* gives *hopped*, never *hoped*.
fn doubles_last_letter(stem: &str) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    matches!(stem.as_bytes(), [onset @ .., vowel, last]
        if is_vowel(vowel) && !b"aeiouswxy".contains(last) && !onset.iter().any(|l| is_vowel(l) || *l == b'y'))
}

fn undoubled(stem: &str) -> Option<&str> {
    matches!(stem.as_bytes(), [_, _, .., a, b] if a == b && b"bdgklmnprtvz".contains(b))
        .then(|| &stem[..stem.len() - 1])
}

/// A short string on the stack, so that lemmatising allocates nothing. One that overflows is empty.
struct Spelling {
    bytes: [u8; MAX_LEMMA_BYTES],
    length: usize,
}

impl Default for Spelling {
    fn default() -> Self {
        Self { bytes: [0; MAX_LEMMA_BYTES], length: 0 }
    }
}

impl Spelling {
    fn extend<const N: usize>(&mut self, parts: [&str; N]) {
        for part in parts {
            if let Some(room) = self.bytes.get_mut(self.length..self.length + part.len()) {
                room.copy_from_slice(part.as_bytes());
            }
            self.length += part.len();
        }
    }

    fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.length).unwrap_or_default()
    }

    fn as_str(&self) -> &str {
        std::str::from_utf8(self.as_bytes()).unwrap_or_default()
    }
}
