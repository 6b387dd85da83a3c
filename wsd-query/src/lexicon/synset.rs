//! A meaning and the words that have it.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::{Sense, SenseId, Synset, SynsetId};
use crate::Pos;
use crate::format::{Column, Synsets, text_of};

impl<'a> Synset<'a> {
    /// The public id, such as `08420278-n`.
    #[inline]
    pub fn id(self) -> &'a str {
        self.index.synsets.ids.get(self.row())
    }

    /// Its id in the Interlingual Index, such as `i35545`, if the source gives one.
    pub fn ili(self) -> Option<&'a str> {
        Some(self.index.interlingual?.ids.get(self.row())).filter(|id| !id.is_empty())
    }

    /// The part of speech.
    #[inline]
    pub fn pos(self) -> Pos {
        Pos::from_code(self.index.synsets.kinds.at(self.row()).into())
    }

    /// Whether this is a satellite adjective, one that hangs on a head adjective by `similar`.
    pub fn is_satellite(self) -> bool {
        self.index.synsets.kinds.at(self.row()) & Synsets::SATELLITE != 0
    }

    /// The lexicographer file, such as `noun.group`.
    #[inline]
    pub fn supersense(self) -> &'a str {
        let synsets = self.index.synsets;
        synsets.supersense_names.get(synsets.supersenses.at(self.row()).into())
    }

    /// The definition followed by the examples, as the source has them.
    pub fn gloss(self) -> &'a str {
        self.index.synsets.glosses.get(self.row())
    }

    /// The definition.
    #[inline]
    pub fn definition(self) -> &'a str {
        text_of(self.gloss_halves().0)
    }

    /// The example sentences, without their quotation marks.
    #[inline]
    pub fn examples(self) -> impl Iterator<Item = &'a str> {
        let quoted = self.gloss_halves().1.split(|&byte| byte == b'"').skip(1).step_by(2).map(text_of);
        quoted.map(str::trim).filter(|example| example.contains(char::is_alphanumeric))
    }

    /// The senses: one for each synonym, in the source's order.
    #[inline]
    pub fn senses(self) -> impl ExactSizeIterator<Item = Sense<'a>> + Clone {
        let members = self.index.synsets.members.row(self.row());
        members.iter().map(|sense| self.index.sense(SenseId(sense.to_native())))
    }

    /// The [forms](Sense::form) of its senses. This is the faster way to them.
    #[inline]
    pub fn synonyms(self) -> impl Iterator<Item = &'a str> + Clone {
        self.index.synonyms.lists.bytes(self.row()).split(|&byte| byte == 0).map(text_of)
    }

    /// What [`Engine::synset_at`](crate::Engine::synset_at) turns back into this synset.
    #[inline]
    pub fn handle(self) -> SynsetId {
        self.id
    }

    #[inline]
    fn gloss_halves(self) -> (&'a [u8], &'a [u8]) {
        let synsets = self.index.synsets;
        let length = synsets.definition_lengths.at(self.row()) as usize;
        synsets.glosses.bytes(self.row()).split_at_checked(length).unwrap_or_default()
    }

    pub(crate) fn row(self) -> usize {
        self.id.0 as usize
    }
}

impl PartialEq for Synset<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.index, other.index) && self.id == other.id
    }
}

impl Eq for Synset<'_> {}

impl Hash for Synset<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Synset<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A synset that the source gives no word has its id for one.
        let Some(head) = self.senses().next().filter(|head| head.form() != self.id()) else {
            return formatter.write_str(self.id());
        };
        if !self.is_satellite() {
            return write!(formatter, "{}.{}.{:02}", head.lemma(), self.pos(), head.number());
        }
        // NLTK numbers a word's satellites among themselves.
        let so_far = self.index.senses_of(self.index.word_of(head.id)).take(head.number() as usize);
        let number = so_far.filter(|&sense| self.index.sense(sense).synset().is_satellite()).count();
        write!(formatter, "{}.s.{number:02}", head.lemma())
    }
}

impl fmt::Debug for Synset<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Synset({self})")
    }
}
