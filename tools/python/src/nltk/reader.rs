//! The look-ups of NLTK's `WordNetCorpusReader`. Its Python subclass has what is built on them.

use std::sync::OnceLock;

use pyo3::exceptions::PyUserWarning;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{PyTraverseError, PyVisit};
use wsd_query::{Pos, Sense};

use super::lemma::Lemma;
use super::names::{self, quoted};
use super::store::Store;
use super::synset::Synset;
use super::tag::Tag;
use super::{OWN_LANGUAGE, cached, languages, morphy, wordnet_error};
use crate::engine::Engine;

/// The order in which NLTK goes through the database's files.
const FILE_ORDER: [Pos; 4] = [Pos::Adjective, Pos::Adverb, Pos::Noun, Pos::Verb];

/// A wordnet with NLTK's interface. `index` is an Engine or a path; it is opened on first use.
#[pyclass(frozen, subclass, module = "wsd_query._nltk")]
pub struct Reader {
    #[pyo3(get, name = "_index")]
    index: Py<PyAny>,
    store: OnceLock<Store>,
    /// From a language's code to its reader.
    #[pyo3(get, name = "_languages")]
    languages: Py<PyDict>,
}

impl Reader {
    #[inline]
    pub fn store(&self, py: Python) -> PyResult<&Store> {
        cached(&self.store, || Store::open(self.index.bind(py)))
    }

    /// The reader of another language, if it has been added.
    pub fn language<'py>(&self, py: Python<'py>, code: &str) -> PyResult<Option<Bound<'py, Self>>> {
        self.languages.bind(py).get_item(code)?.map(|reader| Ok(reader.cast_into()?)).transpose()
    }

    pub fn required_language<'py>(&self, py: Python<'py>, code: &str) -> PyResult<Bound<'py, Self>> {
        self.language(py, code)?.ok_or_else(|| {
            wordnet_error(format_args!("Language {code} is not supported. Give its index to add_language()."))
        })
    }

    fn find_synsets(
        &self,
        py: Python,
        word: &str,
        tags: &[Tag],
        lang: &str,
        check_exceptions: bool,
    ) -> PyResult<Vec<wsd_query::Synset<'_>>> {
        let store = self.store(py)?;
        if lang == OWN_LANGUAGE {
            let senses = morphy::senses(store.core(), word, tags, check_exceptions);
            return Ok(senses.into_iter().map(Sense::synset).collect());
        }
        Ok(languages::synsets(store, self.required_language(py, lang)?.get().store(py)?, word, tags))
    }

    /// In the order of the database's files.
    fn every_synset(&self, py: Python, pos: Option<&str>) -> PyResult<Vec<wsd_query::Synset<'_>>> {
        let tags = match pos {
            Some(letter) => vec![Tag::parse(letter)?],
            None => FILE_ORDER.map(Tag::whole).into(),
        };
        let engine = self.store(py)?.core();
        Ok(tags.iter().flat_map(|tag| engine.synsets().filter(|&synset| tag.admits(synset))).collect())
    }
}

#[pymethods]
impl Reader {
    #[new]
    #[pyo3(signature = (index=None))]
    fn new(py: Python, index: Option<Py<PyAny>>) -> Self {
        Self {
            index: index.unwrap_or_else(|| py.None()),
            store: OnceLock::new(),
            languages: PyDict::new(py).unbind(),
        }
    }

    /// The engine that answers.
    #[getter]
    fn engine(&self, py: Python) -> PyResult<Py<Engine>> {
        Ok(self.store(py)?.engine.clone_ref(py))
    }

    /// Makes `lang=` work for the language of an index, under its own code or under `lang`.
    #[pyo3(signature = (index, lang=None))]
    fn add_language(&self, py: Python, index: Py<PyAny>, lang: Option<&str>) -> PyResult<()> {
        let reader = Bound::new(py, Self::new(py, Some(index)))?;
        let other = reader.get().store(py)?;
        languages::check_offsets(self.store(py)?, other)?;
        self.languages.bind(py).set_item(lang.unwrap_or(other.core().language()), &reader)
    }

