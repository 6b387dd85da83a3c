//! `/lookup` and `/lookup/batch`.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use wsd_host::dictionary::{DetailRequest, Details, Miss, SenseRecord, senses_of};
use wsd_query::Senses;

use super::list::{self, Results};
use super::{Defaults, part_of_speech};
use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::{Lane, Query};
use crate::reply::Reply;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct One {
    word: String,
    pos: Option<String>,
    #[serde(default)]
    relations: bool,
    #[serde(default)]
    hypernyms: bool,
    #[serde(default)]
    suggest: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Batch {
    words: Vec<String>,
    pos: Option<String>,
    #[serde(default)]
    relations: bool,
    #[serde(default)]
    hypernyms: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    senses: Vec<SenseRecord<'a>>,
}

impl<'a> Entry<'a> {
    fn new(senses: Senses<'a>, details: &Details<'a>) -> Self {
        Self { senses: senses.map(|sense| SenseRecord::new(sense, details)).collect() }
    }
}

pub fn one(arguments: &Arguments, _: Defaults) -> Result<Query, Failure> {
    let One { word, pos, relations, hypernyms, suggest } = arguments.parse_either()?;
    let pos = part_of_speech(pos.as_deref())?;
    let request = DetailRequest { relations, hypernyms, ..DetailRequest::default() };
    Ok(Query::new(Lane::Quick, move |bench| {
        let engine = bench.engine();
        let advised = |miss: Miss| if suggest { miss.with_advice(engine) } else { miss };
        let senses = senses_of(engine, &word, pos).map_err(advised)?;
        Ok(Reply::json(&Entry::new(senses, &Details::new(&request, engine, [])?)))
    }))
}

/// A word that is not found has no senses.
pub fn batch(arguments: &Arguments, _: Defaults) -> Result<Query, Failure> {
    let Batch { words, pos, relations, hypernyms } = arguments.parse()?;
    let pos = part_of_speech(pos.as_deref())?;
    let request = DetailRequest { relations, hypernyms, ..DetailRequest::default() };
    Ok(Query::new(list::lane(words.len()), move |bench| {
        let details = Details::new(&request, bench.engine(), [])?;
        let mut results = Results::new(bench.cancel());
        // Running text repeats the very words that have most senses.
        let mut answered = HashMap::new();
        for word in &words {
            let place = match answered.get(word) {
                Some(&earlier) => results.repeat(earlier)?,
                None => results.push(&Entry::new(bench.engine().lookup(word, pos), &details))?,
            };
            answered.insert(word, place);
        }
        Ok(results.finish())
    }))
}
