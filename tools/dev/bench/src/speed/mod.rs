//! Timing. Each area is a module whose `run` prints one table; to add one, list it in [`Area`].

mod c_library;
mod command;
mod dictionary;
mod front_end;
mod index;
mod peers;
mod similarity;
mod tagged;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use wsd_corpus::TestSet;
use wsd_query::Engine;

use self::peers::Peers;
use crate::data::{Data, prose};

#[derive(clap::Args)]
pub struct Args {
    /// What to time [default: everything]
    areas: Vec<Area>,

    /// Also time NLTK and pywsd, with this Python interpreter
    #[arg(long, value_name = "PYTHON")]
    peers: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Area {
    /// The methods on pre-tagged text
    Tagged,
    /// Raw text to senses
    FrontEnd,
    /// Look-ups, suggestions and paths
    Dictionary,
    /// The similarity measures on random pairs
    Similarity,
    /// Opening and compiling an index
    Index,
    /// The wsd-query command, on one sentence and on a large file
    Command,
    /// The C library, beside Rust
    C,
}

/// What the areas share.
struct Bench {
    engine: Engine,
    data: Data,
    /// The test set ALL.
    test: TestSet,
    /// Its documents as raw text.
    texts: Vec<String>,
    peers: Option<Peers>,
    /// The interpreter that has the peers.
    python: Option<PathBuf>,
}

impl Bench {
    fn instances(&self) -> f64 {
        self.test.gold.iter().len() as f64
    }

    /// The test set's own count of tokens, so that no system gains by cutting finer.
    fn tokens(&self) -> f64 {
        self.test.sentences.iter().map(|sentence| sentence.tokens().len()).sum::<usize>() as f64
    }
}

pub fn run(args: &Args, engine: Engine, data: Data) -> Result<()> {
    ensure!(!cfg!(debug_assertions), "this is a debug build; time one made with --release");
    let test = data.test_set("ALL")?;
    let texts = prose(&test);
    let peers = args.peers.as_deref().map(|python| Peers::time(python, &test, &texts)).transpose()?;
    let bench = Bench { engine, data, test, texts, peers, python: args.peers.clone() };
    for area in if args.areas.is_empty() { Area::value_variants() } else { &args.areas } {
        match area {
            Area::Tagged => tagged::run(&bench),
            Area::FrontEnd => front_end::run(&bench),
            Area::Dictionary => dictionary::run(&bench),
            Area::Similarity => similarity::run(&bench),
            Area::Index => index::run(&bench),
            Area::Command => command::run(&bench),
            Area::C => c_library::run(&bench),
        }?;
    }
    Ok(())
}

/// The fastest of at least three passes and two seconds: other load only ever adds time.
fn best_seconds(mut pass: impl FnMut() -> Result<()>) -> Result<f64> {
    let (began, mut passes, mut best) = (Instant::now(), 0, Duration::MAX);
    while passes < 3 || began.elapsed() < Duration::from_secs(2) {
        let start = Instant::now();
        pass()?;
        best = best.min(start.elapsed());
        passes += 1;
    }
    Ok(best.as_secs_f64())
}

/// How many times faster `seconds` is than a peer, if that was timed.
fn ratio(peer: Option<f64>, seconds: f64) -> String {
    peer.map_or("-".into(), |peer| format!("{:.1}x", peer / seconds))
}

/// Makes the words count as used, so that no work is optimised away.
fn consume(words: wsd_query::Words) {
    for word in words {
        std::hint::black_box((word.span(), word.sense().key()));
    }
}
