//! A request's arguments: its JSON body, or for GET its query string.

use std::time::Duration;

use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::{Method, Request, StatusCode, Uri};
use serde::de::DeserializeOwned;

use crate::budget::Charge;
use crate::failure::Failure;

pub const BODY_LIMIT: usize = 1 << 20;

pub enum Arguments {
    Json(Vec<u8>),
    QueryString(Uri),
}

impl Arguments {
    /// Any content type will do, since `curl -d` gives a wrong one.
    pub async fn read(
        request: Request<Incoming>,
        charge: &mut Charge,
        timeout: Duration,
    ) -> Result<Self, Failure> {
        let (head, body) = request.into_parts();
        if head.method != Method::POST {
            return Ok(Self::QueryString(head.uri));
        }
        let late = |_| Failure::new(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time");
        tokio::time::timeout(timeout, read_body(body, charge)).await.map_err(late)?.map(Self::Json)
    }

    /// An error names the field.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let Self::Json(json) = self else {
            return Err(Failure::bad_request("give the arguments as a JSON body"));
        };
        // A file that is posted may start with a byte-order mark.
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let mut reader = serde_json::Deserializer::from_slice(json);
        let arguments = serde_path_to_error::deserialize(&mut reader).map_err(Failure::bad_request)?;
        reader.end().map_err(Failure::bad_request)?;
        Ok(arguments)
    }

    /// Like [`Self::parse`], for arguments that are flat enough for a query string too.
    pub fn parse_either<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        let Self::QueryString(uri) = self else { return self.parse() };
        let pairs = form_urlencoded::parse(uri.query().unwrap_or_default().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
            .map_err(Failure::bad_request)
    }
}

/// Memory is charged as it arrives, so that a length which is only announced takes none.
async fn read_body(mut body: Incoming, charge: &mut Charge) -> Result<Vec<u8>, Failure> {
    let too_large = || Failure::too_large("the body", BODY_LIMIT);
    if body.size_hint().lower() > BODY_LIMIT as u64 {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    while let Some(frame) = body.frame().await {
        let frame =
            frame.map_err(|error| Failure::bad_request(format_args!("the body is broken: {error}")))?;
        let Some(data) = frame.data_ref() else { continue };
        if bytes.len() + data.len() > BODY_LIMIT {
            return Err(too_large());
        }
        charge.raise_to(bytes.len() + data.len())?;
        bytes.extend_from_slice(data);
    }
    Ok(bytes)
}
