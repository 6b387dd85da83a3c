//! `wsd-query lemma`.

use std::path::Path;

use anyhow::Result;
use wsd_host::dictionary::Miss;

use super::Format;
use super::questions::QueryArgs;

#[derive(clap::Args)]
pub struct Args {
    /// A word or phrase, in any inflection
    #[arg(value_name = "WORD", required_unless_present = "input", conflicts_with = "input")]
    words: Vec<String>,

    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = wsd_cli::open_engine(index)?;
    let pos = args.query.pos;
    args.query.answer_words(&engine, &args.words, Format::Pretty, |word, reply| {
        let lemmas = engine.distinct_lemmas(word, pos);
        if lemmas.is_empty() {
            return Err(Miss::not_found(word, pos));
        }
        reply.list(&lemmas);
        Ok(())
    })
}
