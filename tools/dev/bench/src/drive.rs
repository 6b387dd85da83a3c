//! Drives a feature from Rust for the matrix of all features and interfaces. See `matrix/interfaces.py`.

use std::fs::File;
use std::hint::black_box;
use std::io::{BufRead, BufReader, BufWriter, Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use wsd_query::{Engine, Measure, Options, Sense};

#[derive(clap::Args)]
pub struct Args {
    feature: String,
    requests: PathBuf,
    seconds: f64,
}

fn keep<T>(value: T) {
    black_box(value);
}

pub fn run(args: &Args, engine: &Engine) -> Result<()> {
    let (name, method) = args.feature.split_once(' ').unwrap_or((&args.feature, "neural"));
    let engine = &match name {
        "examples" => wsd_corpus::teach(engine, std::env::var("BENCH_EXAMPLES")?.as_ref())?,
        _ => engine.clone(),
    };
    let mut worker = engine.worker_with(&Options { method: Some(method.parse()?), ..Options::default() })?;
    let mut comparer = engine.comparer(Measure::Wup)?;
    let synsets = |word| engine.lookup(word, None).map(Sense::synset);
    let (mut output, mut deadline) = (BufWriter::new(stdout().lock()), None);
    for text in BufReader::new(File::open(&args.requests)?).lines() {
        let (text, start) = (text?, Instant::now());
        let words = text.split(' ');
        match name {
            "tag" | "examples" => worker
                .tag(&text)
                .expect("the index can tag")
                .for_each(|word| keep((word.span(), word.sense().key(), word.synset().definition()))),
            "expand" => keep(worker.expand(&text, false)?.to_lucene()),
            "explain" => keep(worker.explain(&text, None)?),
            "lookup" => words
                .flat_map(|word| engine.lookup(word, None))
                .for_each(|sense| keep(sense.synset().definition())),
            "lemma" => words.for_each(|word| keep(engine.distinct_lemmas(word, None))),
            "wup" => words.for_each(|word| keep(comparer.words(word, "bank", None))),
            "path" => words.for_each(|word| {
                keep(engine.shortest_path(engine.lookup(word, None).map(Sense::synset), synsets("bank")));
            }),
            _ => bail!("there is no feature {name}"),
        }
        let end = Instant::now();
        writeln!(output, "{}", (end - start).as_secs_f64())?;
        if end >= *deadline.get_or_insert(end + Duration::from_secs_f64(args.seconds)) {
            break;
        }
    }
    Ok(output.flush()?)
}
