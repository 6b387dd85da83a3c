//! The method options. `flags` makes them from the engine's table, and `variants` combines their values.

mod examples;
mod flags;
mod pos;
mod variants;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wsd_query::Unit;

pub use examples::ExamplesArg;
pub use flags::{OptionArgs, TakesOptions};
pub use pos::PosParser;

/// Reads the value of `--offsets`.
pub fn unit_parser() -> impl TypedValueParser<Value = Unit> {
    PossibleValuesParser::new(Unit::NAMES).try_map(|name| name.parse::<Unit>())
}
