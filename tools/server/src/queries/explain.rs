//! `/explain`.

use serde::Deserialize;
use wsd_host::explain::Format;
use wsd_host::input::byte_of;
use wsd_query::{MAX_EXPLAINED_BYTES, Options};

use super::Defaults;
use super::admission::slow_lane;
use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::Query;
use crate::reply::Reply;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Explain {
    text: String,
    position: Option<usize>,
    format: Option<Format>,
    #[serde(default)]
    options: Options,
}

pub fn explain(arguments: &Arguments, defaults: Defaults) -> Result<Query, Failure> {
    let Explain { text, position, format, options } = arguments.parse()?;
    if text.len() > MAX_EXPLAINED_BYTES {
        return Err(Failure::too_large("a text to explain", MAX_EXPLAINED_BYTES));
    }
    let byte = position.map(|position| byte_of(&text, position)).transpose()?;
    let format = format.unwrap_or(Format::Json);
    Ok(Query::new(slow_lane(&options, defaults, text.len())?, move |bench| {
        let explanation = bench.worker(&options)?.explain(&text, byte)?;
        Ok(Reply::new(format.media_type(), format.render(&explanation)))
    }))
}
