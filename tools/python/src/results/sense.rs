//! `wsd_query.Sense`.

use pyo3::basic::CompareOp;
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::PyString;
use wsd_query::SenseHandle;

use super::saved::{Saved, save};
use super::synset::{Synset, hash_of, identity};
use crate::engine::Engine;
use crate::error::exception;

/// One meaning of one word. Senses are hashable, ordered by lemma and number, and picklable.
#[pyclass(frozen, module = "wsd_query")]
pub struct Sense {
    engine: Py<Engine>,
    handle: SenseHandle,
}

impl Sense {
    pub fn new(engine: &Bound<Engine>, sense: wsd_query::Sense) -> Self {
        Self { engine: engine.clone().unbind(), handle: sense.handle() }
    }

    pub fn view(&self) -> wsd_query::Sense<'_> {
        self.at(self.engine.get())
    }

    fn at<'e>(&self, engine: &'e Engine) -> wsd_query::Sense<'e> {
        engine.core().sense_at(self.handle).expect("the handle is of this index")
    }

    /// The same sense in an engine that may have another index.
    pub fn within<'e>(&self, engine: &'e Engine) -> PyResult<wsd_query::Sense<'e>> {
        if engine.shares_index_with(self.engine.get()) {
            return Ok(self.at(engine));
        }
        let found = engine.core().sense(&self.__str__());
        let same = found.filter(|found| identity(found.synset()) == identity(self.view().synset()));
        same.ok_or_else(|| {
            exception::<PyValueError>(format_args!("{} comes from another wordnet", self.view()))
        })
    }

    fn order(&self) -> (&str, wsd_query::Pos, u32, (&str, &str)) {
        (self.lemma(), self.view().pos(), self.number(), identity(self.view().synset()))
    }
}

#[pymethods]
impl Sense {
    /// The sense key, such as `bank%1:14:00::`. Empty if the source has no keys.
    #[getter]
    fn key(&self) -> &str {
        self.view().key()
    }

    /// The word in lower case, with underscores for spaces.
    #[getter]
    fn lemma(&self) -> &str {
        self.view().lemma()
    }

    /// The word in WordNet's letter case.
    #[getter]
    fn form(&self) -> &str {
        self.view().form()
    }

    /// `n`, `v`, `a` or `r`.
    #[getter]
    fn pos(&self) -> &str {
        self.view().pos().name()
    }

    /// Its place among the word's senses, from 1. Commoner senses come first.
    #[getter]
    fn number(&self) -> u32 {
        self.view().number()
    }

    /// How often it is tagged in the semantic concordances.
    #[getter]
    fn count(&self) -> u32 {
        self.view().count()
    }

    #[getter]
    fn synset(&self, py: Python) -> Synset {
        Synset::new(self.engine.bind(py), self.view().synset())
    }

    /// The verb frames that it fits.
    #[getter]
    fn frames(&self) -> Vec<&str> {
        self.view().frames().collect()
    }

    /// The targets of this word's own relations of one type, such as `antonym`.
    fn related(&self, py: Python, kind: &str) -> PyResult<Vec<Self>> {
        self.engine.get().check_relation_type(kind)?;
        Ok(self.view().related(kind).map(|sense| Self::new(self.engine.bind(py), sense)).collect())
    }

    fn __str__(&self) -> String {
        self.view().to_string()
    }

    fn __repr__(&self, py: Python) -> String {
        format!("Sense({:?})", PyString::new(py, &self.__str__()))
    }

    fn __hash__(&self) -> u64 {
        hash_of((self.lemma(), self.number()))
    }

    fn __richcmp__(&self, other: &Self, operator: CompareOp) -> bool {
        operator.matches(self.order().cmp(&other.order()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Saved,))> {
        Ok((self.engine.bind(py).getattr(intern!(py, "_sense"))?, (save(self.view()),)))
    }
}
