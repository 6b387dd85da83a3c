//! One meaning of one word.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Sense, SenseId, Synset};
use crate::Pos;
use crate::format::{Column, Positions, Senses};
use crate::memory::prefetch;

impl<'a> Sense<'a> {
    /// The sense key, such as `bank%1:14:00::`. Empty if the source has no keys.
    #[inline]
    pub fn key(self) -> &'a str {
        self.index.senses.keys.get(self.row())
    }

    /// The word in lower case, with underscores for spaces.
    #[inline]
    pub fn lemma(self) -> &'a str {
        self.index.lemma(self.index.word_of(self.id))
    }

    /// The word in WordNet's letter case, with underscores for spaces.
    #[inline]
    pub fn form(self) -> &'a str {
        self.index.senses.forms.get(self.row())
    }

    /// The part of speech.
    #[inline]
    pub fn pos(self) -> Pos {
        self.index.word_of(self.id).pos()
    }

    /// The place among the word's senses, from 1. Commoner senses come first.
    #[inline]
    pub fn number(self) -> u32 {
        let first = self.index.sense_range(self.index.word_of(self.id)).start;
        self.listed().id.0.saturating_sub(first).saturating_add(1)
    }

    /// How often the sense is tagged in the semantic concordances.
    #[inline]
    pub fn count(self) -> u32 {
        self.index.senses.counts.at(self.row())
    }

    /// The synset: this meaning with all of its words.
    #[inline]
    pub fn synset(self) -> Synset<'a> {
        self.index.synset(self.index.synset_of(self.id))
    }

    /// Every sense of its spelling, in any part of speech.
    pub(crate) fn namesakes(self) -> impl Iterator<Item = Sense<'a>> {
        let spelling = self.index.word_of(self.id).spelling();
        let senses =
            Pos::ALL.iter().flat_map(move |&pos| self.index.senses_of(super::WordId::new(spelling, pos)));
        senses.map(move |sense| self.index.sense(sense))
    }

    /// The verb frames that the sense fits, such as `Somebody ----s something`.
    #[inline]
    pub fn frames(self) -> impl ExactSizeIterator<Item = &'a str> {
        let senses = self.index.senses;
        senses.frames.row(self.row()).iter().map(|frame| senses.frame_texts.get(frame.to_native().into()))
    }

    /// Princeton's numbers for its [frames](Self::frames), from 1. A source's own frames follow those.
    pub fn frame_numbers(self) -> impl ExactSizeIterator<Item = u32> {
        self.index.senses.frames.row(self.row()).iter().map(|frame| u32::from(frame.to_native()) + 1)
    }

    /// Where an adjective must stand: `a` before its noun, `ip` right after it, or `p` in the predicate.
    pub fn position(self) -> Option<&'static str> {
        let code = self.index.positions?.codes.at(self.row());
        Positions::NAMES.get(usize::from(code).checked_sub(1)?).copied()
    }

    /// Starts loading all that the sense and its synset hold, so that the waits for memory overlap.
    ///
    /// It changes no result, and pays only before most of the fields are read.
    #[inline]
    pub fn prefetch(self) {
        let (senses, synsets, synset) = (self.index.senses, self.index.synsets, self.synset());
        prefetch(&senses.words, self.row());
        prefetch(&senses.counts, self.row());
        senses.frames.prefetch(self.row());
        senses.keys.prefetch(self.row(), 1);
        prefetch(&synsets.supersenses, synset.row());
        prefetch(&synsets.definition_lengths, synset.row());
        synsets.ids.prefetch(synset.row(), 1);
        synsets.glosses.prefetch(synset.row(), 3);
        self.index.synonyms.lists.prefetch(synset.row(), 1);
    }

    /// What [`Engine::sense_at`](crate::Engine::sense_at) turns back into this sense.
    #[inline]
    pub fn handle(self) -> SenseId {
        self.id
    }

    /// Whether the synset writes the word with an initial capital. It may also write it without.
    #[inline]
    pub(crate) fn has_capital(self) -> bool {
        self.index.senses.cases.at(self.row()) & Senses::CAPITAL != 0
    }

    /// Whether the synset writes the word without an initial capital.
    #[inline]
    pub(crate) fn has_lower_case(self) -> bool {
        self.index.senses.cases.at(self.row()) & Senses::LOWER != 0
    }

    /// The sense that the word lists: this one, unless it repeats another in a different letter case.
    #[inline]
    pub(crate) fn listed(self) -> Self {
        let word = self.index.word_of(self.id);
        if self.index.sense_range(word).contains(&self.id.0) {
            return self;
        }
        let mut senses = self.index.senses_of(word).map(|id| self.index.sense(id));
        senses.find(|sense| sense.synset() == self.synset()).unwrap_or(self)
    }

    fn row(self) -> usize {
        self.id.0 as usize
    }
}

impl PartialEq for Sense<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.index, other.index) && self.id == other.id
    }
}

impl Eq for Sense<'_> {}

impl Hash for Sense<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Sense<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}#{}#{}", self.lemma(), self.pos(), self.number())
    }
}

impl fmt::Debug for Sense<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Sense({self})")
    }
}