    /// The synsets of a word, which in English may be inflected.
    #[pyo3(signature = (lemma, pos=None, lang="eng", check_exceptions=true))]
    fn synsets<'py>(
        this: &Bound<'py, Self>,
        lemma: &str,
        pos: Option<&Bound<PyAny>>,
        lang: &str,
        check_exceptions: bool,
    ) -> PyResult<Bound<'py, PyList>> {
        let tags = Tag::each(pos)?;
        Synset::list(
            this,
            this.get().find_synsets(this.py(), &lemma.to_lowercase(), &tags, lang, check_exceptions)?,
        )
    }

    /// The lemmas that are spelled so, in any letter case.
    #[pyo3(signature = (lemma, pos=None, lang="eng"))]
    fn lemmas<'py>(
        this: &Bound<'py, Self>,
        lemma: &str,
        pos: Option<&Bound<PyAny>>,
        lang: &str,
    ) -> PyResult<Vec<Bound<'py, Lemma>>> {
        let word = lemma.to_lowercase();
        let is_word = |name: &str| name.chars().flat_map(char::to_lowercase).eq(word.chars());
        let mut found = Vec::new();
        for synset in this.get().find_synsets(this.py(), &word, &Tag::each(pos)?, lang, true)? {
            for lemma in Synset::lemmas_in(&Synset::object(this, synset.handle())?, lang)? {
                let lemma = lemma.cast_into::<Lemma>()?;
                if is_word(lemma.as_super().get().text(this.py())?) {
                    found.push(lemma);
                }
            }
        }
        Ok(found)
    }

    /// The synset that has a name such as `dog.n.01`.
    fn synset<'py>(this: &Bound<'py, Self>, name: &str) -> PyResult<Bound<'py, Synset>> {
        Synset::object(this, names::synset(this.py(), this.get().store(this.py())?.core(), name)?.handle())
    }

    /// The lemma that has a name such as `dog.n.01.dog`.
    #[pyo3(signature = (name, lang="eng"))]
    fn lemma<'py>(this: &Bound<'py, Self>, name: &str, lang: &str) -> PyResult<Bound<'py, Lemma>> {
        let py = this.py();
        let (synset, word) = names::split_lemma_name(py, name)?;
        for lemma in Synset::lemmas_in(&Self::synset(this, synset)?, lang)? {
            let lemma = lemma.cast_into::<Lemma>()?;
            if lemma.as_super().get().text(py)? == word {
                return Ok(lemma);
            }
        }
        Err(wordnet_error(format_args!("No lemma {} in {}", quoted(py, word), quoted(py, synset))))
    }

    fn lemma_from_key<'py>(this: &Bound<'py, Self>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        Lemma::object(this, names::sense(this.py(), this.get().store(this.py())?.core(), key)?)
    }

    fn synset_from_sense_key<'py>(this: &Bound<'py, Self>, sense_key: &str) -> PyResult<Bound<'py, Synset>> {
        let sense = names::sense(this.py(), this.get().store(this.py())?.core(), sense_key)?;
        Synset::object(this, sense.synset().handle())
    }

    /// Warns and gives None if there is no such synset.
    fn synset_from_pos_and_offset<'py>(
        this: &Bound<'py, Self>,
        pos: &str,
        offset: i64,
    ) -> PyResult<Option<Bound<'py, Synset>>> {
        let py = this.py();
        let (store, tag) = (this.get().store(py)?, Tag::parse(pos)?);
        let found = offset.try_into().ok().and_then(|offset| store.at_offset(tag.pos, offset));
        if found.is_none() {
            let message = format!("No WordNet synset found for pos={pos} at offset={offset}.");
            PyErr::warn(py, &py.get_type::<PyUserWarning>(), &std::ffi::CString::new(message)?, 1)?;
        }
        found.map(|handle| Synset::object(this, handle)).transpose()
    }

    /// The synsets that have words in a language.
    #[pyo3(signature = (pos=None, lang="eng"))]
    fn all_synsets<'py>(
        this: &Bound<'py, Self>,
        pos: Option<&str>,
        lang: &str,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = this.py();
        let mut synsets = this.get().every_synset(py, pos)?;
        if lang != OWN_LANGUAGE {
            let reader = this.get().required_language(py, lang)?;
            let other = reader.get().store(py)?;
            synsets.retain(|&own| {
                other.counterpart(own).is_some_and(|own| languages::words(own).next().is_some())
            });
            synsets.sort_by_key(|synset| synset.id());
        }
        Ok(Synset::list(this, synsets)?.try_iter()?.into_any())
    }

    /// The lemmas of one part of speech, sorted. English has them in lower case.
    fn _lemma_names<'py>(&self, py: Python<'py>, pos: &str, lang: &str) -> PyResult<Bound<'py, PyList>> {
        let synsets = self.every_synset(py, Some(pos))?.into_iter();
        let reader = (lang != OWN_LANGUAGE).then(|| self.required_language(py, lang)).transpose()?;
        let mut names: Vec<&str> = match &reader {
            None => synsets.flat_map(languages::words).map(Sense::lemma).collect(),
            Some(reader) => {
                let other = reader.get().store(py)?;
                synsets
                    .filter_map(|own| other.counterpart(own))
                    .flat_map(languages::words)
                    .map(Sense::form)
                    .collect()
            }
        };
        names.sort_unstable();
        names.dedup();
        PyList::new(py, names)
    }

    /// The first lemma that a form in lower case has, or None.
    #[pyo3(signature = (form, pos=None, check_exceptions=true))]
    fn morphy(
        &self,
        py: Python,
        form: &str,
        pos: Option<&str>,
        check_exceptions: bool,
    ) -> PyResult<Option<&str>> {
        let engine = self.store(py)?.core();
        let first = |pos| morphy::lemmas(engine, form, pos, check_exceptions).first().copied();
        match pos {
            None | Some("") => Ok(Pos::ALL.iter().copied().find_map(first)),
            Some(letter) => Ok(first(Tag::parse(letter)?.pos)),
        }
    }

    /// Every lemma that a form in lower case has.
    #[pyo3(signature = (form, pos, check_exceptions=true))]
    fn _morphy(&self, py: Python, form: &str, pos: &str, check_exceptions: bool) -> PyResult<Vec<&str>> {
        Ok(morphy::lemmas(self.store(py)?.core(), form, Tag::parse(pos)?.pos, check_exceptions))
    }

    /// The first of the shortest lemmas, or the word itself.
    fn _shortest_lemma<'py>(&self, word: Bound<'py, PyString>, pos: &str) -> PyResult<Bound<'py, PyString>> {
        let lemmas = self._morphy(word.py(), word.to_str()?, pos, true)?;
        Ok(lemmas
            .into_iter()
            .min_by_key(|lemma| lemma.len())
            .map_or_else(|| word.clone(), |lemma| PyString::new(word.py(), lemma)))
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.languages)?;
        self.store.get().map_or(Ok(()), |store| store.traverse(&visit))
    }
}
