//! Successful responses.

use http_body_util::Full;
use hyper::body::Bytes;
use hyper::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE, HeaderValue, X_CONTENT_TYPE_OPTIONS};

use crate::budget::{Budget, Charge};
use crate::failure::Failure;

pub const JSON: &str = "application/json";

/// The page can load nothing from elsewhere. A graph brings its own `<style>`.
const PAGE_POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

pub type Response = hyper::Response<Full<Bytes>>;

pub fn response(media_type: &'static str, body: Bytes) -> Response {
    let mut response = Response::new(Full::new(body));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response
}

/// A query's answer.
pub struct Reply {
    media_type: &'static str,
    body: Vec<u8>,
}

impl Reply {
    pub fn new(media_type: &'static str, body: impl Into<Vec<u8>>) -> Self {
        Self { media_type, body: body.into() }
    }

    pub fn json(record: &impl serde::Serialize) -> Self {
        Self::new(JSON, serde_json::to_vec(record).expect("all keys are strings"))
    }

    /// The response, whose body counts against `budget` until its last byte is sent.
    pub fn charged_to(self, budget: &Budget) -> Result<Response, Failure> {
        let mut charge = budget.open_charge();
        // By its length: spare capacity was never touched, and takes no memory.
        charge.raise_to(self.body.len())?;
        Ok(response(self.media_type, Bytes::from_owner(ChargedBody { body: self.body, _charge: charge })))
    }
}

struct ChargedBody {
    body: Vec<u8>,
    _charge: Charge,
}

impl AsRef<[u8]> for ChargedBody {
    fn as_ref(&self) -> &[u8] {
        &self.body
    }
}

/// Content that never changes.
pub struct File {
    pub media_type: &'static str,
    pub content: &'static str,
}

impl File {
    pub fn into_response(self) -> Response {
        let mut response = response(self.media_type, self.content.into());
        response.headers_mut().insert(CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
        response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response
    }
}
