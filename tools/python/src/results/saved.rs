//! A sense as a pickle holds it.
//!
//! Its index may have been rebuilt when it is loaded. `bank#n#2` would then change its meaning with the order of
//! senses, and a synset's id alone with the wordnet's version.

use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use wsd_query::Sense;

use crate::engine::Engine;
use crate::error::exception;

/// A synset's id and one of its words.
pub type Saved = (String, String);

pub fn save(sense: Sense) -> Saved {
    (sense.synset().id().to_owned(), sense.form().to_owned())
}

pub fn restore<'e>(engine: &'e Engine, (id, form): &Saved) -> PyResult<Sense<'e>> {
    let found =
        engine.core().synset(id).and_then(|synset| synset.senses().find(|sense| sense.form() == form));
    found.ok_or_else(|| {
        let path = engine.core().path().display();
        exception::<PyKeyError>(format_args!(
            "{form} in {id} is not in {path}; was it rebuilt from another wordnet?"
        ))
    })
}
