//! The method options, and the one place that maps them to the library's.

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wsd_query::{Engine, Measure, Method, Options, Ranker, Weights};

use crate::usage;

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Method options")]
pub struct MethodArgs {
    /// How senses are chosen [default: hybrid, if the index has its model]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named::<Method>(Method::NAMES))]
    method: Vec<Method>,

    /// How the network, similarity and paths methods rank a graph's vertices [default: indegree]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named::<Ranker>(Ranker::NAMES))]
    rank: Vec<Ranker>,

    /// How the network's edges are weighted [default: none]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named::<Weights>(Weights::NAMES))]
    weights: Vec<Weights>,

    /// The size at which a network stops growing [default: 5000]
    #[arg(long, value_delimiter = ',', value_name = "N")]
    max_vertices: Vec<u32>,

    /// How the similarity method compares senses [default: combined]
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = named::<Measure>(Measure::NAMES))]
    measure: Vec<Measure>,

    /// How many content words apart the similarity method joins senses [default: 6]
    #[arg(long, value_delimiter = ',', value_name = "N")]
    window: Vec<u32>,

    /// The most edges on a path of the paths method [default: 6]
    #[arg(long, value_delimiter = ',', value_name = "N")]
    max_length: Vec<u32>,

    /// The most passes that PageRank or HITS makes [default: 20]
    #[arg(long, value_delimiter = ',', value_name = "N")]
    iterations: Vec<u32>,

    /// PageRank and HITS stop when no score moves by more than this [default: 0.000001]
    #[arg(long, value_delimiter = ',', value_name = "X")]
    tolerance: Vec<f32>,

    /// Give no sense that scores less than this, from 0 to 1
    #[arg(long, value_delimiter = ',', value_name = "X")]
    min_score: Vec<f32>,
}

pub fn named<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

/// One setting of all the options.
#[derive(Clone, Default)]
pub struct Variant {
    /// The values that were given, such as `network pagerank`.
    pub name: String,
    pub options: Options,
}

impl MethodArgs {
    /// Every combination of the given values. A method skips the options that it has no use for,
    /// but a value that suits no method is a mistake.
    pub fn variants(&self, engine: &Engine) -> Result<Vec<Variant>> {
        let mut product = Product { engine, variants: vec![Variant::default()] };
        product.vary("", &self.method, |options| &mut options.method)?;
        product.vary("", &self.rank, |options| &mut options.rank)?;
        product.vary("weights=", &self.weights, |options| &mut options.weights)?;
        product.vary("max-vertices=", &self.max_vertices, |options| &mut options.max_vertices)?;
        product.vary("", &self.measure, |options| &mut options.measure)?;
        product.vary("window=", &self.window, |options| &mut options.window)?;
        product.vary("max-length=", &self.max_length, |options| &mut options.max_length)?;
        product.vary("iterations=", &self.iterations, |options| &mut options.iterations)?;
        product.vary("tolerance=", &self.tolerance, |options| &mut options.tolerance)?;
        product.vary("min-score=", &self.min_score, |options| &mut options.min_score)?;
        Ok(product.variants)
    }

    /// The options, for a command that runs one method.
    pub fn single(&self, engine: &Engine) -> Result<Options> {
        match <[Variant; 1]>::try_from(self.variants(engine)?) {
            Ok([variant]) => Ok(variant.options),
            Err(_) => Err(usage("give each method option one value; only `eval` compares several")),
        }
    }
}

/// An option's name has hyphens on the command line alone.
fn spelt_as_flag(refusal: wsd_query::Error, flag: &str) -> wsd_query::Error {
    match refusal {
        wsd_query::Error::Usage(message) => {
            wsd_query::Error::Usage(message.replace(&flag.replace('-', "_"), flag))
        }
        other => other,
    }
}

struct Product<'a> {
    engine: &'a Engine,
    variants: Vec<Variant>,
}

impl Product<'_> {
    /// Splits each variant into one for every value that the engine accepts with it.
    fn vary<T: Copy + Display + PartialEq>(
        &mut self,
        label: &str,
        values: &[T],
        field: fn(&mut Options) -> &mut Option<T>,
    ) -> Result<()> {
        let mut splits = vec![Vec::new(); self.variants.len()];
        for (position, &value) in values.iter().enumerate() {
            if values[..position].contains(&value) {
                continue;
            }
            let mut refusals = Vec::new();
            for (variant, split) in self.variants.iter().zip(&mut splits) {
                let mut variant = variant.clone();
                *field(&mut variant.options) = Some(value);
                variant.name = format!("{} {label}{value}", variant.name).trim_start().to_owned();
                match self.engine.worker_with(&variant.options) {
                    Ok(_) => split.push(variant),
                    Err(refusal) => refusals.push(refusal),
                }
            }
            if refusals.len() == self.variants.len() {
                return Err(spelt_as_flag(refusals.swap_remove(0), label.trim_end_matches('=')).into());
            }
        }
        let whole_or_split = |(whole, split): (_, Vec<_>)| if split.is_empty() { vec![whole] } else { split };
        self.variants = self.variants.drain(..).zip(splits).flat_map(whole_or_split).collect();
        Ok(())
    }
}
