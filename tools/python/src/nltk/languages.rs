//! The indexes that give a reader's synsets the words of other languages. They are matched by offset.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use wsd_query::{Sense, Synset};

use super::store::Store;
use super::tag::Tag;
use crate::error::exception;

/// Every so many synsets show whether two indexes number theirs alike.
const SAMPLE_STEP: usize = 100;

/// Versions of WordNet share few offsets, and those stand for different meanings.
pub fn check_offsets(own: &Store, other: &Store) -> PyResult<()> {
    let sample = other.core().synsets().step_by(SAMPLE_STEP);
    let size = sample.len();
    if 2 * sample.filter_map(|synset| own.counterpart(synset)).count() > size {
        return Ok(());
    }
    let [own, other] = [own, other].map(|store| store.core().path().display());
    Err(exception::<PyValueError>(format_args!(
        "the synsets of {other} are not those of {own}; build both on one version of WordNet"
    )))
}

/// A synset that has no word goes by its id, which is no word to NLTK.
pub fn words(synset: Synset<'_>) -> impl Iterator<Item = Sense<'_>> {
    synset.senses().filter(move |sense| sense.form() != synset.id())
}

/// Our synsets that have a word in the other index, in the order of their offsets.
pub fn synsets<'s>(own: &'s Store, other: &Store, word: &str, tags: &[Tag]) -> Vec<Synset<'s>> {
    let mut found = Vec::new();
    for tag in tags {
        let theirs = other.core().senses_of_lemma(word, tag.pos).map(Sense::synset);
        found
            .extend(theirs.filter_map(|synset| own.counterpart(synset)).filter(|&synset| tag.admits(synset)));
    }
    found.sort_by_key(|synset| synset.id());
    found
}
