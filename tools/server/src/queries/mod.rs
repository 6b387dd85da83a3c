//! The endpoints. Each checks its request, chooses a lane, and says what to run there.

mod admission;
pub mod expand;
pub mod explain;
pub mod health;
mod list;
pub mod lookup;
pub mod similarity;
pub mod tag;
mod token;

use std::time::Duration;

use wsd_query::{Method, Pos};

use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::Query;

pub type Endpoint = fn(&Arguments, Defaults) -> Result<Query, Failure>;

/// What holds where a request does not say.
#[derive(Clone, Copy)]
pub struct Defaults {
    pub method: Method,
    pub timeout: Duration,
}

fn part_of_speech(tag: Option<&str>) -> Result<Option<Pos>, Failure> {
    let pos = tag.map(wsd_host::input::part_of_speech).transpose();
    pos.map_err(|unknown| Failure::bad_request(format_args!("pos: {unknown}")))
}
