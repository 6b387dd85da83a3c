//! What an example says of its word.

use super::example::Example;
use crate::lexicon::{SynsetId, WordId};
use crate::{Engine, Error, Sense, SenseHandle};

/// One right answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer {
    Sense(SenseHandle),
    /// Whichever of its senses is the marked word's.
    Synset(SynsetId),
    /// Any of its senses.
    Word(WordId),
    NoSense,
}

impl Answer {
    /// An example's answers, each with its id.
    pub fn all_of<'e>(engine: &Engine, example: &'e Example) -> Result<Vec<(&'e str, Self)>, Error> {
        let resolve = |id: &'e str| {
            let unknown = || {
                example.error(format!(
                    "{id:?} names no sense; write one as bank#n#2 or by any other id, or none"
                ))
            };
            Ok((id, Self::named(engine, id).ok_or_else(unknown)?))
        };
        example.answer().split('|').map(str::trim).map(resolve).collect()
    }

    fn named(engine: &Engine, id: &str) -> Option<Self> {
        if id.eq_ignore_ascii_case("none") {
            return Some(Self::NoSense);
        }
        let any_sense =
            || engine.sense(&format!("{id}#1")).map(|first| engine.index().word_of(first.handle()));
        let sense = engine.sense(id).map(|sense| Self::Sense(sense.listed().handle()));
        let synset = || engine.synset(id).map(|synset| Self::Synset(synset.handle()));
        sense.or_else(synset).or_else(|| any_sense().map(Self::Word))
    }

    /// Whether it is this sense, or no sense.
    pub fn is(self, engine: &Engine, given: Option<Sense>) -> bool {
        let Some(given) = given else { return self == Self::NoSense };
        match self {
            Self::Sense(sense) => sense == given.handle(),
            Self::Synset(synset) => synset == given.synset().handle(),
            Self::Word(word) => word == engine.index().word_of(given.handle()),
            Self::NoSense => false,
        }
    }
}
