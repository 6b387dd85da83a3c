//! NLTK's `Synset`.

use std::sync::OnceLock;

use pyo3::basic::CompareOp;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PySet, PyString};
use pyo3::{IntoPyObjectExt, PyTraverseError, PyVisit, intern};
use wsd_query::{Pos, Sense, SynsetHandle};

use super::information::{HUGE, Information, check_same_pos};
use super::lemma::Lemma;
use super::node::{List, Node, Subject};
use super::reader::Reader;
use super::tag::Tag;
use super::trees::{self, DepthFirst};
use super::{OWN_LANGUAGE, cached, cached_list, languages, names, taxonomy, wordnet_error};

type View<'a> = wsd_query::Synset<'a>;

const ROOT_NAME: &str = "*ROOT*";

/// A meaning and the words that have it. Synsets are equal and ordered by name.
#[pyclass(frozen, extends = Node, module = "wsd_query.nltk")]
pub struct Synset {
    pub hash: isize,
    tag: Option<Tag>,
    offset: Option<u32>,
    /// They refer back to this, and the collector can clear a list.
    lemmas: OnceLock<Py<PyList>>,
    definition: OnceLock<Py<PyString>>,
    examples: OnceLock<Vec<Py<PyString>>>,
    lexname: OnceLock<Py<PyString>>,
    repr: OnceLock<Py<PyString>>,
    lemma_names: OnceLock<Py<PyList>>,
    frame_ids: OnceLock<Py<PyList>>,
}

impl Synset {
    /// `None` stands for the imagined root.
    fn new<'py>(reader: &Bound<'py, Reader>, view: Option<View>) -> PyResult<Bound<'py, Self>> {
        let node = match view {
            Some(view) => Node::new(reader, &view.to_string(), Subject::Synset(view.handle())),
            None => Node::new(reader, ROOT_NAME, Subject::Nothing),
        };
        let synset = Self {
            hash: node.name.bind(reader.py()).hash()?,
            tag: view.map(Tag::of),
            offset: view.and_then(names::offset),
            lemmas: OnceLock::new(),
            definition: OnceLock::new(),
            examples: OnceLock::new(),
            lexname: OnceLock::new(),
            repr: OnceLock::new(),
            lemma_names: OnceLock::new(),
            frame_ids: OnceLock::new(),
        };
        Bound::new(reader.py(), PyClassInitializer::from(node).add_subclass(synset))
    }

    #[inline]
    pub fn object<'py>(reader: &Bound<'py, Reader>, handle: SynsetHandle) -> PyResult<Bound<'py, Self>> {
        let store = reader.get().store(reader.py())?;
        let make = || Ok(Self::new(reader, Some(store.view(handle)))?.into_any());
        Ok(store.object(reader.py(), handle, make)?.cast_into()?)
    }

    pub fn list<'py, 'a>(
        reader: &Bound<'py, Reader>,
        views: impl IntoIterator<Item = View<'a>>,
    ) -> List<'py> {
        let list = PyList::empty(reader.py());
        views.into_iter().try_for_each(|view| list.append(Self::object(reader, view.handle())?))?;
        Ok(list)
    }

    #[inline]
    fn reader<'a, 'py>(this: &'a Bound<'py, Self>) -> &'a Bound<'py, Reader> {
        this.as_super().get().reader.bind(this.py())
    }

    #[inline]
    pub fn view<'a>(this: &'a Bound<Self>) -> PyResult<View<'a>> {
        Self::view_in(this, Self::reader(this).get())
    }

    /// The synset in a reader that must have the same index.
    #[inline]
    pub fn view_in<'a>(this: &Bound<Self>, reader: &'a Reader) -> PyResult<View<'a>> {
        let (node, store) = (this.as_super().get(), reader.store(this.py())?);
        match node.subject {
            Subject::Synset(handle)
                if node.store(this.py())?.engine.get().shares_index_with(store.engine.get()) =>
            {
                Ok(store.view(handle))
            }
            _ => Err(wordnet_error(format_args!("{this} is not in this wordnet"))),
        }
    }

    #[inline]
    fn pair<'a>(this: &'a Bound<Self>, other: &Bound<Self>) -> PyResult<(View<'a>, View<'a>)> {
        Ok((Self::view(this)?, Self::view_in(other, Self::reader(this).get())?))
    }

    fn is_root(&self) -> bool {
        self.tag.is_none()
    }

    /// The list that it keeps, which Python must never be given.
    pub fn own_lemmas<'a, 'py>(this: &'a Bound<'py, Self>) -> PyResult<&'a Bound<'py, PyList>> {
        let py = this.py();
        let lemmas = cached(&this.get().lemmas, || {
            let lemma = |sense: Sense| Lemma::new(this, sense.form(), intern!(py, OWN_LANGUAGE), Some(sense));
            Ok(PyList::new(py, Self::view(this)?.senses().map(lemma).collect::<PyResult<Vec<_>>>()?)?
                .unbind())
        })?;
        Ok(lemmas.bind(py))
    }

    pub fn lemmas_in<'py>(this: &Bound<'py, Self>, lang: &str) -> List<'py> {
        let py = this.py();
        if lang == OWN_LANGUAGE {
            return Ok(Self::own_lemmas(this)?.get_slice(0, usize::MAX));
        }
        let reader = Self::reader(this).get().required_language(py, lang)?;
        let words =
            reader.get().store(py)?.counterpart(Self::view(this)?).into_iter().flat_map(languages::words);
        let lemmas = words.map(|sense| Lemma::new(this, sense.form(), &PyString::new(py, lang), None));
        PyList::new(py, lemmas.collect::<PyResult<Vec<_>>>()?)
    }

    /// What `texts` gives in another language. `None` where that index has nothing, or repeats this one.
    fn translated(this: &Bound<Self>, lang: &str, texts: fn(View<'_>) -> Vec<&str>) -> PyResult<Py<PyAny>> {
        let (py, own) = (this.py(), Self::view(this)?);
        let Some(reader) = Self::reader(this).get().language(py, lang)? else { return Ok(py.None()) };
        let theirs = reader.get().store(py)?.counterpart(own).map(texts);
        theirs
            .filter(|theirs| *theirs != texts(own) && theirs.iter().any(|text| !text.is_empty()))
            .into_py_any(py)
    }
}

