//! Which path gives what.

use hyper::{Method, StatusCode};

use crate::failure::Failure;
use crate::openapi;
use crate::queries::{Endpoint, expand, explain, health, lookup, similarity, tag};
use crate::reply::{File, JSON};

const GET: &str = "GET,HEAD";
const POST: &str = "POST";
const GET_OR_POST: &str = "GET,HEAD,POST";

/// Each path, the HTTP methods that it takes, and what reads its request. `openapi.json` describes them.
const ENDPOINTS: &[(&str, &str, Endpoint)] = &[
    ("/tag", POST, tag::one),
    ("/tag/batch", POST, tag::batch),
    ("/expand", POST, expand::expand),
    ("/explain", POST, explain::explain),
    ("/lookup", GET_OR_POST, lookup::one),
    ("/lookup/batch", POST, lookup::batch),
    ("/similarity", GET_OR_POST, similarity::one),
    ("/similarity/batch", POST, similarity::batch),
    ("/health", GET, health::health),
];

macro_rules! scripts {
    ($($name:literal,)+) => { &[$((concat!("/", $name), include_str!(concat!("../page/", $name)))),+] };
}

const SCRIPTS: &[(&str, &str)] = scripts![
    "api.js",
    "corrections.js",
    "dictionary.js",
    "dom.js",
    "edit.js",
    "glossary.js",
    "graph-view.js",
    "memory.js",
    "page.js",
    "parts.js",
    "task.js",
    "text-file.js",
    "text-view.js",
    "word-view.js",
];

pub enum Route {
    Query(Endpoint),
    File(File),
}

pub fn route(method: &Method, path: &str) -> Result<Route, Failure> {
    let endpoint = ENDPOINTS.iter().find(|(own, ..)| *own == path);
    let (methods, route) = endpoint
        .map(|&(_, methods, endpoint)| (methods, Route::Query(endpoint)))
        .or_else(|| Some((GET, Route::File(file(path)?))))
        .ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, "no such path; /openapi.json lists them"))?;
    if methods.split(',').any(|name| method == name) {
        Ok(route)
    } else {
        Err(Failure::wrong_method(methods))
    }
}

fn file(path: &str) -> Option<File> {
    let (media_type, content) = match path {
        "/" => ("text/html; charset=utf-8", include_str!("../page/index.html")),
        "/page.css" => ("text/css; charset=utf-8", include_str!("../page/page.css")),
        "/openapi.json" => (JSON, openapi::description()),
        _ => ("text/javascript; charset=utf-8", SCRIPTS.iter().find(|(own, _)| *own == path)?.1),
    };
    Some(File { media_type, content })
}

#[test]
fn the_description_has_every_endpoint() {
    let description: serde_json::Value = serde_json::from_str(openapi::description()).unwrap();
    let mut paths = Vec::from_iter(ENDPOINTS.iter().map(|(path, ..)| *path));
    paths.sort_unstable();
    assert_eq!(Vec::from_iter(description["paths"].as_object().unwrap().keys()), paths);
}
