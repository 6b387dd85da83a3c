//! Errors as JSON responses.

use std::fmt::Display;

use hyper::StatusCode;
use hyper::header::{ALLOW, HeaderValue, RETRY_AFTER};
use serde::Serialize;
use wsd_host::dictionary::Miss;
use wsd_host::escape::printable;
use wsd_host::{QueueFull, Unfinished};
use wsd_query::{Error, Fault};

use crate::budget::Exhausted;
use crate::reply::{JSON, Response, response};

#[derive(Serialize)]
pub struct Failure {
    #[serde(skip)]
    status: StatusCode,
    error: String,
    /// What else a word that was not found may have been.
    #[serde(skip_serializing_if = "Option::is_none")]
    suggestions: Option<Vec<String>>,
    /// The HTTP methods that the path takes, if the request had another.
    #[serde(skip)]
    allow: Option<&'static str>,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, error: printable(&message.to_string()), suggestions: None, allow: None }
    }

    pub fn bad_request(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn too_large(what: &str, limit: usize) -> Self {
        let message = format!("{what} is over {} KiB; send it in parts", limit >> 10);
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    }

    pub fn wrong_method(allow: &'static str) -> Self {
        let message = "this path takes another HTTP method; see /openapi.json";
        Self { allow: Some(allow), ..Self::new(StatusCode::METHOD_NOT_ALLOWED, message) }
    }

    pub fn timed_out() -> Self {
        let message = "the query was not answered in time; send less text, or choose a faster method";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    pub fn into_response(self) -> Response {
        let body = serde_json::to_vec(&self).expect("all keys are strings");
        let mut response = response(JSON, body.into());
        *response.status_mut() = self.status;
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if let Some(methods) = self.allow {
            response.headers_mut().insert(ALLOW, HeaderValue::from_static(methods));
        }
        response
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            // The index's path is no business of a client's.
            Error::Index { fault: fault @ Fault::Lacks { .. }, .. } => Self::bad_request(fault),
            Error::Index { fault, .. } => Self::new(StatusCode::INTERNAL_SERVER_ERROR, fault),
            // Otherwise its client has left, and reads nothing.
            Error::Cancelled => Self::timed_out(),
            error => Self::bad_request(error),
        }
    }
}

impl From<Miss> for Failure {
    fn from(miss: Miss) -> Self {
        let failure = Self::new(StatusCode::NOT_FOUND, &miss);
        Self { suggestions: miss.suggestions, ..failure }
    }
}

impl From<Unfinished> for Failure {
    fn from(unfinished: Unfinished) -> Self {
        match unfinished {
            Unfinished::Cancelled => Self::timed_out(),
            Unfinished::Panicked => Self::new(StatusCode::INTERNAL_SERVER_ERROR, unfinished),
        }
    }
}

impl From<QueueFull> for Failure {
    fn from(_: QueueFull) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "the server is overloaded; try again shortly")
    }
}

impl From<Exhausted> for Failure {
    fn from(_: Exhausted) -> Self {
        let message = "other large requests and unread answers fill the server's memory; try again shortly";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }
}
