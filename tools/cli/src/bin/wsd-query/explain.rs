//! `wsd-query explain`.

use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use wsd_query::{CodePoints, Error, Explanation, MAX_EXPLAINED_BYTES, Options};

use crate::input::{EncodingArg, Input};
use crate::method::MethodArgs;
use crate::output::print;
use crate::output::terminal::json_line;

#[derive(Clone, Copy, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// For people
    Text,
    /// One JSON object
    Json,
    /// The graphs, for Graphviz
    Dot,
    /// The graphs, as one image
    Svg,
}

impl Format {
    pub fn render(self, explanation: &Explanation) -> String {
        match self {
            Self::Text => explanation.to_string(),
            Self::Json => json_line(explanation),
            Self::Dot => explanation.to_dot(),
            Self::Svg => explanation.to_svg(),
        }
    }

    #[cfg(feature = "serve")]
    pub fn content_type(self) -> &'static str {
        ["text/plain; charset=utf-8", "application/json", "text/vnd.graphviz", "image/svg+xml"][self as usize]
    }
}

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

    /// Give every use of a word this sense, such as bank#n#2; repeatable
    #[arg(long, value_name = "SENSE")]
    pin: Vec<String>,

    #[command(flatten)]
    method: MethodArgs,
}

pub fn byte_of(text: &str, position: usize) -> Result<usize, Error> {
    CodePoints::byte_of(text, position)
        .ok_or_else(|| Error::Usage(format!("the text ends before position {position}")))
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let path = args.input.as_deref().unwrap_or(Path::new("-"));
    let input = Input::argument_or_file(args.text.as_deref(), path, &args.encoding)?;
    let (name, mut bytes) = (input.name().to_owned(), Vec::new());
    input.take(MAX_EXPLAINED_BYTES as u64 + 1).read_to_end(&mut bytes).context(name)?;
    // Only a text past the limit can end inside a character.
    let text = String::from_utf8_lossy(&bytes);
    let engine = wsd_cli::open_engine(index)?;
    let mut worker =
        engine.worker_with(&Options { pins: args.pin.clone(), ..args.method.single(&engine)? })?;
    // A text that was cut short is refused for its length, whatever the position.
    let position = args.position.filter(|_| text.len() <= MAX_EXPLAINED_BYTES);
    let explanation =
        worker.explain(&text, position.map(|position| byte_of(&text, position)).transpose()?)?;
    if let Some(position) = position.filter(|_| explanation.words.is_empty()) {
        bail!("no word with a sense is at position {position}; `tag --format tsv` gives each word's start");
    }
    Ok(print(args.format.render(&explanation).as_bytes())?)
}
