//! `wsd_query.Word`.

use std::sync::Arc;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use wsd_host::document::Document;
use wsd_host::fields::{Occurrence, Row};

use super::saved::{Saved, restore, save};
use super::sense::Sense;
use super::synset::{Synset, hash_of};
use crate::engine::Engine;

/// A word or multiword entry of a text, with the sense chosen for it.
#[pyclass(frozen, module = "wsd_query")]
pub struct Word {
    engine: Py<Engine>,
    document: Arc<Document>,
    place: usize,
}

/// `doc`, `sentence`, `token`, `start`, `end` and `text`.
type Place = (usize, usize, Option<usize>, usize, usize, String);
/// A sense and its score.
type Scored = (Saved, f32);
/// What a pickle holds: the place, the rank, the chosen sense and the candidates.
pub type State = (Place, u32, Scored, Vec<Scored>);

impl Word {
    pub fn list<'py>(engine: &Bound<'py, Engine>, document: Document) -> PyResult<Bound<'py, PyList>> {
        let document = Arc::new(document);
        let word = |place| Self { engine: engine.clone().unbind(), document: document.clone(), place };
        PyList::new(engine.py(), (0..document.word_count()).map(word))
    }

    pub fn restore(engine: &Bound<Engine>, (place, rank, chosen, candidates): State) -> PyResult<Self> {
        let (doc, sentence, token, start, end, text) = place;
        let find = |(sense, score): &Scored| Ok((restore(engine.get(), sense)?, *score));
        let (sense, score) = find(&chosen)?;
        let candidates = candidates.iter().map(find).collect::<PyResult<_>>()?;
        let occurrence = Occurrence { sentence, token, span: (start..end).into(), score, rank };
        let document = Arc::new(Document::of_word(doc, Row { occurrence, text: &text, sense }, candidates));
        Ok(Self { engine: engine.clone().unbind(), document, place: 0 })
    }

    #[inline]
    fn row(&self) -> Row<'_> {
        self.document.row(self.engine.get().core(), self.place)
    }

    fn view(&self) -> wsd_query::Sense<'_> {
        self.row().sense
    }

    fn scored(&self) -> impl Iterator<Item = (wsd_query::Sense<'_>, f32)> {
        self.document.candidates(self.engine.get().core(), self.place)
    }

    fn state(&self) -> State {
        let place = (self.doc(), self.sentence(), self.token(), self.start(), self.end(), self.text().into());
        let candidates = self.scored().map(|(sense, score)| (save(sense), score)).collect();
        (place, self.rank(), (save(self.view()), self.score()), candidates)
    }
}

#[pymethods]
impl Word {
    /// Its text's place in the batch, from 0.
    #[getter]
    fn doc(&self) -> usize {
        self.document.number
    }

    /// The number of its sentence in the text, from 0.
    #[getter]
    fn sentence(&self) -> usize {
        self.row().occurrence.sentence
    }

    /// The number of its token in the document, from 0, if the tokens were given.
    #[getter]
    fn token(&self) -> Option<usize> {
        self.row().occurrence.token
    }

    /// The word is `text[start:end]`.
    #[getter]
    fn start(&self) -> usize {
        self.row().occurrence.span.start
    }

    #[getter]
    fn end(&self) -> usize {
        self.row().occurrence.span.end
    }

    /// The word as written.
    #[getter]
    fn text(&self) -> &str {
        self.row().text
    }

    /// Its lemma, in lower case with underscores for spaces.
    #[getter]
    fn lemma(&self) -> &str {
        self.view().lemma()
    }

    /// `n`, `v`, `a` or `r`.
    #[getter]
    fn pos(&self) -> &str {
        self.view().pos().name()
    }

    #[getter]
    fn sense(&self, py: Python) -> Sense {
        Sense::new(self.engine.bind(py), self.view())
    }

    #[getter]
    fn sense_key(&self) -> &str {
        self.view().key()
    }

    #[getter]
    fn sense_number(&self) -> u32 {
        self.view().number()
    }

    #[getter]
    fn synset(&self, py: Python) -> Synset {
        Synset::new(self.engine.bind(py), self.view().synset())
    }

    #[getter]
    fn supersense(&self) -> &str {
        self.view().synset().supersense()
    }

    #[getter]
    fn definition(&self) -> &str {
        self.view().synset().definition()
    }

    /// From 0 to 1. For `hybrid` it is the probability that the sense is right.
    #[getter]
    fn score(&self) -> f32 {
        self.row().occurrence.score
    }

    /// The sense's place among the word's best. It is 1 unless the option `top` asks for more.
    #[getter]
    fn rank(&self) -> u32 {
        self.row().occurrence.rank
    }

    /// Every sense that was considered, with its score, in WordNet's order.
    #[getter]
    fn candidates(&self, py: Python) -> Vec<(Sense, f32)> {
        self.scored().map(|(sense, score)| (Sense::new(self.engine.bind(py), sense), score)).collect()
    }

    fn __repr__(&self, py: Python) -> String {
        let text = PyString::new(py, self.text());
        format!("<Word {text:?} {}:{} {} {:.2}>", self.start(), self.end(), self.view(), self.score())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.state() == other.state()
    }

    fn __hash__(&self) -> u64 {
        hash_of((self.doc(), self.start(), self.lemma()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (State,))> {
        Ok((self.engine.bind(py).getattr(intern!(py, "_word"))?, (self.state(),)))
    }
}
