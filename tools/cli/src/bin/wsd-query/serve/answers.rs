//! The JSON endpoints. `openapi.json` describes them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::json;
use wsd_query::{CodePoints, MAX_EXPLAINED_BYTES, Measure, Method, Options, Pos, Worker};

use super::failure::Failure;
use super::lanes::{Lane, Lanes};
use super::request::{Arguments, BODY_LIMIT};
use crate::dictionary::details::{DetailArgs, Details};
use crate::dictionary::json::SenseRecord;
use crate::dictionary::miss::{Miss, senses_of};
use crate::dictionary::similarity;
use crate::explain;
use crate::tag::write::records::push_object;

/// Up to a millisecond and a half of tagging.
const QUICK_BYTES: usize = 2 << 10;
/// The graph methods take up to a thousand times longer than the others.
const GRAPH_BYTES: usize = 16 << 10;

/// Every pin is compared with every other, and with every word.
const MOST_PINS: usize = 1000;

type Server = State<Arc<Lanes>>;
type Answer = Result<Response, Failure>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tag {
    text: String,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Batch {
    texts: Vec<String>,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Explain {
    text: String,
    position: Option<usize>,
    format: Option<explain::Format>,
    #[serde(default)]
    options: Options,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lookup {
    word: String,
    pos: Option<Pos>,
    #[serde(default)]
    relations: bool,
    #[serde(default)]
    suggest: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Similarity {
    a: String,
    b: String,
    measure: Measure,
    pos: Option<Pos>,
}

/// `size` is the text's length in bytes, and `rows` how many senses each word is answered with.
fn lane(options: &Options, size: usize, rows: Option<u32>) -> Result<Lane, Failure> {
    let too_large = |message| Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message));
    if options.pins.len() > MOST_PINS {
        return too_large(format!("options.pins has over {MOST_PINS} senses; send those of this text"));
    }
    // An answer is held whole, and each row is far longer than its word.
    let weight = size.saturating_mul(rows.unwrap_or(1) as usize);
    if weight > BODY_LIMIT {
        let limit = BODY_LIMIT >> 10;
        return too_large(format!("the text times options.top is over {limit} KiB; lower either"));
    }
    match options.method.filter(|method| method.builds_graphs()) {
        Some(method) if size > GRAPH_BYTES => {
            Err(Failure::too_large(&format!("a text for {method}"), GRAPH_BYTES))
        }
        Some(_) => Ok(Lane::Graphs),
        None if weight + 8 * options.pins.len() > QUICK_BYTES => Ok(Lane::Bulk),
        None => Ok(Lane::Quick),
    }
}

fn typed(content_type: &'static str, body: String) -> Answer {
    Ok(([(CONTENT_TYPE, content_type)], body).into_response())
}

fn push_document(out: &mut String, worker: &mut Worker, number: usize, text: &str, options: &Options) {
    let (mut code_points, doc) = (CodePoints::new(text), number.to_string());
    out.push_str("{\"words\":[");
    for (place, word) in worker.tag(text).expect("the index was checked").enumerate() {
        out.extend((place > 0).then_some(','));
        push_object(
            out,
            &doc,
            word,
            &text[word.span()],
            code_points.span(word.span()),
            options.top.is_some(),
        );
    }
    out.push_str("]}");
}

pub async fn tag(State(lanes): Server, Arguments(Tag { text, options }): Arguments<Tag>) -> Answer {
    let answer = lanes.run(lane(&options, text.len(), options.top)?, move |tools| {
        tools.engine.check_raw_text()?;
        let mut out = String::with_capacity(32 * text.len());
        push_document(&mut out, tools.worker(&options)?, 0, &text, &options);
        typed("application/json", out)
    });
    answer.await
}

pub async fn batch(State(lanes): Server, Arguments(Batch { texts, options }): Arguments<Batch>) -> Answer {
    let size = texts.iter().map(|text| text.len() + 1).sum();
    let answer = lanes.run(lane(&options, size, options.top)?, move |tools| {
        tools.engine.check_raw_text()?;
        let (worker, mut out) = (tools.worker(&options)?, String::from("{\"documents\":["));
        for (number, text) in texts.iter().enumerate() {
            out.extend((number > 0).then_some(','));
            push_document(&mut out, worker, number, text, &options);
        }
        typed("application/json", out + "]}")
    });
    answer.await
}

pub async fn explain(State(lanes): Server, Arguments(request): Arguments<Explain>) -> Answer {
    let Explain { text, position, format, options } = request;
    if text.len() > MAX_EXPLAINED_BYTES {
        return Err(Failure::too_large("a text to explain", MAX_EXPLAINED_BYTES));
    }
    // However short its text, an explanation is not quick.
    let answer = lanes.run(lane(&options, MAX_EXPLAINED_BYTES, None)?, move |tools| {
        let byte = position.map(|position| explain::byte_of(&text, position)).transpose()?;
        let format = format.unwrap_or(explain::Format::Json);
        typed(format.content_type(), format.render(&tools.worker(&options)?.explain(&text, byte)?))
    });
    answer.await
}

pub async fn lookup(State(lanes): Server, Arguments(request): Arguments<Lookup>) -> Answer {
    let answer = lanes.run(Lane::Quick, move |tools| {
        let asked = DetailArgs::with_relations(request.relations);
        let details = Details::new(&asked, &tools.engine).expect("no type or word is named");
        let advised = |miss: Miss| if request.suggest { miss.with_advice(&tools.engine) } else { miss };
        let senses = senses_of(&tools.engine, &request.word, request.pos).map_err(advised)?;
        let senses = Vec::from_iter(senses.map(|sense| SenseRecord::new(sense, &details)));
        Ok(Json(std::collections::BTreeMap::from([("senses", senses)])).into_response())
    });
    answer.await
}

pub async fn similarity(State(lanes): Server, Arguments(request): Arguments<Similarity>) -> Answer {
    // For two words with many senses, this measure takes fifty times longer than the next.
    let lane = if request.measure == Measure::Walk { Lane::Bulk } else { Lane::Quick };
    let answer = lanes.run(lane, move |tools| {
        let engine = tools.engine.clone();
        let (a, b) =
            (senses_of(&engine, &request.a, request.pos)?, senses_of(&engine, &request.b, request.pos)?);
        Ok(Json(similarity::Record::new(tools.comparer(request.measure)?.best_pair(a, b))).into_response())
    });
    answer.await
}

/// It goes through the quick lane, so it fails when short queries would.
pub async fn health(State(lanes): Server) -> Answer {
    let answer = lanes.run(Lane::Quick, |tools| {
        let works = |&&method: &&Method| {
            tools.worker(&Options { method: Some(method), ..Options::default() }).is_ok()
        };
        let methods = Vec::from_iter(Method::ALL.iter().filter(works));
        let default = tools.worker(&Options::default())?.method();
        let version = env!("CARGO_PKG_VERSION");
        Ok(Json(json!({ "status": "ok", "version": version, "methods": methods, "method": default }))
            .into_response())
    });
    answer.await
}
