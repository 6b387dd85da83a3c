//! A request's arguments: its JSON body, or for GET its query string.

use std::sync::Arc;

use axum::Json;
use axum::body::{Bytes, HttpBody};
use axum::extract::{FromRequest, Query, Request};
use axum::http::{Method, StatusCode};
use serde::de::DeserializeOwned;

use super::failure::Failure;
use super::lanes::Lanes;

pub const BODY_LIMIT: usize = 1 << 20;

pub struct Arguments<T>(pub T);

/// The cause names the field. What axum puts before it speaks of Rust's types.
fn malformed(rejection: impl std::error::Error) -> Failure {
    Failure::new(StatusCode::BAD_REQUEST, rejection.source().unwrap_or(&rejection))
}

impl<T: DeserializeOwned> FromRequest<Arc<Lanes>> for Arguments<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, lanes: &Arc<Lanes>) -> Result<Self, Failure> {
        if request.method() != Method::POST {
            let query = Query::try_from_uri(request.uri()).map_err(malformed)?;
            return Ok(Self(query.0));
        }
        if request.body().size_hint().lower() > BODY_LIMIT as u64 {
            return Err(Failure::too_large("the body", BODY_LIMIT));
        }
        let body = tokio::time::timeout(lanes.timeout, Bytes::from_request(request, lanes)).await;
        let body =
            body.map_err(|_| Failure::new(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time"))?;
        let body = body.map_err(|error| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Failure::too_large("the body", BODY_LIMIT),
            status => Failure::new(status, error.body_text()),
        })?;
        // Any content type will do, since `curl -d` gives a wrong one. So will a file's byte-order mark.
        let json = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body);
        Ok(Self(Json::from_bytes(json).map_err(malformed)?.0))
    }
}
