//! What synsets and lemmas share: a name, and a method for each relation.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use pyo3::{PyTraverseError, PyVisit};
use wsd_query::{SenseHandle, SynsetHandle};

use super::lemma::Lemma;
use super::reader::Reader;
use super::store::Store;
use super::synset::Synset;

/// What an object stands for in its reader's index.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Synset(SynsetHandle),
    Sense(SenseHandle),
    /// The imagined root of all taxonomies, or a word of another language.
    Nothing,
}

/// The targets of one type of relation.
struct Targets {
    kind: Box<str>,
    subjects: Vec<Subject>,
}

/// A synset or a lemma.
#[pyclass(frozen, subclass, module = "wsd_query._nltk")]
pub struct Node {
    pub reader: Py<Reader>,
    pub name: Py<PyString>,
    pub subject: Subject,
    relations: OnceLock<Vec<Targets>>,
}

pub type List<'py> = PyResult<Bound<'py, PyList>>;

impl Node {
    pub fn new(reader: &Bound<Reader>, name: &str, subject: Subject) -> Self {
        let name = PyString::new(reader.py(), name).unbind();
        Self { reader: reader.clone().unbind(), name, subject, relations: OnceLock::new() }
    }

    #[inline]
    pub fn store(&self, py: Python) -> PyResult<&Store> {
        self.reader.get().store(py)
    }

    #[inline]
    pub fn text<'a>(&'a self, py: Python<'a>) -> PyResult<&'a str> {
        self.name.bind(py).to_str()
    }

    pub fn related<'py>(&self, py: Python<'py>, kind: &str) -> List<'py> {
        let store = self.store(py)?;
        let relations = self.relations.get_or_init(|| relations(store, self.subject));
        let list = PyList::empty(py);
        for &subject in
            relations.iter().find(|own| &*own.kind == kind).into_iter().flat_map(|own| &own.subjects)
        {
            match subject {
                Subject::Synset(handle) => list.append(Synset::object(self.reader.bind(py), handle)?)?,
                Subject::Sense(handle) => {
                    list.append(Lemma::object(self.reader.bind(py), store.sense(handle))?)?
                }
                Subject::Nothing => {}
            }
        }
        Ok(list)
    }
}

/// A lemma's come in the source's order. NLTK keeps a synset's in a set, and once sorted them by name, as here.
fn relations(store: &Store, subject: Subject) -> Vec<Targets> {
    let mut pointers: Vec<(&str, Subject)> = match subject {
        Subject::Synset(handle) => {
            let mut relations = Vec::from_iter(store.view(handle).relations());
            relations.sort_by_cached_key(|relation| relation.target().to_string());
            relations.iter().map(|own| (own.kind(), Subject::Synset(own.target().handle()))).collect()
        }
        Subject::Sense(handle) => {
            let sense = store.sense(handle);
            let ends = sense.relations().filter_map(|own| Some((own.kind(), own.senses()?)));
            // The engine gives *Earth* the relations of *earth* too.
            let own = ends.filter(|&(_, (source, _))| source == sense);
            own.map(|(kind, (_, target))| (kind, Subject::Sense(target.handle()))).collect()
        }
        Subject::Nothing => Vec::new(),
    };
    pointers.sort_by_key(|&(kind, _)| kind);
    if matches!(subject, Subject::Synset(_)) {
        pointers.dedup();
    }
    let of_one_kind = |run: &[(&str, Subject)]| Targets {
        kind: run[0].0.into(),
        subjects: run.iter().map(|&(_, target)| target).collect(),
    };
    pointers.chunk_by(|a, b| a.0 == b.0).map(of_one_kind).collect()
}

#[pymethods]
impl Node {
    fn name(&self) -> &Py<PyString> {
        &self.name
    }

    fn hypernyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "hypernym")
    }

    fn instance_hypernyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "instance_hypernym")
    }

    fn hyponyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "hyponym")
    }

    fn instance_hyponyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "instance_hyponym")
    }

    fn member_holonyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "holo_member")
    }

    fn substance_holonyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "holo_substance")
    }

    fn part_holonyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "holo_part")
    }

    fn member_meronyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "mero_member")
    }

    fn substance_meronyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "mero_substance")
    }

    fn part_meronyms<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "mero_part")
    }

    fn topic_domains<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "domain_topic")
    }

    fn in_topic_domains<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "has_domain_topic")
    }

    fn region_domains<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "domain_region")
    }

    fn in_region_domains<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "has_domain_region")
    }

    fn usage_domains<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "exemplifies")
    }

    fn in_usage_domains<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "is_exemplified_by")
    }

    fn attributes<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "attribute")
    }

    fn entailments<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "entails")
    }

    fn causes<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "causes")
    }

    fn also_sees<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "also")
    }

    fn verb_groups<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "verb_group")
    }

    fn similar_tos<'py>(&self, py: Python<'py>) -> List<'py> {
        self.related(py, "similar")
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.reader)
    }
}
