//! Whether a text is tagged at all, and in which lane.

use hyper::StatusCode;
use wsd_query::{Cost, Options};

use super::Defaults;
use crate::arguments::BODY_LIMIT;
use crate::failure::Failure;
use crate::lanes::Lane;

/// A millisecond or two of tagging.
const QUICK_BYTES: usize = 2 << 10;
/// The heavy methods take up to a thousand times longer than the others.
const HEAVY_BYTES: usize = 16 << 10;
/// Every pin is compared with every other, and with every word.
const MOST_PINS: usize = 1000;
/// A pin costs about as much as this many bytes of text.
const PIN_BYTES: usize = 8;

/// The lane for tagging `text_bytes` of text.
pub fn tagging_lane(options: &Options, defaults: Defaults, text_bytes: usize) -> Result<Lane, Failure> {
    // An answer is held whole, and has a row for each of a word's top senses.
    let weight = text_bytes.saturating_mul(options.top.unwrap_or(1) as usize);
    if weight > BODY_LIMIT {
        let message = format!("the text times options.top is over {} KiB; lower either", BODY_LIMIT >> 10);
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    Ok(match slow_lane(options, defaults, text_bytes)? {
        // The kinds of a synset may be most of the wordnet.
        Lane::Bulk if weight + PIN_BYTES * ids(options) <= QUICK_BYTES && options.kind_of.is_empty() => {
            Lane::Quick
        }
        lane => lane,
    })
}

/// The lane for work that is not quick however short its text.
pub fn slow_lane(options: &Options, defaults: Defaults, text_bytes: usize) -> Result<Lane, Failure> {
    if ids(options) > MOST_PINS {
        let message =
            format!("options.pins and the other lists have over {MOST_PINS} ids; send those of this text");
        return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    }
    let method = options.method.unwrap_or(defaults.method);
    match method.cost() {
        Cost::Light => Ok(Lane::Bulk),
        _ if text_bytes > HEAVY_BYTES => {
            Err(Failure::too_large(&format!("a text for {method}"), HEAVY_BYTES))
        }
        _ => Ok(Lane::Heavy),
    }
}

fn ids(options: &Options) -> usize {
    [&options.pins, &options.kind_of, &options.supersense, &options.sense].map(Vec::len).iter().sum()
}
