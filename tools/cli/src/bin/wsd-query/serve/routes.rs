//! Which path gives what, and what every request and response goes through.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, X_CONTENT_TYPE_OPTIONS};
use axum::http::uri::Authority;
use axum::middleware::map_request;
use axum::routing::{MethodRouter, get, post};

use super::answers;
use super::failure::Failure;
use super::lanes::Lanes;
use super::request::BODY_LIMIT;

/// The page can load nothing from elsewhere. A graph brings its own `<style>`.
const POLICY: &str =
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

fn file(content_type: &'static str, content: &'static str) -> MethodRouter<Arc<Lanes>> {
    let headers = [
        (CONTENT_TYPE, content_type),
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    get((headers, content))
}

pub fn router(lanes: Lanes, on_loopback: bool) -> Router {
    let router = Router::new()
        .route("/tag", post(answers::tag))
        .route("/tag/batch", post(answers::batch))
        .route("/explain", post(answers::explain))
        .route("/lookup", get(answers::lookup).post(answers::lookup))
        .route("/similarity", get(answers::similarity).post(answers::similarity))
        .route("/health", get(answers::health))
        .route("/openapi.json", file("application/json", include_str!("openapi.json")))
        .route("/", file("text/html; charset=utf-8", include_str!("page/index.html")))
        .route("/page.css", file("text/css; charset=utf-8", include_str!("page/page.css")))
        .route("/page.js", file("text/javascript; charset=utf-8", include_str!("page/page.js")))
        .fallback(async || Failure::new(StatusCode::NOT_FOUND, "no such path; /openapi.json lists them"))
        .method_not_allowed_fallback(async || {
            Failure::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "this path takes another HTTP method; see /openapi.json",
            )
        })
        .layer(DefaultBodyLimit::max(BODY_LIMIT))
        .with_state(Arc::new(lanes));
    if on_loopback { router.layer(map_request(refuse_foreign_hosts)) } else { router }
}

/// A web site can point its own name at loopback, and its pages could then read our answers.
async fn refuse_foreign_hosts(request: Request) -> Result<Request, Failure> {
    let authority = request.headers().get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = authority.as_ref().map_or("", Authority::host).trim_matches(['[', ']']);
    if host.eq_ignore_ascii_case("localhost")
        || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
    {
        return Ok(request);
    }
    Err(Failure::new(StatusCode::FORBIDDEN, "the Host header must be localhost or a loopback address"))
}
