//! Raw text to senses. With `first-sense`, nearly all the time is the front end's.

use anyhow::Result;
use wsd_query::Options;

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
    for (name, options) in [("first-sense", variants::first_sense()), ("default", Options::default())] {
        let mut worker = bench.engine.worker_with(&options)?;
        let seconds = best_seconds(|| {
            bench.texts.iter().for_each(|text| consume(worker.tag(text)));
            Ok(())
        })?;
        row(name, seconds);
    }
    if let Some(peers) = bench.peers {
        row("NLTK, tokens and tags only", peers.nltk_tagger);
        row("pywsd", peers.pywsd);
    }
    Ok(())
}
