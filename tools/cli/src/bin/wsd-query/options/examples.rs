//! `--examples`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wsd_query::Engine;

#[derive(clap::Args)]
pub struct ExamplesArg {
    /// Learn from this file, whose rows are a text with a word in [brackets], a tab, and its sense; repeatable
    #[arg(long, value_name = "FILE")]
    examples: Vec<PathBuf>,
}

impl ExamplesArg {
    /// Opens the index, and teaches the engine.
    pub fn open_engine(&self, index: Option<&Path>) -> Result<Engine> {
        let engine = wsd_cli::open_engine(index)?;
        Ok(self.examples.iter().try_fold(engine, |engine, path| wsd_corpus::teach(&engine, path))?)
    }
}
