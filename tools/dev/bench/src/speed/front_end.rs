//! Raw text to senses. With `first-sense`, nearly all the time is the front end's.

use std::time::Instant;

use anyhow::Result;

use super::{Bench, best_seconds, consume, ratio};
use crate::{table, variants};

pub fn run(bench: &Bench) -> Result<()> {
    table::start("Raw text", &["method", "tokens/s", "against NLTK's tagger", "against pywsd"]);
    let (nltk, pywsd) = bench.peers.map(|peers| (peers.nltk_tagger, peers.pywsd)).unzip();
    let row = |name: &str, seconds| {
        table::row(
            name,
            [table::rate(bench.tokens() / seconds), ratio(nltk, seconds), ratio(pywsd, seconds)],
        );
    };
    for (name, options) in variants::ungraphed() {
        let mut worker = bench.engine.worker_with(&options)?;
        let seconds = best_seconds(|| {
            bench.texts.iter().for_each(|text| consume(worker.tag(text).expect("the index can tag")));
            Ok(())
        })?;
        row(&name, seconds);
    }
    if let Some(peers) = bench.peers {
        row("NLTK, tokens and tags only", peers.nltk_tagger);
        row("pywsd", peers.pywsd);
    }
    latency(bench)
}

/// Each 25 words of the texts as a document of their own, timed once each by a warm worker.
fn latency(bench: &Bench) -> Result<()> {
    table::start("25 words of raw text", &["method", "median", "99th percentile"]);
    let words: Vec<_> = bench.texts.iter().flat_map(|text| text.split(' ')).collect();
    let texts: Vec<_> = words.as_chunks::<25>().0.iter().map(|chunk| chunk.join(" ")).collect();
    for (name, options) in variants::ungraphed() {
        let mut worker = bench.engine.worker_with(&options)?;
        let mut time = |text: &String| {
            let start = Instant::now();
            consume(worker.tag(text).expect("the index can tag"));
            start.elapsed()
        };
        texts.iter().for_each(|text| _ = time(text));
        let mut times: Vec<_> = texts.iter().map(time).collect();
        times.sort_unstable();
        table::row(
            &name,
            [50, 99].map(|percent| format!("{} µs", times[times.len() * percent / 100].as_micros())),
        );
    }
    Ok(())
}
