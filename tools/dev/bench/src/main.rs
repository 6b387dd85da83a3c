//! Measures speed and accuracy, and prints the tables of the docs as Markdown.

mod accuracy;
mod data;
mod drive;
mod headline;
mod methods;
mod ratings;
mod spearman;
mod speed;
mod table;
mod variants;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};

use crate::data::Data;

/// Measures speed and accuracy, and prints Markdown
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The folder that holds wsd-eval/, corpora/ and wordnets/
    #[arg(long, env = "WSD_DATA", value_name = "FOLDER")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Time the engine and the commands
    Speed(speed::Args),
    /// Score the network's variants beside their published figures, and the measures against people's ratings
    Accuracy,
    /// Score and time every method, ranker and measure; takes some minutes
    Methods,
    /// Score neural, hybrid and walk on every test set, with their calibration
    Headline,
    #[command(hide = true)]
    Drive(drive::Args),
}

fn main() -> ExitCode {
    wsd_cli::exit_code(run(Cli::parse()))
}

fn run(cli: Cli) -> Result<()> {
    let engine = wsd_cli::open_engine(None)?;
    let data = cli.data.map(Data).context("give the data folder with --data or WSD_DATA");
    match cli.command {
        Command::Drive(args) => drive::run(&args, &engine),
        Command::Speed(args) => speed::run(&args, engine, data?),
        Command::Headline => headline::run(&engine, &data?),
        Command::Methods => methods::run(&engine, &data?),
        Command::Accuracy => {
            data.and_then(|data| accuracy::run(&engine, &data).and_then(|()| ratings::run(&engine, &data)))
        }
    }
}
