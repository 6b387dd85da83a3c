//! `wsd-query similarity`.

use std::path::Path;

use anyhow::Result;
use wsd_query::{BestPair, Measure};

use super::Format;
use super::miss::senses_of;
use super::questions::QueryArgs;
use crate::method::named;
use crate::output::terminal::push_harmless;

#[derive(clap::Args)]
pub struct Args {
    /// Two words or ids
    #[arg(num_args = 2, value_names = ["A", "B"], action = clap::ArgAction::Set)]
    #[arg(required_unless_present = "input", conflicts_with = "input")]
    pair: Vec<String>,

    /// How they are compared
    #[arg(short, long, ignore_case = true, value_parser = named::<Measure>(Measure::NAMES))]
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

/// All null where the measure is undefined.
#[derive(serde::Serialize)]
pub struct Record<'a> {
    value: Option<f32>,
    a_sense_key: Option<&'a str>,
    b_sense_key: Option<&'a str>,
}

impl<'a> Record<'a> {
    pub fn new(best: Option<BestPair<'a>>) -> Self {
        Self {
            value: best.map(shown),
            a_sense_key: best.map(|best| best.a.key()),
            b_sense_key: best.map(|best| best.b.key()),
        }
    }
}

pub fn run(args: &Args, index: Option<&Path>) -> Result<()> {
    let engine = wsd_cli::open_engine(index)?;
    let mut comparer = engine.comparer(args.measure)?;
    let senses = |query: &str| senses_of(&engine, query, args.query.pos);
    args.query.answer_pairs(&engine, &args.pair, args.format, |[a, b], reply| {
        let best = comparer.best_pair(senses(a)?, senses(b)?);
        match args.format {
            Format::Pretty => write_line(reply.out, best, args.senses),
            Format::Jsonl => reply.json(Record::new(best)),
        }
        Ok(())
    })
}

/// Single precision leaves out the digits that the stored information content cannot vouch for.
fn shown(best: BestPair) -> f32 {
    best.value as f32
}

fn write_line(out: &mut String, best: Option<BestPair>, with_senses: bool) {
    let Some(best) = best else { return out.push_str("undefined\n") };
    out.push_str(&shown(best).to_string());
    if with_senses {
        for sense in [best.a, best.b] {
            out.push('\t');
            push_harmless(out, &sense.to_string());
        }
    }
    out.push('\n');
}
