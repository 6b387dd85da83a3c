//! `wsd-query tag`.
//!
//! `source` drives it. `files` opens the inputs, and `read` parses them and hands documents to `batch`, which cuts
//! them into jobs. `pipeline` runs the jobs and prints their results in order, and `write` turns words into text.

mod batch;
mod files;
mod job;
mod pipeline;
mod read;
mod source;
mod write;

use std::path::Path;

use anyhow::Result;
use wsd_query::Unit;

pub use self::files::SourceArgs;
pub use self::write::{CountFormat, Counts, Group, Output, Writer};
use self::write::{Doubts, Format};
use crate::options::{OptionArgs, TakesOptions, unit_parser};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: Format,

    /// What start and end count
    #[arg(long, default_value = "code-points", value_name = "UNIT", value_parser = unit_parser(), ignore_case = true)]
    offsets: Unit,

    /// Print only the N least sure uses, varied in word and sentence, as rows to correct for --examples
    #[arg(long, value_name = "N", conflicts_with_all = ["format", "top", "keep_field"])]
    doubtful: Option<usize>,

    #[command(flatten)]
    options: OptionArgs<Self>,
}

impl TakesOptions for Args {
    const LEFT_OUT: &[&str] = &[];
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let &Args { format, offsets: unit, .. } = args;
    let kept = &args.source.fields.keep_field;
    if !kept.is_empty() && !matches!(format, Format::Jsonl | Format::Tsv | Format::Csv) {
        return Err(crate::usage("--keep-field needs a format with columns: jsonl, tsv or csv"));
    }
    args.source.tag_all(index, unit, |engine, outline| {
        let options = args.options.single(engine)?;
        if options.top.is_some() && matches!(format, Format::Inline | Format::Conllu) {
            return Err(crate::usage(
                "that format has room for one sense a word; leave out --top, or choose another",
            ));
        }
        let output = match args.doubtful {
            Some(count) => Output::Doubts(Doubts::new(count)),
            None => Output::Words { format, unit, kept: kept.clone() },
        };
        Writer::new(engine, options, outline, output)
    })
}
