//! Information content as NLTK holds it: `{pos: {offset: count}}`, with each total under the offset 0.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use wsd_query::Pos;

use super::synset::Synset;
use super::tag::Tag;
use super::{names, taxonomy, wordnet_error};
use crate::error::from_compiler;

/// NLTK's stand-in for infinity.
pub const HUGE: f64 = 1e300;
const TOTAL: u32 = 0;

/// The counts of one part of speech.
struct Counts<'py> {
    by_offset: Bound<'py, PyDict>,
    total: f64,
}

impl<'py> Counts<'py> {
    fn of(ic: &Bound<'py, PyDict>, pos: Pos) -> PyResult<Self> {
        let by_offset = ic.get_item(Tag::whole(pos).letter(ic.py()))?.ok_or_else(|| {
            wordnet_error(format_args!("Information content file has no entries for part-of-speech: {pos}"))
        })?;
        let by_offset = by_offset.cast_into::<PyDict>()?;
        Ok(Self { total: count(&by_offset, Some(TOTAL))?, by_offset })
    }

    fn information(&self, synset: wsd_query::Synset) -> PyResult<f64> {
        let count = count(&self.by_offset, names::offset(synset))?;
        Ok(if count == 0.0 { HUGE } else { -(count / self.total).ln() })
    }
}

fn count(by_offset: &Bound<PyDict>, offset: Option<u32>) -> PyResult<f64> {
    by_offset.get_item(offset)?.map_or(Ok(0.0), |count| count.extract())
}

/// The information content of two synsets, and the greatest of an ancestor that they share.
pub struct Information {
    own: [f64; 2],
    pub shared: f64,
}

impl Information {
    pub fn of<'a>(a: wsd_query::Synset<'a>, b: wsd_query::Synset<'a>, ic: &Bound<PyDict>) -> PyResult<Self> {
        check_same_pos(a, b, "the least common subsumer")?;
        let counts = Counts::of(ic, a.pos())?;
        let mut shared = 0.0_f64;
        for (above, _) in taxonomy::common(a, b) {
            shared = shared.max(counts.information(above)?);
        }
        Ok(Self { own: [counts.information(a)?, counts.information(b)?], shared })
    }

    pub fn jcn(&self) -> f64 {
        let distance = self.own[0] + self.own[1] - 2.0 * self.shared;
        match distance {
            _ if self.own.contains(&0.0) => 0.0,
            0.0 => HUGE,
            _ => distance.recip(),
        }
    }

    pub fn lin(&self) -> f64 {
        let total = self.own[0] + self.own[1];
        if total == 0.0 { 1.0 } else { 2.0 * self.shared / total }
    }
}

pub fn check_same_pos(a: wsd_query::Synset, b: wsd_query::Synset, purpose: &str) -> PyResult<()> {
    if a.pos() == b.pos() {
        return Ok(());
    }
    Err(wordnet_error(format_args!(
        "Computing {purpose} requires Synset('{a}') and Synset('{b}') to have the same part of speech."
    )))
}

/// The negative logarithm of a synset's share of the counts, or 1e300 if it has none.
#[pyfunction]
pub fn information_content(synset: &Bound<Synset>, ic: &Bound<PyDict>) -> PyResult<f64> {
    let synset = Synset::view(synset)?;
    Counts::of(ic, synset.pos())?.information(synset)
}

/// Adds the counts in the file at `path`, or in `text` if that is given, to the dicts in `ic`.
#[pyfunction]
pub fn read_counts(ic: &Bound<PyDict>, path: PathBuf, text: Option<&[u8]>) -> PyResult<()> {
    let lines = match text {
        Some(text) => wsd_index::source::parse_counts(&path, text.to_vec()),
        None => wsd_index::source::read_counts(&path),
    };
    for run in lines.map_err(from_compiler)?.chunk_by(|a, b| a.pos == b.pos) {
        let Counts { by_offset, total } = Counts::of(ic, run[0].pos)?;
        for line in run.iter().filter(|line| line.count != 0.0) {
            by_offset.set_item(line.offset, line.count)?;
        }
        let roots = run.iter().filter(|line| line.is_root).map(|line| line.count);
        by_offset.set_item(TOTAL, roots.fold(total, |total, count| total + count))?;
    }
    Ok(())
}

/// NLTK's data folders, but for those inside Python's own.
#[pyfunction]
pub fn nltk_folders() -> Vec<std::ffi::OsString> {
    wsd_index::nltk_folders().into_iter().map(PathBuf::into_os_string).collect()
}
