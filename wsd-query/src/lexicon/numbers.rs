//! Words, senses and synsets by their numbers in one index.

use std::ops::Range;

use super::pos::Pos;
use crate::format::Column;
use crate::index::Index;

/// A lemma with a part of speech. Like the other numbers here, it holds within one index only.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct WordId(pub u32);

/// A sense's number in its index: a way to keep a [`Sense`](crate::Sense) without borrowing the engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SenseId(pub u32);

/// A synset's number in its index: a way to keep a [`Synset`](crate::Synset) without borrowing the engine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SynsetId(pub u32);

impl WordId {
    /// The word that has this spelling and part of speech. It may have no senses.
    #[inline]
    pub fn new(spelling: u32, pos: Pos) -> Self {
        Self(spelling << 2 | pos as u32)
    }

    /// The number of its spelling.
    #[inline]
    pub fn spelling(self) -> u32 {
        self.0 >> 2
    }

    /// Its part of speech.
    #[inline]
    pub fn pos(self) -> Pos {
        Pos::from_code(self.0)
    }
}

/// The most senses that a word may have. *Break* has 59.
pub const MAX_SENSES: u32 = 1024;

impl<'a> Index<'a> {
    /// The number of a folded spelling.
    #[inline]
    pub fn spelling(&self, folded: &str) -> Option<u32> {
        self.words.spellings.find(folded.as_bytes())
    }

    /// The word of that folded spelling, if it has senses.
    #[inline]
    pub fn word(&self, folded: &str, pos: Pos) -> Option<WordId> {
        self.word_of_bytes(folded.as_bytes(), pos)
    }

    #[inline]
    pub(super) fn word_of_bytes(&self, folded: &[u8], pos: Pos) -> Option<WordId> {
        Some(WordId::new(self.words.spellings.find(folded)?, pos)).filter(|&word| self.has_senses(word))
    }

    /// A word's spelling.
    #[inline]
    pub fn lemma(&self, word: WordId) -> &'a str {
        self.words.spellings.get(word.spelling())
    }

    #[inline]
    pub(super) fn sense_range(&self, word: WordId) -> Range<u32> {
        let (start, end) =
            (self.words.first_senses.at(word.0 as usize), self.words.first_senses.at(word.0 as usize + 1));
        start..end.min(start.saturating_add(MAX_SENSES))
    }

    /// A word's senses, commonest first.
    #[inline]
    pub fn senses_of(&self, word: WordId) -> impl ExactSizeIterator<Item = SenseId> + Clone + use<> {
        self.sense_range(word).map(SenseId)
    }

    /// Whether WordNet lists the word.
    #[inline]
    pub fn has_senses(&self, word: WordId) -> bool {
        !self.sense_range(word).is_empty()
    }

    /// How often the word is tagged in the semantic concordances.
    #[inline]
    pub fn word_count(&self, word: WordId) -> u32 {
        self.words.counts.at(word.0 as usize).into()
    }

    /// A sense's word.
    #[inline]
    pub fn word_of(&self, sense: SenseId) -> WordId {
        WordId(self.senses.words.at(sense.0 as usize))
    }

    /// A sense's synset.
    #[inline]
    pub fn synset_of(&self, sense: SenseId) -> SynsetId {
        SynsetId(self.senses.synsets.at(sense.0 as usize))
    }

    /// The number of synsets.
    #[inline]
    pub fn synset_count(&self) -> usize {
        self.synsets.kinds.len()
    }
}
