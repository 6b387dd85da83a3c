//! The `wsd-query` command. Each subcommand is a module with an `Args` and a `run`.
//!
//! Text comes in through `input` and leaves through `output`; `options` holds the options that choose a method.

mod count;
mod dictionary;
mod eval;
mod expand;
mod explain;
mod input;
mod options;
mod output;
#[cfg(feature = "serve")]
mod serve;
mod tag;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand};
use wsd_query::Error;

/// The exit status for a mistake on the command line, as clap's own.
const USAGE_STATUS: u8 = 2;
const MOST_THREADS: u64 = 1024;

/// Word sense disambiguation over WordNet
#[derive(Parser)]
#[command(name = "wsd-query", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The index file [default: $WSD_INDEX, else WordNet 3.0, compiled on first use]
    #[arg(long, global = true, value_name = "FILE")]
    index: Option<PathBuf>,
}

// Deferred, so that a start defines the options of one subcommand only.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Give each word of a text its WordNet sense
    Tag(tag::Args),
    /// Count senses, synsets, supersenses or lemmas
    Count(count::Args),
    /// Add synonyms to a search query, by the senses of its words
    Expand(expand::Args),
    /// Show why each word got its sense
    Explain(explain::Args),
    /// Score methods, or another system's answers, against a gold standard
    Eval(eval::Args),
    /// Show the senses of a word or an id
    Lookup(dictionary::lookup::Args),
    /// Show the lemmas that a word can be a form of, likeliest first
    Lemma(dictionary::lemma::Args),
    /// Measure how alike two words or ids are
    Similarity(dictionary::similarity::Args),
    /// Show a shortest chain of relations between two words or ids
    Path(dictionary::path::Args),
    /// Give the id that a sense or synset has in another index, by sense key
    Convert(dictionary::convert::Args),
    /// Answer queries over HTTP, and serve a page that shows senses and their graphs
    #[cfg(feature = "serve")]
    Serve(serve::Args),
    #[command(flatten)]
    HelpFiles(wsd_cli::HelpFiles),
}

fn main() -> ExitCode {
    let cli: Cli = wsd_cli::parse();
    let index = cli.index.as_deref();
    let result = match cli.command {
        Command::Tag(args) => tag::run(&args, index),
        Command::Count(args) => count::run(&args, index),
        Command::Expand(args) => expand::run(&args, index),
        Command::Eval(args) => eval::run(&args, index),
        Command::Lookup(args) => dictionary::lookup::run(&args, index),
        Command::Lemma(args) => dictionary::lemma::run(&args, index),
        Command::Similarity(args) => dictionary::similarity::run(&args, index),
        Command::Path(args) => dictionary::path::run(&args, index),
        Command::Convert(args) => dictionary::convert::run(&args, index),
        Command::Explain(args) => explain::run(&args, index),
        #[cfg(feature = "serve")]
        Command::Serve(args) => serve::run(&args, index),
        Command::HelpFiles(files) => files.write::<Cli>(),
    };
    let cause = result.as_ref().err().and_then(|error| error.downcast_ref());
    let misused = matches!(cause, Some(Error::Usage(_) | Error::Option { .. }));
    let code = wsd_cli::exit_code(result);
    if misused { ExitCode::from(USAGE_STATUS) } else { code }
}

/// Reads the value of `--threads`.
fn thread_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MOST_THREADS)
}

/// A mistake on the command line.
fn usage(message: impl Into<String>) -> anyhow::Error {
    Error::Usage(message.into()).into()
}
