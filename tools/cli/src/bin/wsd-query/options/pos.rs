//! The value of `--pos`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};
use wsd_host::input::part_of_speech;
use wsd_query::Pos;

/// Takes every spelling of a part of speech, and offers WordNet's in help and completions.
#[derive(Clone)]
pub struct PosParser;

impl TypedValueParser for PosParser {
    type Value = Pos;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<Pos, clap::Error> {
        part_of_speech.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Pos::NAMES.iter().map(PossibleValue::new)))
    }
}
