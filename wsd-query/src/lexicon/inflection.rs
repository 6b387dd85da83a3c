//! From an inflected word to its bases: WordNet's morphy, with spelling rules that it lacks.
//!
//! A form in the exception list has the listed bases. Any other loses at most one suffix.

use super::WordId;
use super::morphology::PosSet;
use super::spelling::Spelling;
use crate::Pos;
use crate::index::Index;

/// A suffix, and the ending that it replaces.
type Rule = (&'static [u8], &'static [u8]);

/// The parts of speech that have suffixes ending in this letter, and those suffixes.
#[inline]
fn rules(last_letter: Option<&u8>) -> (&'static [Pos], &'static [Rule]) {
    match last_letter {
        Some(b's') => (&[Pos::Noun, Pos::Verb], &[(b"s", b""), (b"es", b""), (b"ies", b"y")]),
        Some(b'n') => (&[Pos::Noun], &[(b"men", b"man")]),
        Some(b'd') => (&[Pos::Verb], &[(b"ed", b"e"), (b"ed", b""), (b"ied", b"y")]),
        Some(b'g') => (&[Pos::Verb], &[(b"ing", b"e"), (b"ing", b"")]),
        Some(b'r') => (&[Pos::Adjective], &[(b"er", b"e"), (b"er", b""), (b"ier", b"y")]),
        Some(b't') => (&[Pos::Adjective], &[(b"est", b"e"), (b"est", b""), (b"iest", b"y")]),
        _ => (&[], &[]),
    }
}

impl Index<'_> {
    /// Visits the other words of which `key`, whose number is `spelling`, is an inflection.
    #[inline]
    pub(crate) fn each_base(
        &self,
        key: &str,
        spelling: Option<u32>,
        pos: Pos,
        visit: &mut impl FnMut(WordId),
    ) {
        self.each_base_among(key.as_bytes(), spelling, PosSet::of(Some(pos)), visit);
    }

    #[inline]
    pub(super) fn each_base_among(
        &self,
        key: &[u8],
        spelling: Option<u32>,
        wanted: PosSet,
        visit: &mut impl FnMut(WordId),
    ) {
        let listed = spelling.map_or(&[][..], |spelling| self.words.bases.row(spelling as usize));
        let mut regular = wanted;
        for base in listed.iter().map(|base| WordId(base.to_native())).filter(|base| wanted.has(base.pos())) {
            regular.remove(base.pos());
            if Some(base.spelling()) != spelling && self.has_senses(base) {
                visit(base);
            }
        }
        let (inflecting, rules) = rules(key.last().filter(|_| self.is_english()));
        for &pos in inflecting.iter().filter(|&&pos| regular.has(pos)) {
            for &rule in rules {
                if let Some(base) = without_suffix(key, rule.0).and_then(|stem| self.base(stem, rule, pos)) {
                    visit(base);
                }
            }
        }
    }

    /// The word that `stem + ending` spells, if English would inflect it as `stem + suffix`.
    fn base(&self, stem: &[u8], (suffix, ending): Rule, pos: Pos) -> Option<WordId> {
        let takes_es = matches!(stem, [.., b's' | b'x' | b'z' | b'o'] | [.., b'c' | b's', b'h']);
        match (suffix, ending) {
            (b"men", _) => self.word_of_parts([stem, ending], pos),
            _ if stem.len() + ending.len() < 2 => None,
            (b"s", _) if stem.ends_with(b"s") => None,
            (b"es", _) if !takes_es => None,
            (b"s" | b"es", _) => self.word_of_bytes(stem, pos),
            (_, b"") if doubles_last_letter(stem) => None,
            (_, b"") => self.word_of_bytes(stem, pos).or_else(|| self.word_of_bytes(undoubled(stem)?, pos)),
            _ => self.word_of_parts([stem, ending], pos),
        }
    }

    /// The word that these parts spell together.
    pub(crate) fn word_from<const N: usize>(&self, parts: [&str; N], pos: Pos) -> Option<WordId> {
        self.word_of_parts(parts.map(str::as_bytes), pos)
    }

    pub(super) fn word_of_parts<const N: usize>(&self, parts: [&[u8]; N], pos: Pos) -> Option<WordId> {
        let mut spelling = Spelling::default();
        parts.into_iter().for_each(|part| spelling.push(part));
        self.word_of_bytes(spelling.as_bytes(), pos)
    }
}

/// `strip_suffix`, without its call to `memcmp` for two or three bytes.
#[inline]
fn without_suffix<'k>(key: &'k [u8], suffix: &[u8]) -> Option<&'k [u8]> {
    let (stem, end) = key.split_at(key.len().checked_sub(suffix.len())?);
    end.iter().zip(suffix).all(|(ours, theirs)| ours == theirs).then_some(stem)
}

/// One syllable that ends in one vowel and one consonant: *hop* gives *hopped*, never *hoped*.
fn doubles_last_letter(stem: &[u8]) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    matches!(stem, [onset @ .., vowel, last]
        if is_vowel(vowel) && !b"aeiouswxy".contains(last) && !onset.iter().any(|l| is_vowel(l) || *l == b'y'))
}

fn undoubled(stem: &[u8]) -> Option<&[u8]> {
    matches!(stem, [_, _, .., a, b] if a == b && b"bdgklmnprtvz".contains(b)).then(|| &stem[..stem.len() - 1])
}
