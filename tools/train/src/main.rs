//! Trains the models in `data/models`. The same inputs and seed give the same bytes.

mod front_end;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};

/// Trains the models that wsd-index copies into an index
#[derive(Parser)]
struct Command {
    #[command(subcommand)]
    model: Model,
}

#[derive(Subcommand)]
enum Model {
    /// The part-of-speech tagger and the classifier of multiword entries
    FrontEnd {
        #[command(flatten)]
        common: Common,
        /// The folder of MASC's tagged text
        #[arg(long)]
        masc: PathBuf,
    },
}

#[derive(Args)]
struct Common {
    /// WordNet 3.0: a folder or an archive
    #[arg(long)]
    wordnet: PathBuf,
    /// SemCor 3.0: a folder or a .tar.xz
    #[arg(long)]
    semcor: PathBuf,
    /// Seeds every shuffle
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Leave part of the documents out of training, and report accuracy on them
    #[arg(long)]
    hold_out: bool,
    /// Where to write the model
    #[arg(short, long)]
    output: PathBuf,
}

fn main() -> Result<()> {
    let (bytes, output) = match Command::parse().model {
        Model::FrontEnd { common, masc } => {
            (wsd_index::models::encode(&front_end::train(&common, &masc)?)?, common.output)
        }
    };
    eprintln!("writing {} bytes to {}", bytes.len(), output.display());
    std::fs::write(&output, bytes).with_context(|| format!("cannot write {}", output.display()))
}
