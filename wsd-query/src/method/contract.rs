//! What a method states about itself, and what it is given.

use std::fmt::Debug;
use std::ops::Range;

use super::ranked::RankedGraph;
use super::settings::Settings;
use crate::format::ArchivedExamples;
use crate::index::Index;
use crate::text::{Needs, Window};
use crate::{Cancel, Fault};

/// How a method's time grows, so that a server can keep slow requests from holding up quick ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    /// A few microseconds a word, whatever the text and options.
    Light,
    /// It builds a graph for each sentence, which can take seconds.
    Heavy,
}

/// Which other words can change a word's sense.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hearing {
    Nothing,
    Sentence,
    /// The content words of its passage.
    Passage,
    /// Those, and every token near it.
    Tokens,
}

/// All that the rest of the engine knows of a method.
pub struct Registration {
    /// What it needs of the front end.
    pub needs: Needs,
    /// Whether the index has the sections that it reads.
    pub check: fn(&Index, &Settings) -> Result<(), Fault>,
    pub english_only: bool,
    /// The options that it takes besides those that all do.
    pub options: &'static [&'static str],
    pub cost: Cost,
    pub hearing: Hearing,
    /// Whether it follows WordNet's relations, so that the paths in an explanation are its own.
    pub follows_paths: bool,
    /// Whether it can use a user's examples.
    pub learns: bool,
    /// Whether a given token counts by its weight.
    pub weighs_context: bool,
    pub new: fn() -> Box<dyn Scoring>,
}

/// One window to score.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub index: &'a Index<'a>,
    pub examples: Option<&'a ArchivedExamples>,
    pub settings: &'a Settings,
    pub window: &'a Window,
    /// Once it is raised, the scores may be left in any state.
    pub cancel: &'a Cancel,
}

/// A method's scratch.
pub trait Scoring: Debug + Send + Sync {
    /// Gives each candidate of each wanted target a score of 0 or more. `scores` comes as zeros.
    ///
    /// A method that needs readings scores those, each candidate with the probability that both its reading and
    /// its sense are right if no longer reading is meant.
    fn score(&mut self, job: Job, scores: &mut [f32]);

    /// The graph that it ranks for one sentence's words, if it builds graphs.
    fn ranked_graph(&mut self, _job: Job, _words: Range<usize>) -> Option<RankedGraph> {
        None
    }
}
