//! NLTK's `Lemma`.

use std::sync::OnceLock;

use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use pyo3::{PyTraverseError, PyVisit};
use wsd_query::Sense;

use super::cached_list;
use super::node::{List, Node, Subject};
use super::reader::Reader;
use super::synset::Synset;

/// One word of one synset.
#[pyclass(frozen, extends = Node, module = "wsd_query.nltk")]
pub struct Lemma {
    synset: Py<Synset>,
    lang: Py<PyString>,
    /// `None` in another language, as in NLTK.
    key: Option<Py<PyString>>,
    frame_ids: OnceLock<Py<PyList>>,
    frame_strings: OnceLock<Py<PyList>>,
}

impl Lemma {
    /// `sense` is `None` for a word of another language.
    pub fn new<'py>(
        synset: &Bound<'py, Synset>,
        name: &str,
        lang: &Bound<'py, PyString>,
        sense: Option<Sense>,
    ) -> PyResult<Bound<'py, Self>> {
        let py = synset.py();
        let subject = sense.map_or(Subject::Nothing, |sense| Subject::Sense(sense.handle()));
        let node = Node::new(synset.as_super().get().reader.bind(py), name, subject);
        let key = sense.map(|sense| PyString::new(py, sense.key()).unbind());
        let lemma = Self {
            synset: synset.clone().unbind(),
            lang: lang.clone().unbind(),
            key,
            frame_ids: OnceLock::new(),
            frame_strings: OnceLock::new(),
        };
        Bound::new(py, PyClassInitializer::from(node).add_subclass(lemma))
    }

    /// A sense's one object, which its synset keeps.
    pub fn object<'py>(reader: &Bound<'py, Reader>, sense: Sense) -> PyResult<Bound<'py, PyAny>> {
        let place = sense.synset().senses().take_while(|&other| other != sense).count();
        Synset::own_lemmas(&Synset::object(reader, sense.synset().handle())?)?.get_item(place)
    }

    fn sense<'a>(this: &'a Bound<Self>) -> PyResult<Option<Sense<'a>>> {
        let node = this.as_super().get();
        let Subject::Sense(handle) = node.subject else { return Ok(None) };
        Ok(Some(node.store(this.py())?.sense(handle)))
    }

    /// Its name, its synset's, and its language.
    fn identity<'a>(this: &'a Bound<Self>) -> PyResult<[&'a str; 3]> {
        let py = this.py();
        let synset = this.get().synset.bind(py).as_super().get();
        Ok([this.as_super().get().text(py)?, synset.text(py)?, this.get().lang.bind(py).to_str()?])
    }
}

#[pymethods]
impl Lemma {
    fn synset(&self) -> &Py<Synset> {
        &self.synset
    }

    fn lang(&self) -> &Py<PyString> {
        &self.lang
    }

    fn key(&self) -> Option<&Py<PyString>> {
        self.key.as_ref()
    }

    /// How often it is tagged in the semantic concordances.
    fn count(this: &Bound<Self>) -> PyResult<u32> {
        let Some(sense) = Self::sense(this)?.filter(|sense| sense.count() > 0) else { return Ok(0) };
        // The engine gives *Sun* the count of *sun*, which a sum over the lemmas would take twice.
        let first = sense.synset().senses().find(|other| other.lemma() == sense.lemma());
        Ok(if first.is_some_and(|first| first.key() == sense.key()) { sense.count() } else { 0 })
    }

    /// Where an adjective must stand: `(a)`, `(p)`, `(ip)` or None.
    fn syntactic_marker(this: &Bound<Self>) -> PyResult<Option<String>> {
        Ok(Self::sense(this)?.and_then(Sense::position).map(|position| format!("({position})")))
    }

    fn frame_ids<'py>(this: &Bound<'py, Self>) -> List<'py> {
        cached_list(this.py(), &this.get().frame_ids, || {
            PyList::new(
                this.py(),
                Vec::from_iter(Self::sense(this)?.into_iter().flat_map(Sense::frame_numbers)),
            )
        })
    }

    /// Its frames, with the bare word in place of the verb.
    fn frame_strings<'py>(this: &Bound<'py, Self>) -> List<'py> {
        cached_list(this.py(), &this.get().frame_strings, || {
            let Some(sense) = Self::sense(this)? else { return Ok(PyList::empty(this.py())) };
            let filled = |frame: &str| match frame.split_once("----") {
                Some((before, after)) => {
                    [before, sense.form(), after.strip_prefix('s').unwrap_or(after)].concat()
                }
                None => frame.to_owned(),
            };
            PyList::new(this.py(), sense.frames().map(filled))
        })
    }

    fn antonyms<'py>(this: &Bound<'py, Self>) -> List<'py> {
        this.as_super().get().related(this.py(), "antonym")
    }

    fn derivationally_related_forms<'py>(this: &Bound<'py, Self>) -> List<'py> {
        this.as_super().get().related(this.py(), "derivation")
    }

    fn pertainyms<'py>(this: &Bound<'py, Self>) -> List<'py> {
        this.as_super().get().related(this.py(), "pertainym")
    }

    fn __repr__(this: &Bound<Self>) -> PyResult<String> {
        let [name, synset, _] = Self::identity(this)?;
        Ok(["Lemma('", synset, ".", name, "')"].concat())
    }

    fn __hash__(this: &Bound<Self>) -> PyResult<isize> {
        Ok(this.as_super().get().name.bind(this.py()).hash()? ^ this.get().synset.get().hash)
    }

    fn __richcmp__(this: &Bound<Self>, other: &Bound<Self>, operator: CompareOp) -> PyResult<bool> {
        Ok(operator.matches(Self::identity(this)?.cmp(&Self::identity(other)?)))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String, String))> {
        let [name, synset, lang] = Self::identity(this)?;
        let find = this.as_super().get().reader.bind(this.py()).getattr("lemma")?;
        Ok((find, (format!("{synset}.{name}"), lang.to_owned())))
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.synset)
    }
}
