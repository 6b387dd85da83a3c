//! `wsd-query expand`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wsd_host::expand::Format;
use wsd_query::{Unit, Worker};

use crate::input::faults::fault;
use crate::input::lines::{Sink, read_lines};
use crate::input::{EncodingArg, Input};
use crate::options::{ExamplesArg, OptionArgs, TakesOptions, unit_parser};
use crate::output::print;

const QUERY_LIMIT: usize = 64 << 10;

#[derive(clap::Args)]
pub struct Args {
    /// The query; without it or --input, each line of standard input is one
    #[arg(conflicts_with = "input")]
    text: Option<OsString>,

    /// Expand each line of this file, or of standard input for -
    #[arg(short, long, value_name = "FILE")]
    input: Option<PathBuf>,

    #[command(flatten)]
    encoding: EncodingArg,

    /// Add the words for kinds of each word too, at half the weight
    #[arg(long)]
    narrower: bool,

    /// How each query is printed, on one line
    #[arg(short, long, default_value = "json", ignore_case = true)]
    format: Format,

    /// What start and end count
    #[arg(long, default_value = "code-points", value_name = "UNIT", value_parser = unit_parser(), ignore_case = true)]
    offsets: Unit,

    #[command(flatten)]
    examples: ExamplesArg,

    #[command(flatten)]
    options: OptionArgs<Self>,
}

impl TakesOptions for Args {
    const LEFT_OUT: &[&str] = &["top"];
}

/// The answers that are not printed yet.
struct Answers(String);

impl Sink for Answers {
    fn flush(&mut self) -> Result<()> {
        Ok(print(std::mem::take(&mut self.0).as_bytes())?)
    }
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let path = args.input.as_deref().unwrap_or(Path::new("-"));
    let input = Input::argument_or_file(args.text.as_deref(), path, &args.encoding)?;
    let name = input.name().to_owned();
    let engine = args.examples.open_engine(index)?;
    let mut worker = engine.worker_with(&args.options.single(&engine)?)?;
    let is_one_query = args.text.as_ref().is_some_and(|text| text != "-");

    let (mut answers, mut query) = (Answers(String::new()), String::new());
    let read = read_lines(input, &mut answers, |answers, part| {
        query.push_str(part.text);
        if query.len() > QUERY_LIMIT {
            return Err(fault(&name, part.line, format!("a query is over {} KiB", QUERY_LIMIT >> 10)));
        }
        match (part.ends_line, is_one_query) {
            (false, _) => {}
            (true, true) => query.push(' '),
            (true, false) => answers.0 += &answer(&mut worker, &std::mem::take(&mut query), args)?,
        }
        Ok(())
    });
    if is_one_query && read.is_ok() {
        answers.0 = answer(&mut worker, &query, args)?;
    }
    answers.flush().and(read)
}

fn answer(worker: &mut Worker, query: &str, args: &Args) -> Result<String> {
    Ok(args.format.render(worker.expand(query, args.narrower)?, query, args.offsets) + "\n")
}
