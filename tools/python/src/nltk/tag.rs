//! NLTK's five parts of speech: the engine's four, and `s` for the satellites among the adjectives.

use pyo3::exceptions::PyKeyError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use wsd_query::{Pos, Synset};

#[derive(Clone, Copy)]
pub struct Tag {
    pub pos: Pos,
    is_satellite: bool,
}

impl Tag {
    pub fn of(synset: Synset) -> Self {
        Self { pos: synset.pos(), is_satellite: synset.is_satellite() }
    }

    pub fn whole(pos: Pos) -> Self {
        Self { pos, is_satellite: false }
    }

    pub fn named(letter: &str) -> Option<Self> {
        match letter {
            "s" => Some(Self { pos: Pos::Adjective, is_satellite: true }),
            _ => Pos::ALL.iter().find(|pos| pos.name() == letter).map(|&pos| Self::whole(pos)),
        }
    }

    /// NLTK looks a part of speech up in a dict, so an unknown one is a `KeyError`.
    pub fn parse(letter: &str) -> PyResult<Self> {
        Self::named(letter).ok_or_else(|| PyKeyError::new_err(letter.to_owned()))
    }

    /// Those in a str such as `"nv"` or in a list; all four for `None`.
    pub fn each(given: Option<&Bound<PyAny>>) -> PyResult<Vec<Self>> {
        let Some(given) = given else { return Ok(Pos::ALL.iter().map(|&pos| Self::whole(pos)).collect()) };
        match given.cast::<PyString>() {
            Ok(letters) => letters.to_str()?.split_inclusive(|_| true).map(Self::parse).collect(),
            Err(_) => given.try_iter()?.map(|letter| Self::parse(letter?.extract()?)).collect(),
        }
    }

    /// `a` takes in the satellites.
    pub fn admits(self, synset: Synset) -> bool {
        synset.pos() == self.pos && (!self.is_satellite || synset.is_satellite())
    }

    pub fn letter(self, py: Python<'_>) -> &Bound<'_, PyString> {
        match self.pos {
            Pos::Noun => intern!(py, "n"),
            Pos::Verb => intern!(py, "v"),
            Pos::Adjective if self.is_satellite => intern!(py, "s"),
            Pos::Adjective => intern!(py, "a"),
            Pos::Adverb => intern!(py, "r"),
        }
    }
}
