//! `/expand`.

use serde::Deserialize;
use wsd_host::expand::Format;
use wsd_query::{Options, Unit};

use super::Defaults;
use super::admission::tagging_lane;
use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::Query;
use crate::reply::Reply;

/// With its alternatives, an answer can be hundreds of times longer.
const QUERY_LIMIT: usize = 16 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expand {
    text: String,
    #[serde(default)]
    narrower: bool,
    format: Option<Format>,
    #[serde(default)]
    offsets: Unit,
    #[serde(default)]
    options: Options,
}

pub fn expand(arguments: &Arguments, defaults: Defaults) -> Result<Query, Failure> {
    let Expand { text, narrower, format, offsets, options } = arguments.parse()?;
    if text.len() > QUERY_LIMIT {
        return Err(Failure::too_large("a query to expand", QUERY_LIMIT));
    }
    let format = format.unwrap_or(Format::Json);
    Ok(Query::new(tagging_lane(&options, defaults, text.len())?, move |bench| {
        let expansion = bench.worker(&options)?.expand(&text, narrower)?;
        Ok(Reply::new(format.media_type(), format.render(expansion, &text, offsets)))
    }))
}
