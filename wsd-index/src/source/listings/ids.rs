//! Finds the synsets that a user's file names.

use std::collections::HashMap;

use wsd_query::{Class, Engine, Pos};

use crate::lexicon::{Lexicon, Synset};
use crate::{BuildOptions, Error, compile};

/// From ids to places in [`Lexicon::synsets`].
pub(crate) struct Ids {
    numbers: HashMap<String, u32>,
    /// A wordnet's ids have dialects, which its engine knows. A graph's names are exact, and any is a concept.
    wordnet: Option<Engine>,
}

impl Ids {
    pub fn of_wordnet(lexicon: &Lexicon) -> Result<Self, Error> {
        let options = BuildOptions { small: true, without_models: true, ..BuildOptions::default() };
        let engine = Engine::from_bytes(&compile(lexicon, &options, &|_| {})?)
            .map_err(|cause| Error::Compile(cause.to_string()))?;
        let numbers = lexicon.synsets.iter().map(|synset| synset.id.clone()).zip(0..).collect();
        Ok(Self { numbers, wordnet: Some(engine) })
    }

    pub fn of_new_graph() -> Self {
        Self { numbers: HashMap::new(), wordnet: None }
    }

    pub(super) fn find(&self, id: &str) -> Option<u32> {
        let respelled = || self.numbers.get(self.wordnet.as_ref()?.synset(id)?.id());
        self.numbers.get(id).or_else(respelled).copied()
    }

    /// The synset of a word that has only one in a part of speech.
    pub(super) fn only_meaning(&self, word: &str, pos: Pos) -> Option<u32> {
        let mut senses = self.wordnet.as_ref()?.lookup(word, Some(pos));
        let only = senses.next().filter(|_| senses.len() == 0)?;
        self.find(only.synset().id())
    }

    /// Like `find`, but a graph gains the concept.
    pub(super) fn find_or_add(&mut self, id: &str, lexicon: &mut Lexicon) -> Option<u32> {
        self.find(id).or_else(|| {
            let number = self.wordnet.is_none().then_some(lexicon.synsets.len() as u32)?;
            let pos = pos_in_name(id).filter(|_| !lexicon.without_pos);
            lexicon.synsets.push(Synset::new(id.to_owned(), pos.unwrap_or(Pos::Noun)));
            self.numbers.insert(id.to_owned(), number);
            Some(number)
        })
    }
}

/// The part of speech of a concept such as `08420278-n`.
pub(super) fn pos_in_name(concept: &str) -> Option<Pos> {
    let (_, letter) = concept.rsplit_once('-')?;
    Class::from_tag(letter).pos().filter(|_| matches!(letter.as_bytes(), [b'a'..=b'z']))
}
