//! `wsd-query count`.

use std::path::Path;

use anyhow::Result;
use wsd_host::tally::By;
use wsd_query::Unit;

use crate::options::{OptionArgs, TakesOptions};
use crate::tag::{CountFormat, Counts, Group, Output, SourceArgs, Writer};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: SourceArgs,

    /// What is counted
    #[arg(long, default_value = "sense", ignore_case = true)]
    by: By,

    /// Count each document apart [default: all together, or apart for each value of the kept fields]
    #[arg(long)]
    per_document: bool,

    /// Print only the N commonest, of each group
    #[arg(short = 'n', long, value_name = "N")]
    limit: Option<usize>,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: CountFormat,

    #[command(flatten)]
    options: OptionArgs<Self>,
}

impl TakesOptions for Args {
    // A word is counted once.
    const LEFT_OUT: &[&str] = &["top"];
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    args.source.tag_all(index, Unit::CodePoints, |engine, outline| {
        let group = Group { by_document: args.per_document, kept: args.source.fields.keep_field.clone() };
        let counts = Counts::new(engine, args.by, group, args.limit, args.format);
        Writer::new(engine, args.options.single(engine)?, outline, Output::Counts(counts))
    })
}
