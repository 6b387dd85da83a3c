//! NLTK's names for synsets and lemmas, and its errors for those that name nothing.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use wsd_query::{Engine, Sense, Synset};

use super::tag::Tag;
use super::wordnet_error;
use crate::error::exception;

/// As Python's `repr` writes it.
pub fn quoted(py: Python, text: &str) -> String {
    format!("{:?}", PyString::new(py, text))
}

/// The synset that a name such as `dog.n.01` stands for.
pub fn synset<'e>(py: Python, engine: &'e Engine, name: &str) -> PyResult<Synset<'e>> {
    let lower = name.to_lowercase();
    let Some((lemma, letter, number)) = split_synset_name(&lower) else {
        return Err(exception::<PyValueError>(format_args!(
            "{} is not a name like 'dog.n.01'",
            quoted(py, name)
        )));
    };
    let word = || format!("{} with part of speech {}", quoted(py, lemma), quoted(py, letter));
    let tag = Tag::named(letter).filter(|tag| engine.senses_of_lemma(lemma, tag.pos).next().is_some());
    let tag = tag.ok_or_else(|| wordnet_error(format_args!("No lemma {}", word())))?;
    let synsets = || engine.senses_of_lemma(lemma, tag.pos).map(Sense::synset).filter(|&own| tag.admits(own));
    number.checked_sub(1).and_then(|place| synsets().nth(place)).ok_or_else(|| {
        let count = synsets().count();
        let plural = if count == 1 { "" } else { "s" };
        wordnet_error(format_args!("Lemma {} only has {count} sense{plural}", word()))
    })
}

fn split_synset_name(name: &str) -> Option<(&str, &str, usize)> {
    let (rest, number) = name.rsplit_once('.')?;
    let (lemma, letter) = rest.rsplit_once('.')?;
    Some((lemma, letter, number.parse().ok()?))
}

/// The synset's name and the word in `dog.n.01.dog`. Either word may have dots and digits, as `.22` has.
pub fn split_lemma_name<'n>(py: Python, name: &'n str) -> PyResult<(&'n str, &'n str)> {
    let mut splits = name.match_indices('.').map(|(dot, _)| (&name[..dot], &name[dot + 1..]));
    let is_synset = |start| {
        split_synset_name(start).is_some_and(|(_, letter, _)| Tag::named(&letter.to_lowercase()).is_some())
    };
    splits.find(|&(start, _)| is_synset(start)).ok_or_else(|| {
        exception::<PyValueError>(format_args!("{} is not a name like 'dog.n.01.dog'", quoted(py, name)))
    })
}

/// The sense that has a key, in the letter case that the key belongs to.
pub fn sense<'e>(py: Python, engine: &'e Engine, key: &str) -> PyResult<Sense<'e>> {
    let key = key.to_lowercase();
    if !key.contains('%') {
        return Err(exception::<PyValueError>(format_args!("{} is not a sense key", quoted(py, &key))));
    }
    let found = engine.sense(&key);
    let found =
        found.ok_or_else(|| wordnet_error(format_args!("No synset found for key {}", quoted(py, &key))))?;
    Ok(found.synset().senses().find(|sense| sense.key() == key).unwrap_or(found))
}

/// The number in an id such as `02084071-n` or `oewn-02084071-n`.
pub fn offset(synset: Synset) -> Option<u32> {
    synset.id().rsplit('-').nth(1)?.parse().ok()
}
