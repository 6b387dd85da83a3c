//! Methods on text that comes with its lemmas and tags.

use anyhow::Result;
use wsd_corpus::Sentence;

use super::{Bench, best_seconds, consume, ratio};
use crate::{table, variants};

pub fn run(bench: &Bench) -> Result<()> {
    table::start("Pre-tagged text", &["method", "instances/s", "against NLTK's `lesk`"]);
    let lesk = bench.peers.map(|peers| peers.nltk_lesk);
    let row = |name: &str, seconds| {
        table::row(name, [table::rate(bench.instances() / seconds), ratio(lesk, seconds)])
    };
    for (name, options) in variants::ungraphed()
        .chain(variants::network().map(|(name, options)| (format!("network, {name}"), options)))
    {
        let mut worker = bench.engine.worker_with(&options)?;
        let seconds = best_seconds(|| {
            for document in bench.test.documents() {
                consume(
                    worker
                        .tag_tokens(document.iter().map(Sentence::engine_tokens))
                        .expect("the index can tag"),
                );
            }
            Ok(())
        })?;
        row(&name, seconds);
    }
    if let Some(seconds) = lesk {
        row("NLTK's `lesk`", seconds);
    }
    Ok(())
}
