//! Tokens as `hybrid`'s local features see them.
//!
//! A term depends on a token's spelling and on whether it is a target, never on a tag, so that raw text
//! and every corpus give the same terms.

use xxhash_rust::xxh3::xxh3_64;

use super::closed;
use super::sentence::treebank_spelling;
use super::tag::Tag;
use crate::Pos;
use crate::lexicon::fold;

/// The broad kind of a term.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A word that has senses, other than an auxiliary's spelling.
    Content(Pos),
    /// Any form of *be*, *have* or *do*.
    Auxiliary,
    /// A preposition or particle.
    Preposition,
    /// A personal pronoun.
    Pronoun,
    /// A capitalised word without a sense.
    Name,
    /// Anything else, by its likeliest tag.
    Other(Tag),
}

impl Kind {
    /// A number from 1 for each kind.
    #[inline]
    pub fn code(self) -> u8 {
        match self {
            Self::Content(pos) => 1 + pos as u8,
            Self::Auxiliary => 5,
            Self::Preposition => 6,
            Self::Pronoun => 7,
            Self::Name => 8,
            Self::Other(tag) => 9 + tag as u8,
        }
    }
}

/// A token, or a multiword entry.
#[derive(Debug, Clone, Copy)]
pub struct Term {
    /// The hash of its spelling; the same for all names, and for all numbers.
    pub form: u32,
    /// Its kind.
    pub kind: Kind,
    /// Its suffix, and whether it has a capital.
    pub inflection: u8,
    /// Its place among the window's targets.
    pub target: Option<u32>,
}

impl Term {
    /// The term for this text. `key` is scratch.
    pub fn new(text: &str, target: Option<(usize, Pos)>, key: &mut String) -> Self {
        key.clear();
        fold(treebank_spelling(text), key);
        let capital = text.starts_with(char::is_uppercase);
        let kind = match (closed::verb_spelled(key), target) {
            (Some(_), None | Some((_, Pos::Verb))) => Kind::Auxiliary,
            (_, Some((_, pos))) => Kind::Content(pos),
            _ => kind_without_sense(key, capital),
        };
        let form = match kind {
            Kind::Content(_) | Kind::Name | Kind::Other(Tag::Number) => kind.code().into(),
            Kind::Auxiliary => closed::verb_spelled(key).map_or(0, |verb| xxh3_64(verb.as_bytes())),
            _ => xxh3_64(key.as_bytes()),
        };
        // A phrasal verb inflects its first word, and other entries their last.
        let head =
            if kind == Kind::Content(Pos::Verb) { key.split('_').next().unwrap_or_default() } else { key };
        let suffix =
            ["ing", "ed", "en", "ss", "s", "er", "est"].iter().position(|suffix| head.ends_with(suffix));
        let inflection = suffix.map_or(0, |suffix| suffix as u8 + 1) << 1 | u8::from(capital);
        Self { form: form as u32, kind, inflection, target: target.map(|(place, _)| place as u32) }
    }
}

fn kind_without_sense(key: &str, capital: bool) -> Kind {
    match closed::function_tags(key).map(|tags| Tag::ALL[tags.0.trailing_zeros() as usize]) {
        // `that` is a kind of its own, as it often opens a clause.
        _ if key == "that" => Kind::Other(Tag::Wh),
        Some(Tag::Preposition) => Kind::Preposition,
        Some(Tag::Pronoun) => Kind::Pronoun,
        Some(tag) => Kind::Other(tag),
        None if closed::is_often_preposition(key) => Kind::Preposition,
        None if matches!(key, "can" | "will" | "may" | "might" | "must" | "ca" | "wo") => {
            Kind::Other(Tag::Modal)
        }
        None if matches!(key, "some" | "any" | "all" | "no" | "each" | "both") => {
            Kind::Other(Tag::Determiner)
        }
        None if capital => Kind::Name,
        None if key.starts_with(|c: char| c.is_ascii_digit()) => Kind::Other(Tag::Number),
        None if key.contains(char::is_alphabetic) => Kind::Other(Tag::Other),
        None => Kind::Other(Tag::Punctuation),
    }
}
