//! `wsd_query.Engine`.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList, PyString, PyTuple, PyType};
use wsd_host::document::Document;
use wsd_host::expand;
use wsd_host::fields::{FIELDS, Selection};
use wsd_query::{Error, Load, Options, Unit, Worker};

use crate::build;
use crate::compare::{Meaning, in_bulk, unknown};
use crate::corpus;
use crate::error::{exception, from_engine, from_name};
use crate::examples::{Examples, Pair};
use crate::index::Index;
use crate::options::{changed, part_of_speech, suits};
use crate::results::columns;
use crate::results::explanation::Explanation;
use crate::results::saved::{self, Saved};
use crate::results::sense::Sense;
use crate::results::synset::Synset;
use crate::results::word::{self, Word};
use crate::spans::{Known, byte_of, known_senses};
use crate::tagging;

const LOADS: [(&str, Load); 3] = [("map", Load::Map), ("prefault", Load::Prefault), ("read", Load::Read)];
/// Explaining a text takes about as long as tagging it this many times.
const EXPLAINING_COST: usize = 100;

/// An open index: the one at `path`, else at WSD_INDEX, else the default one, compiled on first use.
///
/// An engine can be shared by threads, forked and pickled. `load` is "map", "prefault" or "read".
/// `examples` is as for `with_examples`.
/// The options, which each tagging call may change, are those of `wsd-query tag`, such as method, top and pins.
/// The error for an unknown one lists them all.
#[pyclass(frozen, module = "wsd_query")]
pub struct Engine {
    index: Arc<Index>,
    /// Whether a pickle may fall back on the default index of where it is loaded.
    is_default: bool,
    load: &'static str,
    options: Options,
    keywords: Py<PyDict>,
}

impl Engine {
    pub fn core(&self) -> &wsd_query::Engine {
        &self.index.engine
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn shares_index_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.index, &other.index) || self.index.is_same_file(&other.index)
    }

    pub fn find_sense(&self, id: &str) -> PyResult<wsd_query::Sense<'_>> {
        self.core().sense(id).ok_or_else(|| unknown(id))
    }

    pub fn check_relation_type(&self, kind: &str) -> PyResult<()> {
        if self.core().relation_types().any(|known| known == kind) {
            return Ok(());
        }
        let known = self.relation_types().join(", ");
        Err(exception::<PyValueError>(format_args!("unknown relation type {kind:?}; choose from {known}")))
    }

    /// Runs `job` without the GIL, on a worker that has this engine's options with `keywords` changed.
    ///
    /// The job takes as long as tagging `bytes` of text.
    pub fn with_worker<T: Send>(
        &self,
        py: Python,
        keywords: Option<&Bound<PyDict>>,
        bytes: usize,
        job: impl FnOnce(&mut Worker) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let options = changed(&self.options, keywords)?;
        self.index.run(py, self.index.effort(&options, bytes), |bench| job(bench.worker(&options)?))
    }
}

