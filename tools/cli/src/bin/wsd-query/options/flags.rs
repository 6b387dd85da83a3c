//! A flag for each of the engine's options.

use std::marker::PhantomData;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command};
use wsd_query::{Engine, OptionInfo, OptionKind, Options};

use super::variants::{self, Given, Variant};

/// A subcommand that runs a method.
pub trait TakesOptions {
    /// The names of the options that it has no use for.
    const LEFT_OUT: &[&str];
}

/// The options that were given to the subcommand `C`.
pub struct OptionArgs<C> {
    given: Vec<Given>,
    command: PhantomData<C>,
}

impl<C: TakesOptions> OptionArgs<C> {
    fn taken() -> impl Iterator<Item = &'static OptionInfo> {
        Options::ALL.iter().filter(|option| !C::LEFT_OUT.contains(&option.name))
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// Every combination of the values that applies.
    pub fn variants(&self, engine: &Engine) -> Result<Vec<Variant>> {
        variants::combine(engine, &self.given)
    }

    /// The options, for a command that runs one method.
    pub fn single(&self, engine: &Engine) -> Result<Options> {
        match <[Variant; 1]>::try_from(self.variants(engine)?) {
            Ok([variant]) => Ok(variant.options),
            Err(_) => Err(crate::usage("give each method option one value; only `eval` compares several")),
        }
    }
}

impl<C: TakesOptions> clap::Args for OptionArgs<C> {
    fn augment_args(command: Command) -> Command {
        command.next_help_heading("Method options").args(Self::taken().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: TakesOptions> clap::FromArgMatches for OptionArgs<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |option: &'static OptionInfo| {
            Some(Given { option, values: matches.get_many::<String>(option.name)?.cloned().collect() })
        };
        Ok(Self { given: Self::taken().filter_map(given).collect(), command: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Values are kept as text in one spelling, so that `eval` can tell repeats and name its rows.
fn flag(option: &'static OptionInfo) -> Arg {
    let flag = Arg::new(option.name).action(ArgAction::Append);
    let about = option.about.trim_end_matches('.');
    let with_commas =
        |flag: Arg| flag.long(variants::hyphenated(option.name)).help(about).value_delimiter(',');
    match option.kind {
        OptionKind::Choice(names) => with_commas(flag)
            .value_name(option.name.to_uppercase())
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(names).map(|name| name.to_lowercase())),
        OptionKind::Count => with_commas(flag).value_name("N").value_parser(respelled::<u32>),
        OptionKind::Number => with_commas(flag).value_name("X").value_parser(respelled::<f32>),
        OptionKind::List { singular, item } => flag
            .long(variants::hyphenated(singular))
            .value_name(item.to_uppercase())
            .help(format!("{about}; repeat it for each")),
    }
}

fn respelled<T: std::str::FromStr + ToString>(number: &str) -> Result<String, T::Err> {
    number.parse().map(|number: T| number.to_string())
}
