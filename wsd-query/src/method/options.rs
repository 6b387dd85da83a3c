//! The choice of method and its settings.

use super::name::Method;
use super::option_table::OptionKind::{Choice, Count, List, Number};
use super::option_table::{OptionKind, Slot, options};
use crate::named::named_enum;
use crate::{Error, Measure, Ranker, UnknownName};

named_enum! {
    /// How the edges of a semantic network are weighted.
    pub enum Weights as "weighting" {
        /// All alike.
        None = "none",
        /// By how common the edge's type is at its vertex, and how rare in the graph.
        EtfInf = "etf-inf",
    }
}

// Every interface takes its options from this table, and shows these comments as their help.
options! {
    /// How senses are chosen; by default the most accurate method that the index can run.
    method: Option<Method> = Choice(Method::NAMES),
    /// How the network, similarity and paths methods rank a graph's vertices; indegree by default.
    rank: Option<Ranker> = Choice(Ranker::NAMES),
    /// How the network's edges are weighted; none by default.
    weights: Option<Weights> = Choice(Weights::NAMES),
    /// The size at which a network stops growing; 5000 by default.
    max_vertices: Option<u32> = Count,
    /// How the similarity method compares senses; combined by default.
    measure: Option<Measure> = Choice(Measure::NAMES),
    /// How many content words apart the similarity method joins senses; 6 by default.
    window: Option<u32> = Count,
    /// The most edges on a path of the paths method, from 1 to 8; 6 by default.
    max_length: Option<u32> = Count,
    /// The most passes of a ranker, from 1 to 10000; by default 20 for PageRank and 3 for HITS.
    iterations: Option<u32> = Count,
    /// PageRank and HITS stop when no score moves by more than this; 0.000001 by default.
    tolerance: Option<f32> = Number,
    /// How many senses each word is given with, best first; 1 by default.
    top: Option<u32> = Count,
    /// Senses that score less than this, from 0 to 1, are left out, and with its best sense a word is.
    min_score: Option<f32> = Number,
    /// Senses, such as bank#n#2, that every use of their words has. They inform their neighbours.
    pins: Vec<String> = List { singular: "pin", item: "sense" },
    /// Keep only the words whose sense is this synset or a kind or instance of it, such as animal.n.01.
    kind_of: Vec<String> = List { singular: "kind_of", item: "id" },
    /// Keep only the words of this supersense, such as noun.food.
    supersense: Vec<String> = List { singular: "supersense", item: "name" },
    /// Keep only the words that have this sense, such as bank#n#2, or this synset, such as 08420278-n.
    sense: Vec<String> = List { singular: "sense", item: "id" },
}

/// The options that every method takes.
const FOR_ANY_METHOD: [&str; 7] = ["method", "top", "min_score", "pins", "kind_of", "supersense", "sense"];

impl Options {
    /// The names of the options that are set, of those that only some methods take.
    pub(super) fn given_for_method(&self) -> impl Iterator<Item = &'static str> {
        let given = Self::ALL.iter().filter(|option| (option.is_set)(self));
        given.map(|option| option.name).filter(|name| !FOR_ANY_METHOD.contains(name))
    }
}

/// One field of [`Options`]. [`Options::ALL`] has them all.
///
/// ```
/// use wsd_query::{OptionInfo, Options};
///
/// let mut options = Options::default();
/// OptionInfo::named("top")?.set(&mut options, Some("3"))?;
/// assert_eq!(options.top, Some(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct OptionInfo {
    /// The field's name.
    pub name: &'static str,
    /// What it does and its default, as plain text.
    pub about: &'static str,
    /// What values it takes.
    pub kind: OptionKind,
    is_set: fn(&Options) -> bool,
    slot: fn(&mut Options) -> &mut dyn Slot,
}

impl OptionInfo {
    /// The option that has this name.
    pub fn named(name: &str) -> Result<&'static Self, UnknownName> {
        let unknown = || UnknownName { kind: "option", name: name.to_owned(), choices: Options::NAMES };
        Options::ALL.iter().find(|option| option.name == name).ok_or_else(unknown)
    }

    /// Sets the option from text, or adds to it if it is a list. `None` restores its default.
    ///
    /// # Errors
    ///
    /// If the text is no value of its kind. Ranges, and whether it suits the method, are a worker's to check.
    pub fn set(&self, options: &mut Options, value: Option<&str>) -> Result<(), Error> {
        (self.slot)(options).set(value).map_err(|cause| {
            let (name, value) = (self.name, value.unwrap_or_default());
            let problem = match self.kind {
                OptionKind::Count => format!("{name} takes a whole number below 2^32, not {value:?}"),
                OptionKind::Number => format!("{name} takes a number, not {value:?}"),
                _ => cause,
            };
            Error::Option { name, problem }
        })
    }
}
