//! The `examples` section: what a user's terms and files of examples teach.

use std::path::{Path, PathBuf};

use wsd_query::raw::encoder::examples_section;
use wsd_query::raw::format::Examples;
use wsd_query::{Engine, Example, Synset, Worker};

use super::encoder::defining;
use crate::Error;
use crate::lexicon::TermUse;

/// The examples in each file. They are read first, so that a slip in one does not wait for the whole build.
pub(super) fn load(files: &[PathBuf]) -> Result<Vec<(&Path, Vec<Example>)>, Error> {
    let examples =
        |path| wsd_corpus::load_examples(path).map_err(|fault| Error::in_source(path, fault.reason));
    files.iter().map(|path| Ok((path.as_path(), examples(path)?))).collect()
}

/// `index` has every other section.
pub(super) fn build(
    index: &[u8],
    terms: &[TermUse],
    files: &[(&Path, Vec<Example>)],
) -> Result<Examples, Error> {
    let failed = |cause: wsd_query::Error| Error::Compile(cause.to_string());
    let mut engine = Engine::from_bytes(index).map_err(failed)?;
    let mut worker = engine.worker();
    let mut examples = Vec::new();
    for term in terms {
        let Some(synset) = engine.synset(&term.synset) else { continue };
        // A word that is never tagged, such as a single letter, is still there to be looked up.
        let is_usable = |example: &Example| examples_section(&engine, std::slice::from_ref(example)).is_ok();
        examples.extend(definitions(synset).filter(is_usable));
        if !term.example.is_empty() {
            let example = given_use(&mut worker, synset, term).and_then(|example| {
                examples_section(&engine, std::slice::from_ref(&example))?;
                Ok(example)
            });
            examples.push(example.map_err(|cause| Error::in_source(&term.path, cause))?);
        }
    }
    // Two terms may share a use, which is no contradiction of the user's making.
    let mut seen = std::collections::HashSet::new();
    examples.retain(|example| seen.insert(example.marked()));
    engine = engine.with_examples(&examples).map_err(failed)?;

    for (path, examples) in files {
        engine = engine.with_examples(examples).map_err(|cause| Error::in_source(path, cause))?;
    }
    examples_section(&engine, &[]).map_err(failed)
}

/// Each of a synset's words, with the definition as its context.
fn definitions(synset: Synset) -> impl Iterator<Item = Example> {
    synset.senses().filter_map(move |sense| {
        let word = sense.form().replace('_', " ");
        Example::new(&defining(&word, synset), 0..word.len(), synset.id(), 0).ok()
    })
}

/// A term's example, in which its word need not be marked.
fn given_use(worker: &mut Worker, synset: Synset, term: &TermUse) -> Result<Example, wsd_query::Error> {
    if term.example.contains('[') {
        return Example::parse(&term.example, synset.id(), term.line);
    }
    let could_be =
        |word: &wsd_query::Word| word.candidates().any(|(sense, _)| sense.synset().id() == synset.id());
    match worker.tag(&term.example)?.find(could_be) {
        Some(word) => Example::new(&term.example, word.span(), synset.id(), term.line),
        None => {
            let problem = "the word is not found in its example; put it in square brackets there".to_owned();
            Err(wsd_query::Error::Example { line: term.line, problem })
        }
    }
}
