//! The answer to a batch of dictionary queries: `{"results":[…]}`.

use std::range::Range;

use hyper::StatusCode;
use serde::Serialize;
use wsd_query::{Cancel, Error};

use crate::failure::Failure;
use crate::lanes::Lane;
use crate::reply::{JSON, Reply};

/// A word of a few letters can have a hundred kilobytes of senses, so the request's size bounds nothing.
const ANSWER_LIMIT: usize = 64 << 20;
/// A batch of more queries than this is not quick.
const QUICK_QUERIES: usize = 8;

pub fn lane(queries: usize) -> Lane {
    if queries <= QUICK_QUERIES { Lane::Quick } else { Lane::Bulk }
}

pub struct Results {
    json: Vec<u8>,
    is_empty: bool,
    cancel: Cancel,
}

impl Results {
    pub fn new(cancel: &Cancel) -> Self {
        Self { json: b"{\"results\":[".to_vec(), is_empty: true, cancel: cancel.clone() }
    }

    /// Gives the result's place, for [`Self::repeat`]. Fails if the batch must not go on.
    pub fn push(&mut self, result: &impl Serialize) -> Result<Range<usize>, Failure> {
        self.append(|json| serde_json::to_writer(json, result).expect("all keys are strings"))
    }

    /// Like [`Self::push`] for a result that was given before, and many times faster.
    pub fn repeat(&mut self, earlier: Range<usize>) -> Result<Range<usize>, Failure> {
        self.append(|json| json.extend_from_within(earlier))
    }

    fn append(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Result<Range<usize>, Failure> {
        if self.cancel.is_cancelled() {
            return Err(Error::Cancelled.into());
        }
        if !std::mem::take(&mut self.is_empty) {
            self.json.push(b',');
        }
        let start = self.json.len();
        write(&mut self.json);
        if self.json.len() > ANSWER_LIMIT {
            let message = format!("the answer is over {} MiB; ask for less at once", ANSWER_LIMIT >> 20);
            return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message));
        }
        Ok((start..self.json.len()).into())
    }

    pub fn finish(mut self) -> Reply {
        self.json.extend(b"]}");
        Reply::new(JSON, self.json)
    }
}
