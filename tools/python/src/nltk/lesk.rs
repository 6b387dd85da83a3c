//! What `lesk` asks of the engine.

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use wsd_host::input::token;
use wsd_query::{SynsetHandle, Token};

use super::OWN_LANGUAGE;
use super::reader::Reader;
use super::synset::Synset;

/// The likeliest of `synsets` for the token at `place`, or None if the engine considers none of them.
///
/// An empty `pos` or `lemma` is left to the engine.
#[pyfunction]
pub fn choose<'py>(
    reader: &Bound<'py, Reader>,
    tokens: Vec<PyBackedStr>,
    place: usize,
    synsets: Vec<Bound<'py, Synset>>,
    pos: &str,
    lemma: &str,
    lang: &str,
) -> PyResult<Option<Bound<'py, Synset>>> {
    let py = reader.py();
    let tagger =
        if lang == OWN_LANGUAGE { reader.clone() } else { reader.get().required_language(py, lang)? };
    let store = tagger.get().store(py)?;
    let sentence = tokens.iter().enumerate().map(|(number, text)| {
        if number == place {
            token(text, pos, lemma)
        } else {
            Token { context_only: true, ..Token::new(text) }
        }
    });
    let bytes = tokens.iter().map(|text| text.len()).sum();
    let scores: Vec<(SynsetHandle, f32)> = store.engine.get().with_worker(py, None, bytes, |worker| {
        let word = worker.tag_tokens([sentence])?.next();
        let candidates = word.iter().flat_map(|word| word.candidates());
        Ok(candidates.map(|(sense, score)| (sense.synset().handle(), score)).collect())
    })?;

    let mut best = None;
    for synset in synsets {
        let own = Synset::view_in(&synset, reader.get())?;
        let tagged = if lang == OWN_LANGUAGE { Some(own) } else { store.counterpart(own) };
        let found = scores.iter().find(|(handle, _)| Some(*handle) == tagged.map(wsd_query::Synset::handle));
        if let Some(&(_, score)) = found
            && best.as_ref().is_none_or(|&(highest, _)| score > highest)
        {
            best = Some((score, synset));
        }
    }
    Ok(best.map(|(_, synset)| synset))
}
