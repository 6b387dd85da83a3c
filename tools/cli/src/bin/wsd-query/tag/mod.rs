//! `wsd-query tag`.
//!
//! `files` opens the inputs, and `read` parses them and hands documents to `batch`, which cuts them into
//! jobs. `pipeline` runs the jobs and prints their results in order, and `write` turns words into text.

mod batch;
mod files;
mod job;
mod pipeline;
mod read;
mod write;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::batch::Batcher;
use self::files::Files;
use self::pipeline::Pipeline;
use self::read::InputFormat;
use self::write::{Format, Writer};
use crate::input::EncodingArg;
use crate::input::faults::Faults;
use crate::options::{OptionArgs, TakesOptions};
use crate::output::print;

#[derive(clap::Args)]
pub struct Args {
    /// The text; without it or --input, standard input is read
    #[arg(conflicts_with = "input")]
    text: Option<OsString>,

    /// Read these files, every file under these folders, or - for standard input
    #[arg(short, long, value_name = "PATH", num_args = 1..)]
    input: Vec<PathBuf>,

    /// What the input holds [default: by the file's extension, else text]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    input_format: Option<InputFormat>,

    #[command(flatten)]
    encoding: EncodingArg,

    /// Report a bad line, record, sentence or file, skip it, and end with status 1
    #[arg(long)]
    keep_going: bool,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: Format,

    /// Threads for large input; the output does not depend on it [default: one per core]
    #[arg(long, value_name = "N", value_parser = crate::thread_count())]
    threads: Option<usize>,

    #[command(flatten)]
    options: OptionArgs<Self>,
}

impl TakesOptions for Args {
    const LEFT_OUT: &[&str] = &[];
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let mut files = Files::list(args)?;
    let mut faults = Faults::new(args.keep_going, files.are_several);
    let Some((first, input_format)) = files.next(&mut faults)? else { return faults.finish() };
    let engine = wsd_cli::open_engine(index)?;
    let options = args.options.single(&engine)?;
    let method = engine.worker_with(&options)?.method();
    if options.top.is_some() && matches!(args.format, Format::Inline | Format::Conllu) {
        return Err(crate::usage(
            "that format has room for one sense a word; leave out --top, or choose another",
        ));
    }
    if !input_format.is_pretagged() {
        engine.check_raw_text()?;
    }
    if args.keep_going && input_format == InputFormat::Text && !files.are_several {
        return Err(crate::usage(
            "text is one document, with no record to skip; leave out --keep-going, or add --input-format lines",
        ));
    }
    let writer = Writer::new(args.format, input_format, files.are_several, options);
    print(writer.header().as_bytes())?;

    let mut batcher = Batcher::new(Pipeline::new(&engine, writer, args.threads));
    let read_all = || {
        let mut next = Some(first);
        while let Some(input) = next {
            batcher.file = files.are_several.then(|| input.name().to_owned());
            input_format.read(input, &engine, method, &mut batcher, &mut faults)?;
            next = files.next(&mut faults)?.map(|(input, _)| input);
        }
        Ok(())
    };
    let read: Result<()> = read_all();
    // What was read before a fault is answered before the fault is reported.
    batcher.finish()?;
    read.and(faults.finish())
}
