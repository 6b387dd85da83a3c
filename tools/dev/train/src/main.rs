//! Trains the models in `data/models`. The same inputs and seed give the same bytes on one machine.

mod corpora;
mod encoder;
mod front_end;
mod gloss_vectors;
mod hybrid;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Parser, Subcommand};
use wsd_index::BuildOptions;
use wsd_index::raw::encode;
use wsd_query::Engine;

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
        files: Files,
        #[command(flatten)]
        common: Common,
        /// The folder of MASC's tagged text
        #[arg(long)]
        masc: PathBuf,
        /// The folder of GUM's CoNLL-U files
        #[arg(long)]
        gum: PathBuf,
        /// The folder of model-labelled sentences
        #[arg(long, default_value = corpora::WRITTEN)]
        sentences: PathBuf,
    },
    /// The vectors of glosses, from what embed_glosses.py wrote
    GlossVectors {
        #[command(flatten)]
        files: Files,
        /// The script's output
        #[arg(long)]
        embeddings: PathBuf,
    },
    /// The method hybrid, on top of the other two
    Hybrid {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        common: Common,
    },
    /// The corpora as tokens and readings, for the encoder's scripts; the output is a folder
    Export {
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        sources: encoder::Sources,
    },
    /// The encoder and its vectors as integers, from what the encoder's scripts wrote; the output is the folder data
    Quantise {
        #[command(flatten)]
        files: Files,
        /// Their student.json
        #[arg(long)]
        student: PathBuf,
    },
}

#[derive(Args)]
struct Files {
    /// WordNet 3.0: a folder, an archive, or to save time a .wsd index of it
    #[arg(long)]
    wordnet: PathBuf,
    /// Where to write the model
    #[arg(short, long)]
    output: PathBuf,
}

#[derive(Args)]
struct Common {
    /// SemCor 3.0: a folder or a .tar.xz
    #[arg(long)]
    semcor: PathBuf,
    /// Seeds every shuffle
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Report accuracy on documents that are held out of training
    #[arg(long)]
    hold_out: bool,
}

impl Files {
    fn engine(&self, options: &BuildOptions) -> Result<Engine> {
        if self.wordnet.extension().is_some_and(|extension| extension == "wsd") {
            return Ok(Engine::open(&self.wordnet)?);
        }
        let lexicon = wsd_index::source::read(&self.wordnet)?;
        Ok(Engine::from_bytes(&wsd_index::compile(&lexicon, options, &|stage| eprintln!("{stage}"))?)?)
    }

    fn train(&self, options: BuildOptions, train: impl FnOnce(&Engine) -> Result<Vec<u8>>) -> Result<()> {
        let bytes = train(&self.engine(&options)?)?;
        eprintln!("Writing {} bytes to {}", bytes.len(), self.output.display());
        std::fs::write(&self.output, bytes).with_context(|| format!("cannot write {}", self.output.display()))
    }
}

fn main() -> Result<()> {
    let bare = BuildOptions { without_models: true, small: true, ..BuildOptions::default() };
    match Command::parse().model {
        Model::FrontEnd { files, common, masc, gum, sentences } => files
            .train(bare, |engine| Ok(encode(&front_end::train(engine, &common, &masc, &gum, &sentences)?)?)),
        Model::GlossVectors { files, embeddings } => {
            files.train(bare, |engine| Ok(encode(&gloss_vectors::pack(engine, &embeddings)?)?))
        }
        Model::Hybrid { files, common } => {
            files.train(BuildOptions::default(), |engine| Ok(encode(&hybrid::train(engine, &common)?)?))
        }
        Model::Quantise { files, student } => encoder::pack(&files.engine(&bare)?, &student, &files.output),
        Model::Export { files, sources } => {
            let small = BuildOptions { small: true, ..BuildOptions::default() };
            encoder::export(&files.engine(&small)?, &sources, &files.output)
        }
    }
}
