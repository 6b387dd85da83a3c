//! Errors as JSON responses.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::dictionary::miss::Miss;

pub struct Failure {
    status: StatusCode,
    message: String,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl ToString) -> Self {
        Self { status, message: message.to_string() }
    }

    pub fn too_large(what: &str, limit: usize) -> Self {
        Self::new(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("{what} is over {} KiB; send it in parts", limit >> 10),
        )
    }
}

impl From<wsd_query::Error> for Failure {
    fn from(error: wsd_query::Error) -> Self {
        match error {
            // The index's path is no business of a client's.
            wsd_query::Error::Index { fault: fault @ wsd_query::Fault::Lacks { .. }, .. } => {
                Self::new(StatusCode::BAD_REQUEST, fault)
            }
            wsd_query::Error::Index { fault, .. } => Self::new(StatusCode::INTERNAL_SERVER_ERROR, fault),
            error => Self::new(StatusCode::BAD_REQUEST, error),
        }
    }
}

impl From<Miss> for Failure {
    fn from(miss: Miss) -> Self {
        Self::new(StatusCode::NOT_FOUND, miss)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let retry = (self.status == StatusCode::SERVICE_UNAVAILABLE).then_some([("retry-after", "1")]);
        (self.status, retry, Json(json!({ "error": self.message }))).into_response()
    }
}
