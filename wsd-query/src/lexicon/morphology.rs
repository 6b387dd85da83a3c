//! From a word or phrase as it is written to its lemmas.
//!
//! All parts of speech are tried together, so that each spelling is hashed and fetched once.

use std::cmp::Reverse;

use tinyvec::TinyVec;

use super::spelling::Spelling;
use super::{MAX_LEMMA_BYTES, WordId};
use crate::format::Column;
use crate::index::Index;
use crate::{Engine, Pos};

/// The ways in which people write the gap in a compound.
const JOINERS: [&[u8]; 3] = [b"_", b"-", b""];

fn is_gap(byte: &u8) -> bool {
    matches!(byte, b'_' | b'-')
}

/// Parts of speech, one bit each.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct PosSet(u8);

impl PosSet {
    const EMPTY: Self = Self(0);

    /// That one, or all.
    #[inline]
    pub fn of(pos: Option<Pos>) -> Self {
        Self(pos.map_or(0b1111, |pos| 1 << pos as u8))
    }

    #[inline]
    pub fn has(self, pos: Pos) -> bool {
        self.0 & 1 << pos as u8 != 0
    }

    #[inline]
    fn iter(mut self) -> impl Iterator<Item = Pos> {
        std::iter::from_fn(move || {
            let pos = (self != Self::EMPTY).then(|| Pos::from_code(self.0.trailing_zeros()))?;
            self.remove(pos);
            Some(pos)
        })
    }

    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        self.0 &= !(1 << pos as u8);
    }
}

impl Engine {
    /// Every lemma that `word` can be a form of, likeliest first, in one part of speech or in all.
    ///
    /// Letter case, typography, punctuation around it and `'s` do not matter, and phrases may have spaces,
    /// hyphens or underscores.
    pub fn lemmas(&self, word: &str, pos: Option<Pos>) -> Vec<(&str, Pos)> {
        let index = self.index();
        index.lemmatise_copied(word, pos).into_iter().map(|word| (index.lemma(word), word.pos())).collect()
    }

    /// Like [`Engine::lemmas`], but each spelling comes once, whatever its parts of speech.
    pub fn distinct_lemmas(&self, word: &str, pos: Option<Pos>) -> Vec<&str> {
        let (index, mut found) = (self.index(), Vec::new());
        for lemma in index.lemmatise_copied(word, pos).into_iter().map(|word| index.lemma(word)) {
            if !found.contains(&lemma) {
                found.push(lemma);
            }
        }
        found
    }
}

impl Index<'_> {
    /// The words that `text` can be a form of, likeliest first.
    pub fn lemmatise(&self, text: &str, pos: Option<Pos>) -> TinyVec<[WordId; 8]> {
        let mut words = TinyVec::new();
        self.with_key(text, |key| words = self.lemmatise_key(key, pos));
        words
    }

    #[inline]
    pub(crate) fn lemmatise_key(&self, key: &[u8], pos: Option<Pos>) -> TinyVec<[WordId; 8]> {
        let (mut words, wanted) = (TinyVec::new(), PosSet::of(pos));
        match self.plain_spelling(key) {
            Some(own) => self.each_own_word(own, wanted, |word| words.push(word)),
            None => self.each_lemma_among(key, wanted, &mut |word| {
                if !words.contains(&word) {
                    words.push(word);
                }
            }),
        }
        words.sort_by_key(|&word| (Reverse(self.word_count(word)), word.pos() as u8));
        words
    }

    /// The number of a spelling that is a form of no other word.
    #[inline]
    pub(super) fn plain_spelling(&self, key: &[u8]) -> Option<u32> {
        let (bits, spelling) = (&self.plain?.bits, self.words.spellings.find(key)?);
        (bits.at(spelling as usize / 8) >> (spelling % 8) & 1 != 0).then_some(spelling)
    }

    #[inline]
    fn each_own_word(&self, spelling: u32, wanted: PosSet, visit: impl FnMut(WordId)) {
        wanted
            .iter()
            .map(|pos| WordId::new(spelling, pos))
            .filter(|&word| self.has_senses(word))
            .for_each(visit);
    }

    /// Visits the words that a key can be a form of, itself first.
    pub(crate) fn each_lemma(&self, key: &str, pos: Pos, visit: &mut dyn FnMut(WordId)) {
        self.each_lemma_among(key.as_bytes(), PosSet::of(Some(pos)), visit);
    }

    /// Other joiners are a last resort, for the parts of speech that have nothing without them.
    fn each_lemma_among(&self, key: &[u8], mut missing: PosSet, visit: &mut dyn FnMut(WordId)) {
        if key.len() > MAX_LEMMA_BYTES {
            return;
        }
        let [apart, hyphenated] =
            key.iter().fold([false; 2], |seen, &byte| [seen[0] | (byte == b'_'), seen[1] | (byte == b'-')]);
        let inflected = self.each_lemma_as_written(key, apart || hyphenated, &mut missing, visit);
        // Words apart are not one word: `a cross` is not `across`. Nor is `4-5` one number.
        let is_range =
            |&[low, gap, high]: &[u8; 3]| low.is_ascii_digit() && gap == b'-' && high.is_ascii_digit();
        let may_close = hyphenated && !apart && !key.array_windows().any(is_range);
        for (joiner, differs) in JOINERS.into_iter().zip([hyphenated, apart, may_close]) {
            if differs && missing != PosSet::EMPTY {
                let mut respelled = Spelling::default();
                for (place, part) in key.split(is_gap).enumerate() {
                    respelled.push(if place > 0 { joiner } else { b"" });
                    respelled.push(part);
                }
                self.each_lemma_as_written(respelled.as_bytes(), inflected, &mut missing, visit);
            }
        }
    }

    /// Removes from `missing` what it finds, and tells whether a part of the key is an inflected word.
    fn each_lemma_as_written(
        &self,
        key: &[u8],
        by_parts: bool,
        missing: &mut PosSet,
        visit: &mut dyn FnMut(WordId),
    ) -> bool {
        let wanted = *missing;
        let mut visit = |word: WordId| {
            missing.remove(word.pos());
            visit(word);
        };
        let spelling = self.words.spellings.find(key);
        if let Some(own) = spelling {
            self.each_own_word(own, wanted, &mut visit);
        }
        self.each_base_among(key, spelling, wanted, &mut visit);

        // One word inside a phrase may be inflected, and so may the noun before `ful`.
        let mut inflected = false;
        let mut try_part = |start: usize, end: usize, wanted| {
            let part = &key[start..end];
            self.each_base_among(part, self.words.spellings.find(part), wanted, &mut |base| {
                inflected = true;
                let parts = [&key[..start], self.words.spellings.bytes(base.spelling()), &key[end..]];
                self.word_of_parts(parts, base.pos()).map(&mut visit);
            });
        };
        if by_parts {
            let mut start = 0;
            for part in key.split(is_gap) {
                try_part(start, start + part.len(), wanted);
                start += part.len() + 1;
            }
        }
        if let Some(measure) = key.strip_suffix(b"ful").filter(|_| wanted.has(Pos::Noun) && self.is_english())
        {
            let start = measure.iter().rposition(is_gap).map_or(0, |gap| gap + 1);
            try_part(start, measure.len(), PosSet::of(Some(Pos::Noun)));
        }
        inflected
    }
}
