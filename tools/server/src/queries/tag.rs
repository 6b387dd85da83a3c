//! `/tag` and `/tag/batch`.

use serde::Deserialize;
use wsd_host::fields::Selection;
use wsd_host::input::{past_the_end, text_of_tokens};
use wsd_host::records::push_document;
use wsd_query::{Error, Options, Unit};

use super::Defaults;
use super::admission::tagging_lane;
use super::token::GivenToken;
use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::Query;
use crate::reply::{JSON, Reply};

/// How much longer than ordinary prose its answer is.
const ANSWER_BYTES_PER_BYTE: usize = 32;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct One {
    text: Option<String>,
    position: Option<usize>,
    tokens: Option<Vec<Vec<GivenToken>>>,
    #[serde(default)]
    offsets: Unit,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Batch {
    texts: Vec<String>,
    #[serde(default)]
    offsets: Unit,
    #[serde(default)]
    options: Options,
}

pub fn one(arguments: &Arguments, defaults: Defaults) -> Result<Query, Failure> {
    let One { text, position, tokens, offsets, options } = arguments.parse()?;
    match (text, tokens) {
        (Some(text), None) => of_text(text, position, offsets, options, defaults),
        (None, Some(_)) if position.is_some() => Err(Failure::bad_request("`position` goes with `text`")),
        (None, Some(sentences)) => of_tokens(sentences, offsets, options, defaults),
        _ => Err(Failure::bad_request("give either `text` or `tokens`")),
    }
}

fn of_text(
    text: String,
    position: Option<usize>,
    offsets: Unit,
    options: Options,
    defaults: Defaults,
) -> Result<Query, Failure> {
    Ok(Query::new(tagging_lane(&options, defaults, text.len())?, move |bench| {
        let worker = bench.worker(&options)?;
        let selection = Selection::of(&options);
        let mut out = String::new();
        match position {
            Some(position) => {
                let word = worker.tag_word(
                    &text,
                    offsets.byte_of(&text, position).ok_or_else(|| past_the_end(position))?,
                )?;
                push_document(&mut out, 0, &text, word.into_iter(), selection, offsets);
            }
            None => {
                out.reserve(ANSWER_BYTES_PER_BYTE * text.len());
                push_document(&mut out, 0, &text, worker.tag(&text)?, selection, offsets);
            }
        }
        Ok(Reply::new(JSON, out))
    }))
}

fn of_tokens(
    sentences: Vec<Vec<GivenToken>>,
    offsets: Unit,
    options: Options,
    defaults: Defaults,
) -> Result<Query, Failure> {
    let text = text_of_tokens(sentences.iter().flatten().map(GivenToken::token));
    Ok(Query::new(tagging_lane(&options, defaults, text.len())?, move |bench| {
        let sentences = sentences.iter().map(|sentence| sentence.iter().map(GivenToken::token));
        let words = bench.worker(&options)?.tag_tokens(sentences)?;
        let mut out = String::with_capacity(ANSWER_BYTES_PER_BYTE * text.len());
        push_document(&mut out, 0, &text, words, Selection::of(&options).with_tokens(), offsets);
        Ok(Reply::new(JSON, out))
    }))
}

pub fn batch(arguments: &Arguments, defaults: Defaults) -> Result<Query, Failure> {
    let Batch { texts, offsets, options } = arguments.parse()?;
    // An empty text has an answer too.
    let size = texts.iter().map(|text| text.len() + 1).sum();
    Ok(Query::new(tagging_lane(&options, defaults, size)?, move |bench| {
        bench.engine().check_raw_text()?;
        let cancel = bench.cancel().clone();
        let worker = bench.worker(&options)?;
        let mut out = String::from("{\"documents\":[");
        for (number, text) in texts.iter().enumerate() {
            if cancel.is_cancelled() {
                return Err(Error::Cancelled.into());
            }
            if number > 0 {
                out.push(',');
            }
            push_document(&mut out, number, text, worker.tag(text)?, Selection::of(&options), offsets);
        }
        Ok(Reply::new(JSON, out + "]}"))
    }))
}
