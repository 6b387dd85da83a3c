//! Measures speed and accuracy, and prints the tables of the docs as Markdown.

mod accuracy;
mod data;
mod headline;
mod methods;
mod ratings;
mod spearman;
mod speed;
mod table;
mod variants;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::data::Data;

/// Measures speed and accuracy, and prints Markdown
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The folder that holds wsd-eval/, corpora/ and wordnets/
    #[arg(long, env = "WSD_DATA", value_name = "FOLDER")]
    data: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Time the engine and the commands
    Speed(speed::Args),
    /// Score the network's variants beside their published figures, and the measures against people's ratings
    Accuracy,
    /// Score and time every method, ranker and measure; takes some minutes
    Methods,
    /// Score hybrid and walk on every test set, with their calibration
    Headline,
}

fn main() -> ExitCode {
    wsd_cli::exit_code(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<()> {
    let (engine, data) = (wsd_cli::open_engine(None)?, Data(cli.data));
    match cli.command {
        Command::Speed(args) => speed::run(&args, engine, data),
        Command::Headline => headline::run(&engine, &data),
        Command::Methods => methods::run(&engine, &data),
        Command::Accuracy => accuracy::run(&engine, &data).and_then(|()| ratings::run(&engine, &data)),
    }
}
