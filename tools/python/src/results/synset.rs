//! `wsd_query.Synset`.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::basic::CompareOp;
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use wsd_query::SynsetHandle;

use super::saved::{Saved, save};
use super::sense::Sense;
use crate::engine::Engine;
use crate::error::exception;

/// A meaning and the words that have it. Synsets are hashable, ordered by id, and picklable.
#[pyclass(frozen, module = "wsd_query")]
pub struct Synset {
    engine: Py<Engine>,
    handle: SynsetHandle,
}

/// What tells synsets apart across engines. Two wordnets may give one id to different meanings.
pub fn identity(synset: wsd_query::Synset<'_>) -> (&str, &str) {
    (synset.id(), synset.definition())
}

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Synset {
    pub fn new(engine: &Bound<Engine>, synset: wsd_query::Synset) -> Self {
        Self { engine: engine.clone().unbind(), handle: synset.handle() }
    }

    pub fn view(&self) -> wsd_query::Synset<'_> {
        self.at(self.engine.get())
    }

    fn at<'e>(&self, engine: &'e Engine) -> wsd_query::Synset<'e> {
        engine.core().synset_at(self.handle).expect("the handle is of this index")
    }

    fn all<'s>(&self, py: Python, synsets: impl IntoIterator<Item = wsd_query::Synset<'s>>) -> Vec<Self> {
        synsets.into_iter().map(|synset| Self::new(self.engine.bind(py), synset)).collect()
    }

    /// The same synset in an engine that may have another index.
    pub fn within<'e>(&self, engine: &'e Engine) -> PyResult<wsd_query::Synset<'e>> {
        if engine.shares_index_with(self.engine.get()) {
            return Ok(self.at(engine));
        }
        let found = engine.core().synset(self.id()).filter(|&found| identity(found) == identity(self.view()));
        found.ok_or_else(|| {
            exception::<PyValueError>(format_args!("{} comes from another wordnet", self.view()))
        })
    }
}

#[pymethods]
impl Synset {
    /// The public id, such as `08420278-n`.
    #[getter]
    fn id(&self) -> &str {
        self.view().id()
    }

    /// Its id in the Interlingual Index, if the source gives one.
    #[getter]
    fn ili(&self) -> Option<&str> {
        self.view().ili()
    }

    /// The name that NLTK gives it, such as `bank.n.01`.
    #[getter]
    fn name(&self) -> String {
        self.view().to_string()
    }

    /// `n`, `v`, `a` or `r`.
    #[getter]
    fn pos(&self) -> &str {
        self.view().pos().name()
    }

    /// The lexicographer file, such as `noun.group`.
    #[getter]
    fn supersense(&self) -> &str {
        self.view().supersense()
    }

    #[getter]
    fn definition(&self) -> &str {
        self.view().definition()
    }

    #[getter]
    fn examples(&self) -> Vec<&str> {
        self.view().examples().collect()
    }

    /// The synonyms, in WordNet's letter case, with underscores for spaces.
    #[getter]
    fn lemmas(&self) -> Vec<&str> {
        self.view().synonyms().collect()
    }

    /// One sense for each synonym.
    #[getter]
    fn senses(&self, py: Python) -> Vec<Sense> {
        self.view().senses().map(|sense| Sense::new(self.engine.bind(py), sense)).collect()
    }

    /// The edges on its longest hypernym path. None for adjectives and adverbs.
    #[getter]
    fn depth(&self) -> Option<u32> {
        self.view().depth()
    }

    /// What this is a kind or an instance of.
    fn hypernyms(&self, py: Python) -> Vec<Self> {
        self.all(py, self.view().hypernyms())
    }

    /// Its kinds and instances.
    fn hyponyms(&self, py: Python) -> Vec<Self> {
        self.all(py, self.view().hyponyms())
    }

    /// The targets of its relations of one type, such as `mero_part`.
    fn related(&self, py: Python, kind: &str) -> PyResult<Vec<Self>> {
        self.engine.get().check_relation_type(kind)?;
        Ok(self.all(py, self.view().related(kind)))
    }

    /// The type and target of each of its relations.
    fn relations(&self, py: Python) -> Vec<(&str, Self)> {
        self.view()
            .relations()
            .map(|own| (own.kind(), Self::new(self.engine.bind(py), own.target())))
            .collect()
    }

    /// Every path from a top of the taxonomy down to this synset.
    fn hypernym_paths(&self, py: Python) -> Vec<Vec<Self>> {
        self.view().hypernym_paths().into_iter().map(|path| self.all(py, path)).collect()
    }

    /// The deepest synsets that both are kinds of.
    fn lowest_common_ancestors(&self, py: Python, other: &Self) -> PyResult<Vec<Self>> {
        Ok(self.all(py, self.view().lowest_common_ancestors(other.within(self.engine.get())?)))
    }

    fn __repr__(&self, py: Python) -> String {
        format!("Synset({:?})", PyString::new(py, &self.name()))
    }

    fn __hash__(&self) -> u64 {
        hash_of(self.id())
    }

    fn __richcmp__(&self, other: &Self, operator: CompareOp) -> bool {
        operator.matches(identity(self.view()).cmp(&identity(other.view())))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Saved,))> {
        let head =
            self.view().senses().next().ok_or_else(|| PyValueError::new_err("the synset has no word"))?;
        Ok((self.engine.bind(py).getattr(intern!(py, "_synset"))?, (save(head),)))
    }
}