fn one_or_many(texts: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    Ok(if texts.is_instance_of::<PyString>() { PyList::new(texts.py(), [texts])?.into_any() } else { texts })
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (path=None, *, load="map", examples=None, **options))]
    fn new(
        py: Python,
        path: Option<PathBuf>,
        load: &str,
        examples: Option<&Bound<PyAny>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Self> {
        let &(load, how) = LOADS.iter().find(|known| known.0 == load).ok_or_else(|| {
            exception::<PyValueError>(format_args!("unknown load {load:?}; choose from map, prefault, read"))
        })?;
        let chosen = wsd_index::chosen_index(path.as_deref());
        let is_default = chosen.is_none();
        let index = Index::open(py, &chosen.map_or_else(|| build::default_index(py), Ok)?, how)?;
        let index = index.taught(py, &Examples::new(examples)?)?;
        let plain =
            Self { index, is_default, load, options: Options::default(), keywords: PyDict::new(py).unbind() };
        plain.with_options(py, options)
    }

    /// Unpickles an engine on the default index. Its file is named for its release, and may be gone.
    #[classmethod]
    #[pyo3(signature = (path, load, options, examples=None))]
    fn _of_default(
        class: &Bound<PyType>,
        path: PathBuf,
        load: &str,
        options: &Bound<PyDict>,
        examples: Option<&Bound<PyAny>>,
    ) -> PyResult<Self> {
        match Self::new(class.py(), Some(path), load, examples, Some(options)) {
            Ok(engine) => Ok(Self { is_default: true, ..engine }),
            Err(_) => Self::new(class.py(), None, load, examples, Some(options)),
        }
    }

    /// An engine on the same index with these options changed.
    #[pyo3(signature = (**options))]
    fn with_options(&self, py: Python, options: Option<&Bound<PyDict>>) -> PyResult<Self> {
        let keywords = self.options(py)?;
        options.map(|options| keywords.update(options.as_mapping())).transpose()?;
        let options = changed(&self.options, options)?;
        self.index.lend(py, |bench| bench.worker(&options).map(drop)).map_err(from_engine)?;
        Ok(Self { index: self.index.clone(), options, keywords: keywords.unbind(), ..*self })
    }

    /// An engine on the same index that these examples teach, in place of any that this one has.
    ///
    /// They are a file's path, or pairs such as ("the river [bank]", "bank#n#1"), or None.
    fn with_examples(&self, py: Python, examples: Option<&Bound<PyAny>>) -> PyResult<Self> {
        let index = self.index.taught(py, &Examples::new(examples)?)?;
        let taught =
            Self { index, options: self.options.clone(), keywords: self.keywords.clone_ref(py), ..*self };
        taught.with_options(py, None)
    }

    /// The examples that it was taught, as pairs of a marked text and a sense.
    #[getter]
    fn examples(&self) -> Vec<Pair> {
        self.index.examples.clone()
    }

    /// The index file.
    #[getter]
    fn path(&self) -> &Path {
        self.core().path()
    }

    /// The options that were given.
    #[getter]
    fn options<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.keywords.bind(py).copy()
    }

    /// What the index was built from, and its licence notices.
    #[getter]
    fn manifest(&self) -> &str {
        self.core().manifest()
    }

    /// The language of the words: "en", "und" for a UKB dictionary, else as the source names it.
    #[getter]
    fn language(&self) -> &str {
        self.core().language()
    }

    /// The names that `related` takes.
    #[getter]
    fn relation_types(&self) -> Vec<&str> {
        self.core().relation_types().collect()
    }

    /// Checks every byte of the index, and raises ValueError if it is damaged.
    fn verify(&self, py: Python) -> PyResult<()> {
        py.detach(|| self.core().verify()).map_err(from_engine)
    }

    /// The words of one document with their senses. `known` gives the senses or their ids for some (start, end) spans.
    #[pyo3(signature = (text, *, known=None, **options))]
    fn tag<'py>(
        this: &Bound<'py, Self>,
        text: &str,
        known: Option<Known>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let engine = this.get();
        let pins = known_senses(engine, text, &known.unwrap_or_default())?;
        let tag = |worker: &mut Worker| Ok(Document::new(0, text, worker.tag_pinned(text, &pins)?));
        Word::list(this, engine.with_worker(this.py(), options, text.len(), tag)?)
    }

    /// Only the word at `text[position]`, or None if it has no sense. The rest of the text is its context.
    #[pyo3(signature = (text, position, **options))]
    fn tag_word<'py>(
        this: &Bound<'py, Self>,
        text: &str,
        position: usize,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let engine = this.get();
        let byte = byte_of(text, position)?;
        let tag = |worker: &mut Worker| Ok(Document::new(0, text, worker.tag_word(text, byte)?.into_iter()));
        Ok(Word::list(this, engine.with_worker(this.py(), options, text.len(), tag)?)?.iter().next())
    }

    /// The words of each text, tagged on `threads` threads or on every core. Missing values have no words.
    #[pyo3(signature = (texts, *, threads=None, **options))]
    fn tag_batch<'py>(
        this: &Bound<'py, Self>,
        texts: &Bound<PyAny>,
        threads: Option<NonZero<usize>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Vec<Bound<'py, PyList>>> {
        let documents =
            tagging::batch(&this.get().index, texts, &changed(&this.get().options, options)?, threads)?;
        documents.into_iter().map(|document| Word::list(this, document)).collect()
    }

    /// The words of one text or of many as a dict of lists, which pandas.DataFrame and polars.DataFrame take.
    #[pyo3(signature = (texts, *, threads=None, **options))]
    fn tag_columns<'py>(
        &self,
        texts: Bound<'py, PyAny>,
        threads: Option<NonZero<usize>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = texts.py();
        let options = changed(&self.options, options)?;
        let documents = tagging::batch(&self.index, &one_or_many(texts)?, &options, threads)?;
        columns::lists(py, self.core(), &documents, Selection::of(&options))
    }

    /// How often each "sense", "synset", "supersense" or "lemma" comes in one text or many, the commonest first.
    ///
    /// `groups` has a label for each text, and each label's texts are counted apart. The rows are dicts.
    #[pyo3(signature = (texts, by="sense", *, groups=None, threads=None, **options))]
    fn count<'py>(
        &self,
        texts: Bound<'py, PyAny>,
        by: &str,
        groups: Option<&Bound<'py, PyAny>>,
        threads: Option<NonZero<usize>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let by = by.parse().map_err(from_engine)?;
        corpus::count(
            &self.index,
            &one_or_many(texts)?,
            by,
            groups,
            &changed(&self.options, options)?,
            threads,
        )
    }

    /// Each tagged word of one text or many as a dict, with `width` columns of its context on each side.
    #[pyo3(signature = (texts, *, width=40, threads=None, **options))]
    fn concordance<'py>(
        &self,
        texts: Bound<'py, PyAny>,
        width: usize,
        threads: Option<NonZero<usize>>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        corpus::concordance(
            &self.index,
            &one_or_many(texts)?,
            width,
            &changed(&self.options, options)?,
            threads,
        )
    }

    /// A search query with the synonyms of its words' senses, and with `narrower` the words for their kinds.
    ///
    /// The formats "lucene" and "tsquery" give a str, and "json" a dict.
    #[pyo3(signature = (text, format="json", *, narrower=false, **options))]
    fn expand<'py>(
        &self,
        py: Python<'py>,
        text: &str,
        format: &str,
        narrower: bool,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let format: expand::Format = format.parse().map_err(from_engine)?;
        let expansion = self.with_worker(py, options, text.len(), |worker| worker.expand(text, narrower))?;
        let rendered = PyString::new(py, &format.render(expansion, text, Unit::CodePoints)).into_any();
        if format == expand::Format::Json {
            py.import("json")?.call_method1("loads", (rendered,))
        } else {
            Ok(rendered)
        }
    }

    /// Each field that these options give, with the name of its type in Arrow.
    fn _arrow_fields(&self) -> Vec<(&'static str, &'static str)> {
        Selection::of(&self.options).fields().map(|field| (field.name, columns::arrow_type(field))).collect()
    }

    /// Tags on one thread, and gives Arrow's buffers for the named fields.
    fn _tag_buffers<'py>(
        &self,
        texts: &Bound<'py, PyAny>,
        fields: Vec<String>,
    ) -> PyResult<(Bound<'py, PyBytes>, Bound<'py, PyDict>)> {
        let documents = tagging::batch(&self.index, texts, &self.options, Some(NonZero::<usize>::MIN))?;
        let named = FIELDS.iter().filter(|field| fields.iter().any(|name| name == field.name));
        columns::buffers(texts.py(), self.core(), &documents, named)
    }

    /// The words of one document that is split into sentences of tokens. Tokens are never joined or split.
    ///
    /// A token is a str, (text, tag) or (text, tag, lemma), with a Universal, Penn or WordNet tag.
    #[pyo3(signature = (sentences, **options))]
    fn tag_tokens<'py>(
        this: &Bound<'py, Self>,
        sentences: &Bound<PyAny>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Bound<'py, PyList>> {
        Word::list(
            this,
            tagging::tokens(&this.get().index, sentences, &changed(&this.get().options, options)?)?,
        )
    }

    /// Why the words of a text of up to 16 KiB got their senses, or only the word at `text[position]`.
    #[pyo3(signature = (text, position=None, **options))]
    fn explain(
        &self,
        py: Python,
        text: &str,
        position: Option<usize>,
        options: Option<&Bound<PyDict>>,
    ) -> PyResult<Explanation> {
        let byte = position.map(|position| byte_of(text, position)).transpose()?;
        let bytes = EXPLAINING_COST * text.len();
        self.with_worker(py, options, bytes, |worker| worker.explain(text, byte)).map(Explanation)
    }

    /// The senses of a word, which may be inflected, or of an id. Commoner ones come first.
    ///
    /// The part of speech `s` gives only the satellites among the adjectives.
    #[pyo3(signature = (word, pos=None))]
    fn lookup<'py>(this: &Bound<'py, Self>, word: &str, pos: Option<&str>) -> PyResult<Bound<'py, PyList>> {
        let found = this.get().core().lookup(word, part_of_speech(pos)?);
        let found = found.filter(|sense| suits(pos, sense.synset()));
        PyList::new(this.py(), found.map(|sense| Sense::new(this, sense)).collect::<Vec<_>>())
    }

    /// The synsets of the senses that `lookup` finds, each once.
    #[pyo3(signature = (word, pos=None))]
    fn synsets<'py>(this: &Bound<'py, Self>, word: &str, pos: Option<&str>) -> PyResult<Bound<'py, PyList>> {
        let senses = this.get().core().lookup(word, part_of_speech(pos)?);
        let mut found = Vec::with_capacity(senses.len());
        for synset in senses.map(wsd_query::Sense::synset) {
            if suits(pos, synset) && !found.contains(&synset) {
                found.push(synset);
            }
        }
        PyList::new(this.py(), found.into_iter().map(|synset| Synset::new(this, synset)))
    }

    /// Every synset, of one part of speech or of all.
    #[pyo3(signature = (pos=None))]
    fn all_synsets(this: &Bound<Self>, pos: Option<&str>) -> PyResult<Vec<Synset>> {
        let class = part_of_speech(pos)?;
        let wanted =
            this.get().core().synsets().filter(|synset| class.is_none_or(|class| synset.pos() == class));
        let wanted = wanted.filter(|&synset| suits(pos, synset));
        Ok(wanted.map(|synset| Synset::new(this, synset)).collect())
    }

    /// The sense that has this id: a sense key, `bank#n#2` or `bank.n.02`. Raises KeyError if none has.
    fn sense(this: &Bound<Self>, id: &str) -> PyResult<Sense> {
        Ok(Sense::new(this, this.get().find_sense(id)?))
    }

    /// The synset that has this id, such as `08420278-n`, or a sense with it. Raises KeyError if none has.
    fn synset(this: &Bound<Self>, id: &str) -> PyResult<Synset> {
        let synset = this.get().core().synset(id).ok_or_else(|| unknown(id))?;
        Ok(Synset::new(this, synset))
    }

    /// This index's matches for a Sense or a Synset from any index, by sense key, best first.
    fn convert<'py>(this: &Bound<'py, Self>, meaning: &Bound<PyAny>) -> PyResult<Bound<'py, PyList>> {
        let py = this.py();
        let core = this.get().core();
        if let Ok(sense) = meaning.cast::<Sense>() {
            return PyList::new(
                py,
                core.convert_sense(sense.get().view()).map(|found| Sense::new(this, found)),
            );
        }
        let found = core.convert_synset(meaning.cast::<Synset>()?.get().view());
        PyList::new(py, found.into_iter().map(|found| Synset::new(this, found)))
    }

    /// Every lemma that `word` can be a form of, likeliest first.
    #[pyo3(signature = (word, pos=None))]
    fn lemmas(&self, word: &str, pos: Option<&str>) -> PyResult<Vec<&str>> {
        Ok(self.core().distinct_lemmas(word, part_of_speech(pos)?))
    }

    /// The lemmas that start with `prefix`, commonest first.
    #[pyo3(signature = (prefix, pos=None))]
    fn completions(&self, prefix: &str, pos: Option<&str>) -> PyResult<Vec<&str>> {
        Ok(self.core().completions(prefix, part_of_speech(pos)?))
    }

    /// Up to five lemmas that someone who typed `word` may have meant.
    fn suggestions(&self, word: &str) -> Vec<&str> {
        self.core().suggestions(word)
    }

    /// How alike two words, ids, senses or synsets are, or None where the measure is undefined.
    ///
    /// Words count as their most similar senses. Raises KeyError for an unknown one.
    #[pyo3(signature = (a, b, measure="path", *, pos=None))]
    fn similarity(
        &self,
        a: &Bound<PyAny>,
        b: &Bound<PyAny>,
        measure: &str,
        pos: Option<&str>,
    ) -> PyResult<Option<f64>> {
        let py = a.py();
        let pos = part_of_speech(pos)?;
        let measure = measure.parse().map_err(from_name)?;
        let (a, b) = (Meaning::read(self, a, pos)?, Meaning::read(self, b, pos)?);
        self.index.lend(py, |bench| {
            let comparer = bench.comparer(measure).map_err(from_engine)?;
            Ok(comparer.value(a.senses(), b.senses()))
        })
    }

    /// The similarity of each pair. A pair with an unknown or missing word gives None.
    #[pyo3(signature = (pairs, measure="path", *, pos=None))]
    fn similarities(
        &self,
        pairs: &Bound<PyAny>,
        measure: &str,
        pos: Option<&str>,
    ) -> PyResult<Vec<Option<f64>>> {
        in_bulk(self, pairs, measure.parse().map_err(from_name)?, part_of_speech(pos)?)
    }

    /// The synsets on a shortest path between two words, ids, senses or synsets, or None if there is none.
    fn shortest_path(
        this: &Bound<Self>,
        a: &Bound<PyAny>,
        b: &Bound<PyAny>,
    ) -> PyResult<Option<Vec<Synset>>> {
        let ends =
            |end| Meaning::read(this.get(), end, None).map(|end| end.senses().map(wsd_query::Sense::synset));
        Ok(this.get().core().shortest_path(ends(a)?, ends(b)?).map(|path| {
            let synsets = std::iter::once(path.start).chain(path.steps.iter().map(|step| step.synset()));
            synsets.map(|synset| Synset::new(this, synset)).collect()
        }))
    }

    fn _sense(this: &Bound<Self>, saved: Saved) -> PyResult<Sense> {
        Ok(Sense::new(this, saved::restore(this.get(), &saved)?))
    }

    fn _synset(this: &Bound<Self>, saved: Saved) -> PyResult<Synset> {
        Ok(Synset::new(this, saved::restore(this.get(), &saved)?.synset()))
    }

    fn _word(this: &Bound<Self>, state: word::State) -> PyResult<Word> {
        Word::restore(this, state)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyTuple>)> {
        let py = this.py();
        let engine = this.get();
        let keywords = engine.options(py)?;
        if engine.is_default {
            let arguments = (engine.path(), engine.load, keywords, engine.examples()).into_pyobject(py)?;
            return Ok((this.get_type().getattr("_of_default")?, arguments));
        }
        keywords.set_item("load", engine.load)?;
        keywords.set_item("examples", engine.examples())?;
        let arguments = (this.get_type(), (engine.path(),), keywords).into_pyobject(py)?;
        Ok((py.import("copyreg")?.getattr("__newobj_ex__")?, arguments))
    }

    fn __repr__(&self, py: Python) -> String {
        let options = self.keywords.bind(py).iter().map(|(name, value)| format!(", {name}={value:?}"));
        format!(
            "Engine({:?}{})",
            PyString::new(py, &self.path().to_string_lossy()),
            String::from_iter(options)
        )
    }
}
