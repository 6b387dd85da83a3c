//! `/similarity` and `/similarity/batch`.

use serde::{Deserialize, Serialize};
use wsd_host::dictionary::{SimilarityRecord, is_slow, senses_of};
use wsd_query::Measure;

use super::list::{self, Results};
use super::{Defaults, part_of_speech};
use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::{Lane, Query};
use crate::reply::Reply;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct One {
    a: String,
    b: String,
    measure: Measure,
    pos: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Batch {
    pairs: Vec<[String; 2]>,
    measure: Measure,
    pos: Option<String>,
}

/// The result for a pair with a word that the index lacks.
#[derive(Serialize)]
struct Unanswered<'a> {
    #[serde(flatten)]
    nulls: SimilarityRecord<'a>,
    error: String,
}

pub fn one(arguments: &Arguments, _: Defaults) -> Result<Query, Failure> {
    let One { a, b, measure, pos } = arguments.parse_either()?;
    let pos = part_of_speech(pos.as_deref())?;
    let lane = if is_slow(measure) { Lane::Bulk } else { Lane::Quick };
    Ok(Query::new(lane, move |bench| {
        let engine = bench.engine().clone();
        let (a, b) = (senses_of(&engine, &a, pos)?, senses_of(&engine, &b, pos)?);
        Ok(Reply::json(&SimilarityRecord::from(bench.comparer(measure)?.best_pair(a, b))))
    }))
}

pub fn batch(arguments: &Arguments, _: Defaults) -> Result<Query, Failure> {
    let Batch { pairs, measure, pos } = arguments.parse()?;
    let pos = part_of_speech(pos.as_deref())?;
    let lane = if is_slow(measure) { Lane::Heavy } else { list::lane(pairs.len()) };
    Ok(Query::new(lane, move |bench| {
        let engine = bench.engine().clone();
        let mut results = Results::new(bench.cancel());
        let comparer = bench.comparer(measure)?;
        for [a, b] in &pairs {
            match senses_of(&engine, a, pos).and_then(|a| Ok((a, senses_of(&engine, b, pos)?))) {
                Ok((a, b)) => results.push(&SimilarityRecord::from(comparer.best_pair(a, b)))?,
                Err(miss) => {
                    results.push(&Unanswered { nulls: Default::default(), error: miss.to_string() })?
                }
            };
        }
        Ok(results.finish())
    }))
}
