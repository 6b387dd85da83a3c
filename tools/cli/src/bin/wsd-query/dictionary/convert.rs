//! `wsd-query convert`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use wsd_host::dictionary::Miss;
use wsd_query::{Engine, Sense, Synset};

use super::Format;
use super::questions::{QueryArgs, Reply};

#[derive(clap::Args)]
#[command(mut_arg("pos", |pos| pos.hide(true)))]
pub struct Args {
    /// An id in the index given by --index: a synset's, a sense key, bank#n#2 or bank.n.02
    #[arg(required_unless_present = "input", conflicts_with = "input")]
    id: Option<String>,

    /// The index whose id is wanted
    #[arg(long, value_name = "FILE")]
    to: PathBuf,

    #[command(flatten)]
    query: QueryArgs,
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let to = Engine::open(&args.to)?;
    let from = wsd_cli::open_engine(index)?;
    let answer = |id: &str, reply: &mut Reply| {
        let found = converted(&from, &to, id)?;
        reply.list(&Vec::from_iter(found.iter().map(String::as_str)));
        Ok(())
    };
    args.query.answer_words(&from, args.id.as_slice(), Format::Pretty, answer)
}

/// The answer is the same kind of id as the question.
fn converted(from: &Engine, to: &Engine, id: &str) -> Result<Vec<String>, Miss> {
    let sense = from.sense(id);
    let senses =
        |show: fn(Sense) -> String| Vec::from_iter(sense.and_then(|own| to.convert_sense(own)).map(show));
    let synsets = |show: fn(Synset) -> String| {
        let synset = from.synset(id).ok_or_else(|| Miss::not_found(id, None))?;
        Ok(Vec::from_iter(to.convert_synset(synset).into_iter().map(show)))
    };
    let found = match sense {
        Some(_) if id.contains('%') => senses(|sense| sense.key().to_owned()),
        Some(_) if id.contains('#') => senses(|sense| sense.to_string()),
        Some(_) => synsets(|synset| synset.to_string())?,
        None => synsets(|synset| synset.id().to_owned())?,
    };
    if found.is_empty() { Err(Miss::no_match(id)) } else { Ok(found) }
}
