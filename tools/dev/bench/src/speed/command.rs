//! The whole `wsd-query` process, from start to exit, with its output discarded.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use super::{Bench, best_seconds};
use crate::table;

/// How many copies of the test set make the large file.
const COPIES: usize = 40;

/// Builds the command, and gives its path.
pub fn build() -> Result<PathBuf> {
    build_file("wsd-cli", &format!("wsd-query{EXE_SUFFIX}"))
}

/// Builds a package of this workspace, and gives the path of one of its files.
pub fn build_file(package: &str, name: &str) -> Result<PathBuf> {
    let manifest = concat!("--manifest-path=", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    succeed(Command::new(env!("CARGO")).args(["build", "--quiet", "--release", manifest, "-p", package]))?;
    Ok(std::env::current_exe()?.with_file_name(name))
}

pub fn run(bench: &Bench) -> Result<()> {
    let program = build()?;
    let time = |arguments: &[&str]| {
        let mut command = Command::new(&program);
        command.arg("tag").args(arguments).env("WSD_INDEX", bench.engine.path()).stdout(Stdio::null());
        // Without a terminal there is no progress bar to tear the table.
        best_seconds(|| succeed(command.stderr(Stdio::null())))
    };

    table::start("The command, on one sentence", &["`wsd-query tag`", "time"]);
    let sentence = "He cashed a check at the bank";
    table::row(&format!("\"{sentence}\""), [format!("{:.2} ms", time(&[sentence])? * 1e3)]);

    let file = tempfile::NamedTempFile::new()?;
    let text = (bench.texts.join("\n\n") + "\n\n").repeat(COPIES);
    std::fs::write(&file, &text)?;
    let input = format!("--input={}", file.path().display());
    let cores = std::thread::available_parallelism()?.to_string();
    let title = format!("The command, on {:.1} MB of text", text.len() as f64 / 1e6);
    table::start(&title, &["tokens/s", "1 thread", &format!("{cores} threads")]);
    let formats = ["jsonl", "tsv", "keys", "inline", "conllu", "pretty"];
    let by_format = formats.map(|format| format!("--method first-sense --format {format}"));
    for options in by_format.iter().map(String::as_str).chain(["--format jsonl"]) {
        let rate = |threads| {
            let arguments: Vec<_> = options.split(' ').chain([&input, "--threads", threads]).collect();
            anyhow::Ok(table::rate(bench.tokens() * COPIES as f64 / time(&arguments)?))
        };
        table::row(&format!("`{options}`"), [rate("1")?, rate(&cores)?]);
    }
    Ok(())
}

pub fn succeed(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} failed");
    Ok(())
}