#[pymethods]
impl Synset {
    /// `n`, `v`, `a`, `s` or `r`.
    fn pos<'py>(&self, py: Python<'py>) -> Option<&Bound<'py, PyString>> {
        self.tag.map(|tag| tag.letter(py))
    }

    fn offset(&self) -> Option<u32> {
        self.offset
    }

    fn lexname<'a>(this: &'a Bound<Self>) -> PyResult<&'a Py<PyString>> {
        cached(&this.get().lexname, || {
            Ok(PyString::intern(this.py(), Self::view(this)?.supersense()).unbind())
        })
    }

    /// In another language it is a list, or None.
    #[pyo3(signature = (lang="eng"))]
    fn definition(this: &Bound<Self>, lang: &str) -> PyResult<Py<PyAny>> {
        let py = this.py();
        if lang != OWN_LANGUAGE {
            return Self::translated(this, lang, |synset| vec![synset.definition()]);
        }
        let make = || Ok(PyString::new(py, Self::view(this)?.definition()).unbind());
        cached(&this.get().definition, make)?.into_py_any(py)
    }

    /// In another language it may be None.
    #[pyo3(signature = (lang="eng"))]
    fn examples(this: &Bound<Self>, lang: &str) -> PyResult<Py<PyAny>> {
        let py = this.py();
        if lang != OWN_LANGUAGE {
            return Self::translated(this, lang, |synset| synset.examples().collect());
        }
        let make = || Ok(Self::view(this)?.examples().map(|text| PyString::new(py, text).unbind()).collect());
        cached(&this.get().examples, make)?.into_py_any(py)
    }

    #[pyo3(signature = (lang="eng"))]
    fn lemmas<'py>(this: &Bound<'py, Self>, lang: &str) -> List<'py> {
        Self::lemmas_in(this, lang)
    }

    #[pyo3(signature = (lang="eng"))]
    fn lemma_names<'py>(this: &Bound<'py, Self>, lang: &str) -> List<'py> {
        let make = || {
            let names = Self::lemmas_in(this, lang)?;
            for (place, lemma) in names.iter().enumerate() {
                names.set_item(place, &lemma.cast::<Lemma>()?.as_super().get().name)?;
            }
            Ok(names)
        };
        if lang == OWN_LANGUAGE { cached_list(this.py(), &this.get().lemma_names, make) } else { make() }
    }

    /// The frames that all of its words fit.
    fn frame_ids<'py>(this: &Bound<'py, Self>) -> List<'py> {
        cached_list(this.py(), &this.get().frame_ids, || {
            let mut senses = Self::view(this)?.senses();
            let mut frames = Vec::from_iter(senses.next().into_iter().flat_map(Sense::frame_numbers));
            frames.retain(|&frame| senses.clone().all(|sense| sense.frame_numbers().any(|own| own == frame)));
            PyList::new(this.py(), frames)
        })
    }

    fn root_hypernyms<'py>(this: &Bound<'py, Self>) -> List<'py> {
        Self::list(Self::reader(this), taxonomy::tops(Self::view(this)?).map(|(top, _)| top))
    }

    fn max_depth(this: &Bound<Self>) -> PyResult<u32> {
        if this.get().is_root() { Ok(0) } else { Self::view(this).map(taxonomy::max_depth) }
    }

    fn min_depth(this: &Bound<Self>) -> PyResult<u32> {
        if this.get().is_root() { Ok(0) } else { Self::view(this).map(taxonomy::min_depth) }
    }

    /// Every path from a top down to this synset.
    fn hypernym_paths<'py>(this: &Bound<'py, Self>) -> PyResult<Vec<Bound<'py, PyList>>> {
        Self::view(this)?
            .hypernym_paths()
            .into_iter()
            .map(|path| Self::list(Self::reader(this), path))
            .collect()
    }

    /// Each synset on a way up, with `distance` plus the length of each way to it.
    #[pyo3(signature = (distance=0, simulate_root=false))]
    fn hypernym_distances<'py>(
        this: &Bound<'py, Self>,
        distance: i32,
        simulate_root: bool,
    ) -> PyResult<Bound<'py, PySet>> {
        let (reader, found) = (Self::reader(this), PySet::empty(this.py())?);
        let paths = Self::view(this)?.hypernym_paths();
        for (above, distance) in paths.iter().flat_map(|path| path.iter().rev().zip(i64::from(distance)..)) {
            found.add((Self::object(reader, above.handle())?, distance))?;
        }
        if simulate_root {
            let longest = paths.iter().map(Vec::len).max().unwrap_or(0);
            found.add((Self::new(reader, None)?, i64::from(distance) + longest as i64))?;
        }
        Ok(found)
    }

    /// The synsets at or above both.
    fn common_hypernyms<'py>(this: &Bound<'py, Self>, other: &Bound<Self>) -> List<'py> {
        let (a, b) = Self::pair(this, other)?;
        Self::list(Self::reader(this), taxonomy::common(a, b).map(|(above, _)| above))
    }

    /// The deepest of the common hypernyms. With `simulate_root`, the imagined root stands in if there is none.
    #[pyo3(signature = (other, simulate_root=false, use_min_depth=false))]
    fn lowest_common_hypernyms<'py>(
        this: &Bound<'py, Self>,
        other: &Bound<Self>,
        simulate_root: bool,
        use_min_depth: bool,
    ) -> List<'py> {
        let (a, b) = Self::pair(this, other)?;
        let depth = if use_min_depth { taxonomy::min_depth } else { taxonomy::max_depth };
        let common = Vec::from_iter(taxonomy::common(a, b).map(|(above, _)| (above, depth(above))));
        let greatest = common.iter().map(|&(_, depth)| depth).max();
        let deepest = common.into_iter().filter(|&(_, depth)| Some(depth) == greatest);
        let found = Self::list(Self::reader(this), deepest.map(|(above, _)| above))?;
        if found.is_empty() && simulate_root {
            found.append(Self::new(Self::reader(this), None)?)?;
        }
        found.sort()?;
        Ok(found)
    }

    /// The edges on the shortest path through a common hypernym, or None.
    #[pyo3(signature = (other, simulate_root=false))]
    fn shortest_path_distance(
        this: &Bound<Self>,
        other: &Bound<Self>,
        simulate_root: bool,
    ) -> PyResult<Option<u32>> {
        let to_root = |synset| Ok(simulate_root.then_some(Self::min_depth(synset)? + 1));
        match (this.get().is_root(), other.get().is_root()) {
            (true, true) => Ok(Some(0)),
            (true, false) => to_root(other),
            (false, true) => to_root(this),
            (false, false) => Self::pair(this, other).map(|(a, b)| taxonomy::distance(a, b, simulate_root)),
        }
    }

    #[pyo3(signature = (other, verbose=false, simulate_root=true))]
    #[allow(unused_variables, reason = "NLTK ignores `verbose` too")]
    fn path_similarity(
        this: &Bound<Self>,
        other: &Bound<Self>,
        verbose: bool,
        simulate_root: bool,
    ) -> PyResult<Option<f64>> {
        let (a, b) = Self::pair(this, other)?;
        let edges = taxonomy::distance(a, b, simulate_root && taxonomy::needs_root(a, b));
        Ok(edges.map(|edges| f64::from(edges + 1).recip()))
    }

    #[pyo3(signature = (other, verbose=false, simulate_root=true))]
    #[allow(unused_variables, reason = "NLTK ignores `verbose` too")]
    fn lch_similarity(
        this: &Bound<Self>,
        other: &Bound<Self>,
        verbose: bool,
        simulate_root: bool,
    ) -> PyResult<Option<f64>> {
        let (a, b) = Self::pair(this, other)?;
        check_same_pos(a, b, "the lch similarity")?;
        let has_root = a.pos() != Pos::Noun;
        let depth = this.as_super().get().store(this.py())?.greatest_depth(a.pos()) + u32::from(has_root);
        let edges = taxonomy::distance(a, b, simulate_root && has_root).filter(|_| depth > 0);
        Ok(edges.map(|edges| -(f64::from(edges + 1) / f64::from(2 * depth)).ln()))
    }

    #[pyo3(signature = (other, verbose=false, simulate_root=true))]
    #[allow(unused_variables, reason = "NLTK ignores `verbose` too")]
    fn wup_similarity(
        this: &Bound<Self>,
        other: &Bound<Self>,
        verbose: bool,
        simulate_root: bool,
    ) -> PyResult<Option<f64>> {
        let (a, b) = Self::pair(this, other)?;
        Ok(taxonomy::wup(a, b, simulate_root && taxonomy::needs_root(a, b)))
    }

    #[pyo3(signature = (other, ic, verbose=false))]
    #[allow(unused_variables, reason = "NLTK ignores `verbose` too")]
    fn res_similarity(
        this: &Bound<Self>,
        other: &Bound<Self>,
        ic: &Bound<PyDict>,
        verbose: bool,
    ) -> PyResult<f64> {
        let (a, b) = Self::pair(this, other)?;
        Ok(Information::of(a, b, ic)?.shared)
    }

    #[pyo3(signature = (other, ic, verbose=false))]
    #[allow(unused_variables, reason = "NLTK ignores `verbose` too")]
    fn jcn_similarity(
        this: &Bound<Self>,
        other: &Bound<Self>,
        ic: &Bound<PyDict>,
        verbose: bool,
    ) -> PyResult<f64> {
        let (a, b) = Self::pair(this, other)?;
        Ok(if a == b { HUGE } else { Information::of(a, b, ic)?.jcn() })
    }

    #[pyo3(signature = (other, ic, verbose=false))]
    #[allow(unused_variables, reason = "NLTK ignores `verbose` too")]
    fn lin_similarity(
        this: &Bound<Self>,
        other: &Bound<Self>,
        ic: &Bound<PyDict>,
        verbose: bool,
    ) -> PyResult<f64> {
        let (a, b) = Self::pair(this, other)?;
        Ok(Information::of(a, b, ic)?.lin())
    }

    /// What `rel` reaches from here within `depth` steps, breadth first, each once.
    #[pyo3(signature = (rel, depth=-1))]
    fn closure<'py>(
        this: &Bound<'py, Self>,
        rel: &Bound<'py, PyAny>,
        depth: i64,
    ) -> PyResult<Bound<'py, PyAny>> {
        let reached = trees::breadth_first(this, rel, depth)?.into_iter().skip(1);
        Ok(PyList::new(this.py(), reached.map(|reached| reached.node))?.try_iter()?.into_any())
    }

    /// Nested lists of all that `rel` reaches. A branch ends where it would repeat one of its own synsets.
    #[pyo3(signature = (rel, depth=-1, cut_mark=None, truncate=false))]
    fn tree<'py>(
        this: &Bound<'py, Self>,
        rel: &Bound<'py, PyAny>,
        depth: i64,
        cut_mark: Option<&Bound<'py, PyAny>>,
        truncate: bool,
    ) -> List<'py> {
        let seen = PySet::empty(this.py())?;
        DepthFirst { relation: rel, cut_mark, seen, repeats_branches: true, verbose: false, truncate }
            .tree(this, depth)
    }

    /// Like `tree`, but each synset comes once, where a depth-first search first meets it.
    #[pyo3(signature = (children, depth=-1, cut_mark=None, traversed=None, verbose=false, truncate=false))]
    fn acyclic_tree<'py>(
        this: &Bound<'py, Self>,
        children: &Bound<'py, PyAny>,
        depth: i64,
        cut_mark: Option<&Bound<'py, PyAny>>,
        traversed: Option<Bound<'py, PySet>>,
        verbose: bool,
        truncate: bool,
    ) -> List<'py> {
        let seen = traversed.map_or_else(|| PySet::empty(this.py()), Ok)?;
        DepthFirst { relation: children, cut_mark, seen, repeats_branches: false, verbose, truncate }
            .tree(this, depth)
    }

    /// Like `tree`, but each synset comes once, as near to this one as it can.
    #[pyo3(signature = (children, truncate=false))]
    fn mst<'py>(this: &Bound<'py, Self>, children: &Bound<'py, PyAny>, truncate: bool) -> List<'py> {
        trees::spanning_tree(this, children, truncate)
    }

    fn __repr__<'a>(this: &'a Bound<Self>) -> PyResult<&'a Py<PyString>> {
        let py = this.py();
        cached(&this.get().repr, || {
            Ok(PyString::new(py, &format!("Synset('{}')", this.as_super().get().text(py)?)).unbind())
        })
    }

    fn __hash__(&self) -> isize {
        self.hash
    }

    fn __richcmp__(this: &Bound<Self>, other: &Bound<Self>, operator: CompareOp) -> PyResult<bool> {
        let py = this.py();
        if this.get().hash != other.get().hash && matches!(operator, CompareOp::Eq | CompareOp::Ne) {
            return Ok(matches!(operator, CompareOp::Ne));
        }
        Ok(operator.matches(this.as_super().get().text(py)?.cmp(other.as_super().get().text(py)?)))
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((Self::reader(this).getattr("synset")?, (Self::view(this)?.to_string(),)))
    }

    fn __traverse__(&self, visit: PyVisit) -> Result<(), PyTraverseError> {
        visit.call(self.lemmas.get())
    }
}
