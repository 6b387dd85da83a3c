//! `/health`.

use serde::Serialize;
use wsd_query::{Method, Options};

use super::Defaults;
use crate::arguments::Arguments;
use crate::failure::Failure;
use crate::lanes::{Lane, Query};
use crate::reply::Reply;

#[derive(Serialize)]
struct Health {
    status: &'static str,
    version: &'static str,
    /// Those that the index can run.
    methods: Vec<Method>,
    /// The default.
    method: Method,
    /// In seconds, so that a client knows how long to wait.
    timeout: u64,
}

/// It goes through the quick lane, so it fails when short queries would.
pub fn health(_: &Arguments, defaults: Defaults) -> Result<Query, Failure> {
    Ok(Query::new(Lane::Quick, move |bench| {
        let works =
            |&method: &Method| bench.worker(&Options { method: Some(method), ..Options::default() }).is_ok();
        let methods = Method::ALL.iter().copied().filter(works).collect();
        let method = bench.worker(&Options::default())?.method();
        let timeout = defaults.timeout.as_secs();
        Ok(Reply::json(&Health {
            status: "ok",
            version: env!("CARGO_PKG_VERSION"),
            methods,
            method,
            timeout,
        }))
    }))
}
