//! The things that can be compared: words, ids, senses and synsets.

use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use wsd_query::{Comparer, Pos};

use crate::arguments::{is_missing, items, rows};
use crate::engine::Engine;
use crate::results::sense::Sense;
use crate::results::synset::Synset;

const ROUND_PAIRS: usize = 4096;

/// The senses that an argument stands for in `engine`. There is at least one.
pub fn senses<'e>(
    engine: &'e Engine,
    argument: &Bound<PyAny>,
    pos: Option<Pos>,
) -> PyResult<impl Iterator<Item = wsd_query::Sense<'e>> + Send + use<'e>> {
    let (one, many) = if let Ok(synset) = argument.cast::<Synset>() {
        (synset.get().within(engine)?.senses().next(), None)
    } else if let Ok(sense) = argument.cast::<Sense>() {
        (Some(sense.get().within(engine)?), None)
    } else if let Ok(query) = argument.cast::<PyString>() {
        let found = engine.core().lookup(query.to_str()?, pos);
        if found.len() == 0 {
            return Err(unknown(query.to_str()?));
        }
        (None, Some(found))
    } else {
        let found = argument.get_type().name()?;
        return Err(PyTypeError::new_err(format!(
            "expected a word, an id, a Sense or a Synset, not {found}"
        )));
    };
    Ok(one.into_iter().chain(many.into_iter().flatten()))
}

pub fn unknown(query: &str) -> PyErr {
    PyKeyError::new_err(format!("{query} is not in this index"))
}

/// Compares without the GIL, a round of pairs at a time.
pub fn in_bulk(
    engine: &Engine,
    comparer: &mut Comparer,
    pairs: &Bound<PyAny>,
    pos: Option<Pos>,
) -> PyResult<Vec<Option<f64>>> {
    let py = pairs.py();
    let known = |argument| match senses(engine, &argument, pos) {
        Err(error) if error.is_instance_of::<PyKeyError>(py) || is_missing(&argument) => Ok(None),
        found => found.map(Some),
    };
    let read = |pair: PyResult<_>| {
        let [a, b]: [Bound<PyAny>; 2] = items(&pair?, "a pair")?
            .collect::<PyResult<Vec<_>>>()?
            .try_into()
            .map_err(|_| PyTypeError::new_err("a pair has two items"))?;
        Ok(known(a)?.zip(known(b)?))
    };
    let (mut pairs, mut values) = (rows(pairs, "a list of pairs")?, Vec::new());
    loop {
        let round: Vec<_> = pairs.by_ref().take(ROUND_PAIRS).map(read).collect::<PyResult<_>>()?;
        if round.is_empty() {
            return Ok(values);
        }
        let value = |pair: Option<(_, _)>| pair.and_then(|(a, b)| Some(comparer.best_pair(a, b)?.value));
        py.detach(|| values.extend(round.into_iter().map(value)));
        py.check_signals()?;
    }
}
