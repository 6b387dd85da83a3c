//! Key files: an instance id, then its sense keys, on each line.

use std::collections::BTreeMap;
use std::io::BufRead;

use wsd_query::{Engine, Pos};

use crate::read::source::Source;
use crate::{Error, Sentence};

/// Sense keys by instance id: a gold standard, or a system's answers.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Keys(BTreeMap<String, Vec<String>>);

impl Keys {
    /// Reads a key file. Blank lines are skipped, and the lines of a repeated id are merged.
    pub fn read(input: impl BufRead) -> Result<Self, Error> {
        let mut source = Source::new(input);
        let mut keys = Self::default();
        let mut buffer = String::new();
        while let Some(line) = source.next_line(&mut buffer)? {
            source.start_record();
            let mut fields = line.split_whitespace();
            let Some(id) = fields.next() else { continue };
            if fields.clone().next().is_none() || fields.clone().any(|key| key_pos(key).is_none()) {
                return Err(source.error("expected an id and sense keys, as in `d0.s0.t0 bank%1:14:00::`"));
            }
            fields.for_each(|key| keys.insert(id, key));
        }
        Ok(keys)
    }

    /// The senses that SemCor sentences carry, without those that only mark a proper name.
    pub fn of_semcor<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Self {
        let mut keys = Self::default();
        for token in sentences.into_iter().flat_map(Sentence::tokens) {
            if let (Some(id), None) = (token.id(), token.pn()) {
                token.keys().for_each(|key| keys.insert(id, key));
            }
        }
        keys
    }

    /// The same keys as `engine` spells them, so that dialects of one key compare equal.
    /// Keys that it lacks stay as they are.
    pub fn respelled(&self, engine: &Engine) -> Self {
        let mut respelled = Self::default();
        for (id, keys) in self.iter() {
            for key in keys {
                respelled.insert(id, engine.sense(key).map_or(key, |sense| sense.key()));
            }
        }
        respelled
    }

    /// Adds a key to an instance. Sense keys are lower case, so case is folded.
    pub fn insert(&mut self, id: &str, key: &str) {
        let keys = self.0.entry(id.to_owned()).or_default();
        let key = key.to_lowercase();
        if let Err(place) = keys.binary_search(&key) {
            keys.insert(place, key);
        }
    }

    /// An instance's keys in alphabetical order; none if it is absent.
    pub fn get(&self, id: &str) -> &[String] {
        self.0.get(id).map_or(&[], Vec::as_slice)
    }

    /// Every instance and its keys, in the order of their ids.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &[String])> {
        self.0.iter().map(|(id, keys)| (id.as_str(), keys.as_slice()))
    }
}

/// The part of speech that the digit after a key's `%` stands for.
pub(crate) fn key_pos(key: &str) -> Option<Pos> {
    match key.rsplit_once('%')?.1.as_bytes() {
        [b'1', b':', ..] => Some(Pos::Noun),
        [b'2', b':', ..] => Some(Pos::Verb),
        [b'3' | b'5', b':', ..] => Some(Pos::Adjective),
        [b'4', b':', ..] => Some(Pos::Adverb),
        _ => None,
    }
}
