//! `wsd-query eval`.

mod examples;
mod load;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use wsd_corpus::Keys;

use crate::input::EncodingArg;
use crate::options::{ExamplesArg, OptionArgs, TakesOptions};
use crate::output::print;

#[derive(clap::Args)]
#[command(after_help = "To compare methods, give any method option several values:
  wsd-query eval ALL.data.xml --method hybrid,walk,network --rank indegree,pagerank")]
pub struct Args {
    /// A test set NAME.data.xml and its gold keys [default: NAME.gold.key.txt], SemCor files and folders, or
    /// tables of examples (.tsv, .csv, .txt)
    #[arg(required = true, value_name = "DATA [GOLD]")]
    paths: Vec<PathBuf>,

    /// Score this file of another system's answers, `id sense-key` a line; may be repeated
    #[arg(long, value_name = "FILE")]
    keys: Vec<PathBuf>,

    /// List the examples that are answered wrongly
    #[arg(long, conflicts_with = "keys")]
    misses: bool,

    /// Judge each example by an engine that the rest of its table has taught
    #[arg(long, conflicts_with = "keys")]
    leave_one_out: bool,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    encoding: EncodingArg,

    #[command(flatten)]
    examples: ExamplesArg,

    #[command(flatten)]
    options: OptionArgs<Self>,
}

impl TakesOptions for Args {
    // Each instance is scored on one answer, which must be the method's own.
    const LEFT_OUT: &[&str] = &["top", "pins", "kind_of", "supersense", "sense"];
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Tables for people
    Pretty,
    /// One object, with the first system's precision, recall and f1 at the top
    Json,
}

/// A method or a key file, and what it answered.
struct System {
    name: String,
    answers: Keys,
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    if args.paths.iter().all(|path| examples::is_table(path)) {
        return run_on_examples(args, index);
    }
    if args.misses || args.leave_one_out {
        return Err(crate::usage(
            "--misses and --leave-one-out need a table of examples: .tsv, .csv or .txt",
        ));
    }
    if args.encoding.is_given()
        && args.keys.is_empty()
        && args.paths.iter().all(|path| load::is_collection(path))
    {
        return Err(crate::usage(
            "a folder or archive is read as UTF-8; leave out --encoding, or name the files",
        ));
    }
    let mut test = load::test_set(&args.paths, &args.encoding)?;
    let engine = args.examples.open_engine(index)?;
    test.gold = test.gold.respelled(&engine);

    let mut systems = Vec::new();
    if args.keys.is_empty() || !args.options.is_empty() {
        for variant in args.options.variants(&engine)? {
            let mut worker = engine.worker_with(&variant.options)?;
            let name = if variant.name.is_empty() { worker.method().to_string() } else { variant.name };
            systems.push(System { name, answers: test.answers(&mut worker)? });
        }
    }
    for path in &args.keys {
        let name = path.display().to_string();
        let answers = load::keys(path, &args.encoding)?;
        ensure!(
            answers.iter().len() == 0 || answers.iter().any(|(id, _)| !test.gold.get(id).is_empty()),
            "{name}: none of its ids is in the gold standard; score it against the test set that it answers"
        );
        systems.push(System { name, answers: answers.respelled(&engine) });
    }
    let text = match args.format {
        Format::Pretty => report::tables(&test.gold, &systems),
        Format::Json => report::json(&test.gold, &systems)?,
    };
    Ok(print(text.as_bytes())?)
}

fn run_on_examples(args: &Args, index: Option<&Path>) -> Result<()> {
    if args.encoding.is_given() || !args.keys.is_empty() {
        return Err(crate::usage(
            "a table of examples is Unicode, and has no ids; leave out --encoding and --keys",
        ));
    }
    let engine = args.examples.open_engine(index)?;
    let mut outcomes = Vec::new();
    for variant in args.options.variants(&engine)? {
        let method = engine.worker_with(&variant.options)?.method();
        let name = if variant.name.is_empty() { method.to_string() } else { variant.name };
        let outcome = outcomes.push_mut(examples::Outcome::new(name, args.misses));
        args.paths
            .iter()
            .try_for_each(|path| outcome.add(&engine, &variant.options, path, args.leave_one_out))?;
    }
    let text = match args.format {
        Format::Pretty => examples::tables(&outcomes),
        Format::Json => examples::json(&outcomes)?,
    };
    Ok(print(text.as_bytes())?)
}
