//! The things that can be compared: words, ids, senses and synsets.

use pyo3::exceptions::{PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use wsd_host::dictionary::is_slow;
use wsd_query::{Measure, Pos, Senses};

use crate::arguments::{is_missing, items, rows};
use crate::engine::Engine;
use crate::error::exception;
use crate::index::Effort;
use crate::results::sense::Sense;
use crate::results::synset::Synset;

/// How many pairs are read before they are compared.
const ROUND_PAIRS: usize = 4096;
/// So many pairs of senses take from a few milliseconds to a few hundredths of a second, by the measure.
const BRIEF_SENSE_PAIRS: usize = 50_000;

/// The senses that an argument stands for. There is at least one.
pub enum Meaning<'e> {
    One(wsd_query::Sense<'e>),
    Any(Senses<'e>),
}

impl<'e> Meaning<'e> {
    pub fn read(engine: &'e Engine, argument: &Bound<PyAny>, pos: Option<Pos>) -> PyResult<Self> {
        if let Ok(synset) = argument.cast::<Synset>() {
            let synset = synset.get().within(engine)?;
            return synset.senses().next().map(Self::One).ok_or_else(|| unknown(synset.id()));
        }
        if let Ok(sense) = argument.cast::<Sense>() {
            return sense.get().within(engine).map(Self::One);
        }
        let Ok(query) = argument.cast::<PyString>() else {
            let found = argument.get_type().name()?;
            return Err(exception::<PyTypeError>(format_args!(
                "expected a word, an id, a Sense or a Synset, not {found}"
            )));
        };
        let found = engine.core().lookup(query.to_str()?, pos);
        if found.len() == 0 { Err(unknown(query.to_str()?)) } else { Ok(Self::Any(found)) }
    }

    fn sense_count(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Any(senses) => senses.len(),
        }
    }

    pub fn senses(self) -> impl Iterator<Item = wsd_query::Sense<'e>> {
        let (one, any) = match self {
            Self::One(sense) => (Some(sense), None),
            Self::Any(senses) => (None, Some(senses)),
        };
        one.into_iter().chain(any.into_iter().flatten())
    }
}

pub fn unknown(query: &str) -> PyErr {
    exception::<PyKeyError>(format_args!("{query} is not in this index"))
}

/// Compares without the GIL, a round of pairs at a time.
pub fn in_bulk(
    engine: &Engine,
    pairs: &Bound<PyAny>,
    measure: Measure,
    pos: Option<Pos>,
) -> PyResult<Vec<Option<f64>>> {
    let py = pairs.py();
    let known = |argument| match Meaning::read(engine, &argument, pos) {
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
    let mut pairs = rows(pairs, "a list of pairs")?;
    let mut values = Vec::new();
    loop {
        let round: Vec<_> = pairs.by_ref().take(ROUND_PAIRS).map(read).collect::<PyResult<_>>()?;
        let is_last = round.len() < ROUND_PAIRS;
        let sense_pairs: usize = round.iter().flatten().map(|(a, b)| a.sense_count() * b.sense_count()).sum();
        let effort =
            if is_slow(measure) || sense_pairs > BRIEF_SENSE_PAIRS { Effort::Long } else { Effort::Brief };
        engine.index().run(py, effort, |bench| {
            let comparer = bench.comparer(measure)?;
            let mut value = |(a, b): (Meaning, Meaning)| comparer.value(a.senses(), b.senses());
            values.extend(round.into_iter().map(|pair| pair.and_then(&mut value)));
            Ok(())
        })?;
        if is_last {
            return Ok(values);
        }
        py.check_signals()?;
    }
}
