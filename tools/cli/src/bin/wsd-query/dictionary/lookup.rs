//! `wsd-query lookup`.

use std::num::NonZero;
use std::path::Path;

use anyhow::Result;
use serde_json::json;
use wsd_host::dictionary::{DetailRequest, Details, Miss, SenseRecord, senses_of};
use wsd_query::Sense;

use super::Format;
use super::entry::Page;
use super::questions::QueryArgs;
use crate::output::palette::Palette;

#[derive(clap::Args)]
pub struct Args {
    /// A word or phrase in any inflection, or bank%1:14:00::, bank#n#2, bank.n.02 or 08420278-n
    #[arg(value_name = "WORD|ID", required_unless_present = "input", conflicts_with = "input")]
    words: Vec<String>,

    #[command(flatten)]
    query: QueryArgs,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: Format,

    #[command(flatten)]
    details: DetailRequest,

    /// List the lemmas that start with the word instead, commonest first
    #[arg(long, conflicts_with = "details")]
    complete: bool,

    /// The most lemmas that --complete lists
    #[arg(long, value_name = "N", default_value = "20", requires = "complete")]
    limit: NonZero<usize>,
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = wsd_cli::open_engine(index)?;
    let pos = args.query.pos;
    if args.complete {
        return args.query.answer_words(&engine, &args.words, args.format, |prefix, reply| {
            let mut lemmas = engine.completions(prefix, pos);
            lemmas.truncate(args.limit.get());
            match args.format {
                _ if lemmas.is_empty() => return Err(Miss::not_found(prefix, pos)),
                Format::Pretty => reply.list(&lemmas),
                Format::Jsonl => lemmas.iter().for_each(|lemma| reply.json(json!({ "lemma": lemma }))),
            }
            Ok(())
        });
    }
    let others = args.details.common_ancestors.as_ref().map(|other| senses_of(&engine, other, None));
    let others = others.transpose().map_err(|miss| miss.with_advice(&engine))?;
    let details = Details::new(&args.details, &engine, others.into_iter().flatten())?;
    let palette = Palette::of_stdout();
    args.query.answer_words(&engine, &args.words, args.format, |query, reply| {
        let senses = senses_of(&engine, query, pos)?;
        senses.clone().for_each(Sense::prefetch);
        match args.format {
            Format::Pretty => {
                Page { out: reply.out, palette: &palette }.write(&Vec::from_iter(senses), &details)
            }
            Format::Jsonl => senses.for_each(|sense| reply.json(SenseRecord::new(sense, &details))),
        }
        Ok(())
    })
}
