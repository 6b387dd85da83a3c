//! `wsd-query similarity`.

use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wsd_host::dictionary::{SimilarityRecord, senses_of};
use wsd_host::escape::push_harmless;
use wsd_query::{BestPair, Measure};

use super::Format;
use super::questions::QueryArgs;

#[derive(clap::Args)]
pub struct Args {
    /// Two words or ids
    #[arg(num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set)]
    #[arg(required_unless_present = "input", conflicts_with = "input")]
    pair: Vec<String>,

    /// How they are compared
    #[arg(short, long, ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Measure::NAMES).try_map(|name| name.parse::<Measure>()))]
    measure: Measure,

    /// Name the best pair of senses after the value, as jsonl always does. With walk, the value of two words
    /// blends all their senses
    #[arg(short, long)]
    senses: bool,

    #[command(flatten)]
    query: QueryArgs,

    /// How results are printed
    #[arg(short, long, default_value = "pretty", ignore_case = true)]
    format: Format,
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = wsd_cli::open_engine(index)?;
    let mut comparer = engine.comparer(args.measure)?;
    let senses = |query: &str| senses_of(&engine, query, args.query.pos);
    args.query.answer_pairs(&engine, &args.pair, args.format, |[a, b], reply| {
        let (a, b) = (senses(a)?, senses(b)?);
        match args.format {
            Format::Pretty if args.senses => {
                let best = comparer.best_pair(a, b);
                write_line(reply.out, best.map(|best| best.value), best);
            }
            Format::Pretty => write_line(reply.out, comparer.value(a, b), None),
            Format::Jsonl => reply.json(SimilarityRecord::from(comparer.best_pair(a, b))),
        }
        Ok(())
    })
}

fn write_line(out: &mut String, value: Option<f64>, pair: Option<BestPair>) {
    let Some(value) = value else { return out.push_str("undefined\n") };
    out.push_str(&SimilarityRecord::rounded(value).to_string());
    for sense in pair.iter().flat_map(|pair| [pair.a, pair.b]) {
        out.push('\t');
        push_harmless(out, &sense.to_string());
    }
    out.push('\n');
}
