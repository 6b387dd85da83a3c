//! Parts of speech, tokens and positions, as users give them.

use serde::de::{DeserializeOwned, IntoDeserializer};
use wsd_query::{Class, CodePoints, Error, Pos, Token, UnknownName};

/// A part of speech, as WordNet, Universal Dependencies or the Penn Treebank writes it, in any letter case.
pub fn part_of_speech(tag: &str) -> Result<Pos, UnknownName> {
    tag.parse().or_else(|unknown| Class::from_tag(tag).pos().ok_or(unknown))
}

/// The value of an argument that has this name, in any letter case.
pub(crate) fn choice<T: DeserializeOwned>(argument: &str, name: &str) -> Result<T, Error> {
    T::deserialize(name.to_lowercase().into_deserializer())
        .map_err(|problem: serde::de::value::Error| Error::Usage(format!("{argument}: {problem}")))
}

/// A token of the user's own. An empty tag or lemma leaves that to the engine.
#[inline]
pub fn token<'a>(text: &'a str, tag: &str, lemma: &'a str) -> Token<'a> {
    Token { class: Class::from_tag(tag), lemma: (!lemma.is_empty()).then_some(lemma), ..Token::new(text) }
}

/// The text that the spans of a document of [`token`]s count in: each with a space after it.
pub fn text_of_tokens<'a>(tokens: impl Iterator<Item = Token<'a>>) -> String {
    tokens.flat_map(|token| [token.text, " "]).collect()
}

/// The byte at which a code point starts.
pub fn byte_of(text: &str, position: usize) -> Result<usize, Error> {
    CodePoints::byte_of(text, position).ok_or_else(|| past_the_end(position))
}

/// The error for a position that a text does not have.
pub fn past_the_end(position: usize) -> Error {
    Error::Usage(format!("the text ends before position {position}"))
}
