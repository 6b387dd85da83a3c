//! From flags with several values each to every setting that they stand for.

use anyhow::Result;
use wsd_host::dictionary::distinct;
use wsd_query::{Engine, Error, OptionInfo, OptionKind, Options};

/// The options whose values speak for themselves in a variant's name.
const NAMED_BY_VALUE: [&str; 3] = ["method", "rank", "measure"];

/// An option and its values on the command line.
pub struct Given {
    pub option: &'static OptionInfo,
    pub values: Vec<String>,
}

/// One setting of all the options.
#[derive(Clone, Default)]
pub struct Variant {
    /// The values that were given, such as `network pagerank max-vertices=500`.
    pub name: String,
    pub options: Options,
}

impl Variant {
    /// This one with another option set, if the engine accepts the two together.
    fn with(&self, engine: &Engine, option: &OptionInfo, value: &str) -> Result<Self, Error> {
        let mut options = self.options.clone();
        option.set(&mut options, Some(value))?;
        engine.worker_with(&options)?;
        let name = if NAMED_BY_VALUE.contains(&option.name) {
            format!("{} {value}", self.name)
        } else {
            format!("{} {}={value}", self.name, hyphenated(option.name))
        };
        Ok(Self { name: name.trim_start().to_owned(), options })
    }
}

pub fn hyphenated(name: &str) -> String {
    name.replace('_', "-")
}

/// Every combination of the given values. A method skips the options that it has no use for,
/// but a value that suits no method is a mistake.
pub fn combine(engine: &Engine, given: &[Given]) -> Result<Vec<Variant>> {
    let mut variants = vec![Variant::default()];
    for given in given {
        if let OptionKind::List { .. } = given.option.kind {
            for variant in &mut variants {
                given
                    .values
                    .iter()
                    .try_for_each(|item| given.option.set(&mut variant.options, Some(item)))?;
            }
        } else {
            variants = split(engine, variants, given).map_err(spelt_as_flag)?;
        }
    }
    Ok(variants)
}

/// Splits each variant into one for every value that the engine accepts with it.
fn split(engine: &Engine, variants: Vec<Variant>, given: &Given) -> Result<Vec<Variant>, Error> {
    let mut splits = vec![Vec::new(); variants.len()];
    for value in distinct(&given.values) {
        let mut refusals = Vec::new();
        for (variant, split) in variants.iter().zip(&mut splits) {
            match variant.with(engine, given.option, value) {
                Ok(variant) => split.push(variant),
                Err(refusal) => refusals.push(refusal),
            }
        }
        if refusals.len() == variants.len() {
            return Err(refusals.swap_remove(0));
        }
    }
    let whole_or_split = |(whole, split): (_, Vec<_>)| if split.is_empty() { vec![whole] } else { split };
    Ok(variants.into_iter().zip(splits).flat_map(whole_or_split).collect())
}

/// An option's name has hyphens on the command line alone.
fn spelt_as_flag(refusal: Error) -> Error {
    match refusal {
        Error::Option { name, .. } => Error::Usage(refusal.to_string().replace(name, &hyphenated(name))),
        other => other,
    }
}
