//! Opening an index, and compiling one.

use anyhow::Result;
use wsd_index::BuildOptions;
use wsd_query::{Engine, Options};

use super::{Bench, best_seconds};
use crate::table;

pub fn run(bench: &Bench) -> Result<()> {
    table::start("The index", &["step", "time"]);
    let path = bench.engine.path();
    let open = best_seconds(|| Ok(Engine::open(path).map(drop)?))?;
    table::row("open and close", [format!("{:.3} ms", open * 1e3)]);
    let ready = best_seconds(|| Ok(Engine::open(path)?.worker_with(&Options::default()).map(drop)?))?;
    table::row("the same with a first worker", [format!("{:.3} ms", ready * 1e3)]);

    let folder = tempfile::tempdir()?;
    let (source, output) = (bench.data.wordnet(), folder.path().join("index.wsd"));
    for (flag, small) in [("", false), (" with `--small`", true)] {
        let start = std::time::Instant::now();
        wsd_index::build(
            Some(&source),
            &output,
            &BuildOptions { small, ..BuildOptions::default() },
            &|_| {},
        )?;
        let (seconds, megabytes) = (start.elapsed().as_secs_f64(), output.metadata()?.len() as f64 / 1e6);
        table::row(
            &format!("compile WordNet 3.0 from `.tar.xz`{flag}, once, to {megabytes:.0} MB"),
            [format!("{seconds:.1} s")],
        );
    }
    Ok(())
}
