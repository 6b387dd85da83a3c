//! Who may ask. There is no authentication, but a browser must not lend its place on the network to any site.

use std::net::IpAddr;
use std::str::FromStr;

use hyper::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE, HOST, HeaderValue, ORIGIN, VARY,
};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode, Uri};

use crate::failure::Failure;
use crate::reply::Response;

/// A web site, spelt as browsers send it: `https://example.org`, or `http://localhost:3000`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Origin(String);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str = "give a scheme and a host with no path, as in https://example.org";
        let uri: Uri = text.to_lowercase().parse().map_err(|_| ADVICE)?;
        let (Some(scheme), Some(host), "/", None) = (uri.scheme_str(), uri.host(), uri.path(), uri.query())
        else {
            return Err(ADVICE);
        };
        Ok(Self(match (scheme, uri.port_u16()) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        }))
    }
}

/// Where a request comes from.
pub enum Caller {
    /// A program that is no browser, our own page, or a person who follows a link.
    Direct,
    /// A page of a site that `--allow-origin` names.
    AllowedSite(HeaderValue),
    /// A page of any other site.
    ForeignSite,
}

impl Caller {
    pub fn check(&self) -> Result<(), Failure> {
        let message = "pages of other sites may not ask; `serve --allow-origin ORIGIN` admits one";
        match self {
            Self::ForeignSite => Err(Failure::new(StatusCode::FORBIDDEN, message)),
            Self::Direct | Self::AllowedSite(_) => Ok(()),
        }
    }
}

pub struct Access {
    is_on_loopback: bool,
    allowed_origins: Vec<Origin>,
}

impl Access {
    pub fn new(address: IpAddr, allowed_origins: Vec<Origin>) -> Self {
        Self { is_on_loopback: address.to_canonical().is_loopback(), allowed_origins }
    }

    /// A web site can point its own name at loopback, and its pages would then pass for ours.
    pub fn check_host(&self, headers: &HeaderMap) -> Result<(), Failure> {
        let authority = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = authority.as_ref().map_or("", Authority::host).trim_matches(['[', ']']);
        let names_loopback =
            host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        if self.is_on_loopback && !names_loopback {
            let message = "the Host header must be localhost or a loopback address";
            return Err(Failure::new(StatusCode::FORBIDDEN, message));
        }
        Ok(())
    }

    /// It goes by headers that browsers set and that no page can change.
    pub fn caller(&self, headers: &HeaderMap) -> Caller {
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let site = text("sec-fetch-site");
        let Some(origin) = headers.get(ORIGIN) else {
            // An image or a frame asks without an origin.
            let is_embedded = matches!(site, Some("cross-site" | "same-site"))
                && text("sec-fetch-dest") != Some("document");
            return if is_embedded { Caller::ForeignSite } else { Caller::Direct };
        };
        if self.allowed_origins.iter().any(|allowed| allowed.0 == *origin) {
            return Caller::AllowedSite(origin.clone());
        }
        // Behind a proxy the Host header is not the page's, so the browser's own word comes first.
        let is_ours = match site {
            Some(site) => site == "same-origin",
            None => text("origin")
                .and_then(|origin| origin.split_once("://"))
                .zip(text("host"))
                .is_some_and(|((_, authority), host)| authority.eq_ignore_ascii_case(host)),
        };
        if is_ours { Caller::Direct } else { Caller::ForeignSite }
    }

    /// Lets an allowed site read a response, errors included.
    pub fn add_headers(&self, caller: &Caller, headers: &mut HeaderMap) {
        if !self.allowed_origins.is_empty() {
            headers.insert(VARY, HeaderValue::from_static("origin"));
        }
        if let Caller::AllowedSite(origin) = caller {
            headers.insert(ACCESS_CONTROL_ALLOW_ORIGIN, origin.clone());
            headers.insert(ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static("retry-after"));
        }
    }
}

/// The answer to a browser that asks whether an allowed site may post JSON.
pub fn preflight() -> Response {
    let mut response = Response::default();
    *response.status_mut() = StatusCode::NO_CONTENT;
    for (name, value) in [
        (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST"),
        (ACCESS_CONTROL_ALLOW_HEADERS, "content-type"),
        (ACCESS_CONTROL_MAX_AGE, "600"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

#[test]
fn an_origin_is_spelt_as_browsers_send_it() {
    let spelt = |text: &str| text.parse().ok().map(|Origin(origin)| origin);
    assert_eq!(spelt("HTTPS://Example.org:443/").as_deref(), Some("https://example.org"));
    assert_eq!(spelt("http://[::1]:3000").as_deref(), Some("http://[::1]:3000"));
    for wrong in ["example.org", "*", "null", "", "https://example.org/app", "https://example.org?a"] {
        assert_eq!(spelt(wrong), None, "{wrong}");
    }
}
