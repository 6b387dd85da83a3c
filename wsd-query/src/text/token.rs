//! One token, with what the lexicon and the tagger know of it.

use std::ops::Range;

use tinyvec::ArrayVec;

use super::tag::{Tag, TagSet};
use crate::format::Scores;
use crate::lexicon::WordId;
use crate::{Class, Pos};

/// What a token looks like.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// `bank`
    Lower,
    /// `Bank`
    Capitalised,
    /// `BANK`
    Upper,
    /// `1990s`
    Numeric,
    /// No letter or digit.
    Symbol,
    /// A web or e-mail address.
    Address,
}

impl Shape {
    pub(super) fn of(text: &str) -> Self {
        match text.chars().find(|c| c.is_alphanumeric()) {
            None => Self::Symbol,
            Some(_) if text.starts_with(['<', '&']) && text.ends_with(['>', ';']) => Self::Symbol,
            Some(_) if text.len() > 4 && is_address(text) => Self::Address,
            Some(first) if first.is_numeric() => Self::Numeric,
            Some(first) if !first.is_uppercase() => Self::Lower,
            Some(_) if text.len() > 1 && !text.contains(char::is_lowercase) => Self::Upper,
            Some(_) => Self::Capitalised,
        }
    }

    /// Whether it starts with a capital.
    pub fn is_capital(self) -> bool {
        matches!(self, Self::Capitalised | Self::Upper)
    }
}

fn is_address(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'@' | b'/' | b'.'))
        && (text.contains('@')
            || text.contains("://")
            || text.starts_with("www.")
            || text.contains('.') && text.contains('/'))
}

/// The words that a token can be a form of in one part of speech.
#[derive(Debug, Clone, Copy, Default)]
pub struct Lemmas {
    /// The token itself, if it is a headword.
    pub own: Option<WordId>,
    /// The commonest other word of which it is an inflection.
    pub base: Option<WordId>,
}

impl Lemmas {
    /// The token itself, then its base.
    pub fn both(self) -> [Option<WordId>; 2] {
        [self.own, self.base]
    }

    /// Whether the token can be in this part of speech.
    pub fn exist(self) -> bool {
        self.own.is_some() || self.base.is_some()
    }
}

/// A token, with what it can be a form of.
#[derive(Debug, Clone)]
pub struct TextToken {
    /// Its bytes in the document.
    pub span: Range<usize>,
    pub(super) key: Range<usize>,
    /// The hash of its look-up key.
    pub hash: u64,
    /// The number of its key in the index.
    pub spelling: Option<u32>,
    /// What it looks like.
    pub shape: Shape,
    /// Its lemmas, by part of speech.
    pub lemmas: [Lemmas; 4],
    /// The tags that it can have.
    pub allowed: TagSet,
    /// The tagger's choice.
    pub tag: Tag,
    /// The best tag among those for which WordNet lists it, where `tag` is not one.
    pub listed_tag: Tag,
    /// Its class in the end: auxiliaries are function words.
    pub class: Class,
    /// The tagger's score for each tag, if it had a choice.
    pub scores: Option<Scores>,
}

impl TextToken {
    /// Every word that it can be a form of.
    #[inline]
    pub fn words(&self) -> impl DoubleEndedIterator<Item = WordId> + use<> {
        self.lemmas.map(Lemmas::both).into_iter().flatten().flatten()
    }

    /// Whether it was tagged as a verb and then found to be an auxiliary.
    pub fn is_auxiliary(&self) -> bool {
        self.class == Class::Function && self.listed_tag.class() == Class::Content(Pos::Verb)
    }

    /// For each kind of tag that is not out of the question: its best tag, and the tagger's odds of it.
    pub fn odds_by_kind(&self) -> impl Iterator<Item = (Tag, f32)> + use<> {
        /// The tagger's scores are margins. Each so many points of them divide the odds by e.
        const POINTS_PER_E: f32 = 48.0;
        const OUT_OF_QUESTION: f32 = 3.5 * POINTS_PER_E;
        /// Tags that lead to the same reading.
        const KINDS: [Range<usize>; 10] = {
            use Tag::*;
            let starts = [Noun, Name, Person, Verb, Adjective, Adverb, Negation, Modal, Number, Wh];
            let mut kinds = [const { 0..Tag::ALL.len() }; 10];
            let mut kind = 1;
            while kind < starts.len() {
                (kinds[kind - 1].end, kinds[kind].start) = (starts[kind] as usize, starts[kind] as usize);
                kind += 1;
            }
            kinds
        };
        let mut odds = ArrayVec::<[(u8, f32); KINDS.len()]>::new();
        match &self.scores {
            None => odds.push((self.tag as u8, 1.0)),
            Some(scores) => {
                let top = f32::from(scores[self.tag as usize]);
                let near = (0..Tag::ALL.len()).fold(0, |set, tag| {
                    set | u32::from(top - f32::from(scores[tag]) < OUT_OF_QUESTION) << tag
                });
                for kind in KINDS {
                    let open = TagSet(near & self.allowed.0 & ((1 << kind.end) - (1 << kind.start)));
                    if open.0 != 0 {
                        let tag = open.best(scores);
                        odds.push((tag as u8, ((f32::from(scores[tag]) - top) / POINTS_PER_E).exp()));
                    }
                }
            }
        }
        let total: f32 = odds.iter().map(|kind| kind.1).sum();
        odds.into_iter().map(move |(tag, odds)| (Tag::ALL[usize::from(tag)], odds / total))
    }
}
