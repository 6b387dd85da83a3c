//! A reader's open index, and the tables that it fills as they are needed.

use std::collections::HashMap;
use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::PyList;
use pyo3::{PyTraverseError, PyVisit};
use wsd_query::{Pos, Sense, SenseHandle, Synset, SynsetHandle};

use super::names;
use crate::engine::Engine;

pub struct Store {
    pub engine: Py<Engine>,
    /// Per synset: its object, or `None`. Those refer back to the reader, and the collector can clear a list.
    objects: Py<PyList>,
    by_offset: OnceLock<HashMap<(Pos, u32), SynsetHandle>>,
    /// Per part of speech.
    greatest_depths: OnceLock<[u32; 4]>,
}

impl Store {
    /// `index` is an engine, or what one is opened with.
    pub fn open(index: &Bound<PyAny>) -> PyResult<Self> {
        let py = index.py();
        let engine = match index.cast::<Engine>() {
            Ok(engine) => engine.clone(),
            Err(_) => py.get_type::<Engine>().call1((index,))?.cast_into()?,
        };
        let objects = PyList::new(py, [py.None()])?.mul(engine.get().core().synsets().len())?;
        Ok(Self {
            engine: engine.unbind(),
            objects: objects.cast_into()?.unbind(),
            by_offset: OnceLock::new(),
            greatest_depths: OnceLock::new(),
        })
    }

    #[inline]
    pub fn core(&self) -> &wsd_query::Engine {
        self.engine.get().core()
    }

    #[inline]
    pub fn view(&self, handle: SynsetHandle) -> Synset<'_> {
        self.core().synset_at(handle).expect("the handle is of this index")
    }

    #[inline]
    pub fn sense(&self, handle: SenseHandle) -> Sense<'_> {
        self.core().sense_at(handle).expect("the handle is of this index")
    }

    /// A synset's one object, which `make` gives the first time.
    #[inline]
    pub fn object<'py>(
        &self,
        py: Python<'py>,
        handle: SynsetHandle,
        make: impl FnOnce() -> PyResult<Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let objects = self.objects.bind(py);
        let known = objects.get_item(handle.0 as usize)?;
        if !known.is_none() {
            return Ok(known);
        }
        let made = make()?;
        objects.set_item(handle.0 as usize, &made)?;
        Ok(made)
    }

    pub fn at_offset(&self, pos: Pos, offset: u32) -> Option<SynsetHandle> {
        let entry = |synset: Synset| Some(((synset.pos(), names::offset(synset)?), synset.handle()));
        self.by_offset
            .get_or_init(|| self.core().synsets().filter_map(entry).collect())
            .get(&(pos, offset))
            .copied()
    }

    /// The synset that has the offset of one of another index.
    pub fn counterpart(&self, other: Synset) -> Option<Synset<'_>> {
        self.at_offset(other.pos(), names::offset(other)?).map(|handle| self.view(handle))
    }

    pub fn greatest_depth(&self, pos: Pos) -> u32 {
        let depths = self.greatest_depths.get_or_init(|| {
            let mut depths = [0; 4];
            for synset in self.core().synsets() {
                let greatest = &mut depths[synset.pos() as usize];
                *greatest = synset.depth().unwrap_or(0).max(*greatest);
            }
            depths
        });
        depths[pos as usize]
    }

    pub fn traverse(&self, visit: &PyVisit) -> Result<(), PyTraverseError> {
        visit.call(&self.objects)
    }
}
