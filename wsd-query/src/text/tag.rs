//! The tagger's tags: Penn's, with rare ones merged and people told from other names.

use crate::named::named_enum;
use crate::{Class, Pos};

named_enum! {
    /// A token's part of speech and inflection, named as in the Penn Treebank where it has the tag.
    #[allow(missing_docs)]
    pub enum Tag as "tag" {
        Noun = "NN",
        PluralNoun = "NNS",
        Name = "NNP",
        Person = "PERSON",
        Verb = "VB",
        PresentVerb = "VBP",
        ThirdPersonVerb = "VBZ",
        PastVerb = "VBD",
        PastParticiple = "VBN",
        Gerund = "VBG",
        Adjective = "JJ",
        GradedAdjective = "JJR",
        Adverb = "RB",
        Negation = "NOT",
        Particle = "RP",
        Modal = "MD",
        Preposition = "IN",
        To = "TO",
        Determiner = "DT",
        Pronoun = "PRP",
        Possessive = "PRP$",
        Genitive = "POS",
        Conjunction = "CC",
        Number = "CD",
        Wh = "WP",
        WhAdverb = "WRB",
        Other = "UH",
        Stop = ".",
        Comma = ",",
        Punctuation = ":",
    }
}

impl Tag {
    /// The class that the tag stands for.
    #[inline]
    pub fn class(self) -> Class {
        use Tag::*;
        match self {
            Noun | PluralNoun => Class::Content(Pos::Noun),
            Name | Person => Class::Name,
            Verb | PresentVerb | ThirdPersonVerb | PastVerb | PastParticiple | Gerund => {
                Class::Content(Pos::Verb)
            }
            Adjective | GradedAdjective => Class::Content(Pos::Adjective),
            Adverb => Class::Content(Pos::Adverb),
            _ => Class::Function,
        }
    }
}

/// A set of tags, or of any classifier's classes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct TagSet(pub u32);

impl TagSet {
    /// Every tag that a word, as against a punctuation mark, can have.
    pub const WORDS: Self = Self(((1 << Tag::Stop as u32) - 1) & !(1 << Tag::Negation as u32));

    /// The tags of names.
    pub const NAMES: Self = Self::of(&[Tag::Name, Tag::Person]);
    /// The tags under which a token may have no sense though WordNet lists it: all but those of common nouns,
    /// adjectives and adverbs. A verb may be an auxiliary.
    pub const SENSELESS: Self =
        Self(!Self::of(&[Tag::Noun, Tag::PluralNoun, Tag::Adjective, Tag::GradedAdjective, Tag::Adverb]).0);

    /// The set of these tags.
    #[inline]
    pub const fn of(mut tags: &[Tag]) -> Self {
        let mut set = 0;
        while let [tag, rest @ ..] = tags {
            set |= 1 << *tag as u32;
            tags = rest;
        }
        Self(set)
    }

    /// The tags of tokens that can have a sense in this part of speech, names aside.
    #[inline]
    pub fn with_senses_in(pos: Pos) -> Self {
        let others = match pos {
            Pos::Noun => Self::of(&[Tag::Number]),
            Pos::Verb => Self::default(),
            Pos::Adjective => Self::of(&[Tag::Number, Tag::PastParticiple]),
            Pos::Adverb => Self::of(&[Tag::Particle]),
        };
        Self(Self::of_pos(pos).0 | others.0)
    }

    /// The tags of common words in this part of speech.
    #[inline]
    pub fn of_pos(pos: Pos) -> Self {
        use Tag::*;
        match pos {
            Pos::Noun => Self::of(&[Noun, PluralNoun]),
            Pos::Verb => Self::of(&[Verb, PresentVerb, ThirdPersonVerb, PastVerb, PastParticiple, Gerund]),
            Pos::Adjective => Self::of(&[Adjective, GradedAdjective]),
            Pos::Adverb => Self::of(&[Adverb]),
        }
    }

    /// Whether the set holds the tag.
    #[inline]
    pub fn has(self, tag: Tag) -> bool {
        self.0 >> tag as u32 & 1 == 1
    }

    /// The member with the highest score; the first of equals.
    #[inline]
    pub fn best<S: Copy + Into<i32>>(self, scores: &[S]) -> usize {
        // With the class in a score's low bits, this is one vector maximum and no branch.
        let keyed = scores.iter().zip(0..32).map(|(&score, class)| {
            if self.0 & 1 << class != 0 { score.into() << 5 | (31 - class) } else { i32::MIN }
        });
        31 - (keyed.fold(i32::MIN, i32::max) & 31) as usize
    }
}
