//! Counts of tagged words.

use std::collections::HashMap;
use std::str::FromStr;

use serde::Deserialize;
use wsd_query::{Engine, Error, Sense, SenseHandle};

/// What is counted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum By {
    /// Each meaning of each word, such as bank#n#2
    Sense,
    /// Each meaning, whichever synonym has it
    Synset,
    /// Broad classes, such as noun.animal
    Supersense,
    /// Each word, whatever its meaning and part of speech
    Lemma,
}

impl By {
    /// The names of those of [`Count::cells`] that it has, which are the first.
    pub fn columns(self) -> &'static [&'static str] {
        match self {
            Self::Sense => &["sense", "count", "words", "definition"],
            Self::Synset => &["synset", "count", "words", "definition"],
            Self::Supersense => &["supersense", "count"],
            Self::Lemma => &["lemma", "count"],
        }
    }
}

impl FromStr for By {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::input::choice("by", name)
    }
}

/// One row of a tally.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Count {
    /// What was counted.
    pub key: String,
    /// How often it came.
    pub count: u64,
    /// The synonyms of a sense or synset, else nothing.
    pub words: String,
    /// Likewise its definition.
    pub definition: String,
}

impl Count {
    /// Its fields as text.
    pub fn cells(&self) -> [String; 4] {
        [self.key.clone(), self.count.to_string(), self.words.clone(), self.definition.clone()]
    }
}

/// Its memory grows with the distinct keys alone.
#[derive(Debug)]
pub struct Tally {
    by: By,
    /// Each key's count, and a sense that has it.
    counts: HashMap<String, (u64, SenseHandle)>,
    key: String,
}

impl Tally {
    /// An empty one.
    pub fn new(by: By) -> Self {
        Self { by, counts: HashMap::new(), key: String::new() }
    }

    /// Counts one use.
    pub fn add(&mut self, sense: Sense) {
        self.key.clear();
        match self.by {
            By::Sense => crate::escape::push_sense(&mut self.key, sense),
            By::Synset => self.key.push_str(sense.synset().id()),
            By::Supersense => self.key.push_str(sense.synset().supersense()),
            By::Lemma => self.key.push_str(sense.lemma()),
        }
        match self.counts.get_mut(&self.key) {
            Some((count, _)) => *count += 1,
            None => _ = self.counts.insert(self.key.clone(), (1, sense.handle())),
        }
    }

    /// The commonest first, and equals by their keys. `engine` is the one whose senses were counted.
    pub fn counts(&self, engine: &Engine) -> Vec<Count> {
        let row = |(key, &(count, sense)): (&String, &(u64, SenseHandle))| {
            let synset = engine
                .sense_at(sense)
                .filter(|_| matches!(self.by, By::Sense | By::Synset))
                .map(Sense::synset);
            let words = synset.map(|own| Vec::from_iter(own.synonyms()).join(", ").replace('_', " "));
            let definition = synset.map_or("", |own| own.definition()).to_owned();
            Count { key: key.clone(), count, words: words.unwrap_or_default(), definition }
        };
        let mut counts: Vec<_> = self.counts.iter().map(row).collect();
        counts.sort_unstable_by(|one, other| (other.count, &one.key).cmp(&(one.count, &other.key)));
        counts
    }
}
