//! `wsd-query explain`.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wsd_host::explain::Format;
use wsd_host::input::byte_of;
use wsd_query::MAX_EXPLAINED_BYTES;

use crate::input::{EncodingArg, Input};
use crate::options::{ExamplesArg, OptionArgs, TakesOptions};
use crate::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// The text, of at most 16 KiB; without it or --input, standard input is read
    #[arg(conflicts_with = "input")]
    text: Option<OsString>,

    /// Read this file, or - for standard input
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,

    #[command(flatten)]
    encoding: EncodingArg,

    /// Explain only the word at this code point, counted from 0 as `tag` counts its start
    #[arg(long, value_name = "N")]
    position: Option<usize>,

    /// How the explanation is printed
    #[arg(short, long, default_value = "text", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    examples: ExamplesArg,

    #[command(flatten)]
    options: OptionArgs<Self>,
}

impl TakesOptions for Args {
    // Every candidate is given.
    const LEFT_OUT: &[&str] = &["top", "kind_of", "supersense", "sense"];
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let path = args.input.as_deref().unwrap_or(Path::new("-"));
    let input = Input::argument_or_file(args.text.as_deref(), path, &args.encoding)?;
    let name = input.name().to_owned();
    let mut bytes = Vec::new();
    input.take(MAX_EXPLAINED_BYTES as u64 + 1).read_to_end(&mut bytes).context(name)?;
    // Only a text past the limit can end inside a character.
    let text = String::from_utf8_lossy(&bytes);
    let engine = args.examples.open_engine(index)?;
    let mut worker = engine.worker_with(&args.options.single(&engine)?)?;
    // A text that was cut short is refused for its length, whatever the position.
    let position = args.position.filter(|_| text.len() <= MAX_EXPLAINED_BYTES);
    let explanation =
        worker.explain(&text, position.map(|position| byte_of(&text, position)).transpose()?)?;
    if let Some(position) = position.filter(|_| explanation.words.is_empty()) {
        bail!("no word with a sense is at position {position}; `tag --format tsv` gives each word's start");
    }
    Ok(print(args.format.render(&explanation).as_bytes())?)
}
