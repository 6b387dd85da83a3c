//! A token of the client's own.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use wsd_query::Token;

/// A string, `[text, tag, lemma]`, or an object with those names. Tag and lemma may be null or left out.
pub struct GivenToken(Parts);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts {
    text: String,
    #[serde(default)]
    tag: Option<String>,
    #[serde(default)]
    lemma: Option<String>,
}

impl GivenToken {
    pub fn token(&self) -> Token<'_> {
        let Parts { text, tag, lemma } = &self.0;
        wsd_host::input::token(text, tag.as_deref().unwrap_or_default(), lemma.as_deref().unwrap_or_default())
    }
}

// An untagged enum would not say what is wrong with a token.
impl<'de> Deserialize<'de> for GivenToken {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyForm).map(Self)
    }
}

struct AnyForm;

impl<'de> Visitor<'de> for AnyForm {
    type Value = Parts;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string, [text, tag, lemma], or an object with those names")
    }

    fn visit_str<E>(self, text: &str) -> Result<Parts, E> {
        Ok(Parts { text: text.to_owned(), tag: None, lemma: None })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<Parts, A::Error> {
        Parts::deserialize(SeqAccessDeserializer::new(parts))
    }

    fn visit_map<A: MapAccess<'de>>(self, parts: A) -> Result<Parts, A::Error> {
        Parts::deserialize(MapAccessDeserializer::new(parts))
    }
}
