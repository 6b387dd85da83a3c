//! What the ids in a WN-LMF file refer to, and the sense keys that they spell.

use std::collections::HashMap;

use wsd_query::Pos;
use wsd_query::raw::lexicon::split_lmf_id;

use super::part;
use crate::lexicon::Lexicon;
use crate::source::files::quoted;

#[derive(Clone, PartialEq)]
pub enum Named {
    Synset(u32),
    /// A synset, and a place among its senses.
    Sense(u32, u16),
    Entry(String, Pos),
    /// Something whose part of speech is none of WordNet's four.
    LeftOut,
}

pub struct Names {
    names: HashMap<String, Named>,
    /// The base's id and a hyphen. An extension of Princeton's files may put that before their ids.
    prefix: String,
}

impl Names {
    /// Everything that is in the lexicon already.
    ///
    /// Where the source has no ids, a sense is its key or `bank-08420278-n`, and an entry is `bank-n`.
    pub fn of(lexicon: &Lexicon, base: Option<&str>) -> Self {
        let mut names = HashMap::new();
        for (synset, number) in lexicon.synsets.iter().zip(0..) {
            names.insert(synset.id.clone(), Named::Synset(number));
            for (sense, place) in synset.senses.iter().zip(0..) {
                let given_or_made = |id: &String, end| {
                    if id.is_empty() { format!("{}-{end}", sense.word) } else { id.clone() }
                };
                names.insert(given_or_made(&sense.id, synset.id.as_str()), Named::Sense(number, place));
                names.insert(sense.key.clone(), Named::Sense(number, place));
                names.insert(
                    given_or_made(&sense.entry_id, synset.pos.name()),
                    Named::Entry(sense.word.clone(), synset.pos),
                );
            }
        }
        Self { names, prefix: format!("{}-", base.unwrap_or_default()) }
    }

    pub fn define(&mut self, id: &str, named: Named) -> Result<(), String> {
        match self.names.insert(id.to_owned(), named) {
            Some(_) => Err(format!("the id {} is used twice", quoted(id))),
            None => Ok(()),
        }
    }

    pub fn find(&self, id: &str) -> Result<&Named, String> {
        let bare = || {
            let bare = id.strip_prefix(&self.prefix).unwrap_or(id);
            bare.strip_suffix("-s").map_or(bare.to_owned(), |satellite| format!("{satellite}-a"))
        };
        let found = self.names.get(id).or_else(|| self.names.get(&bare()));
        found.ok_or_else(|| format!("a reference dangles: nothing has the id {}", quoted(id)))
    }

    /// `None` if the synset is left out.
    pub fn synset(&self, id: &str) -> Result<Option<u32>, String> {
        match self.find(id)? {
            Named::Synset(synset) => Ok(Some(*synset)),
            Named::LeftOut => Ok(None),
            _ => Err(format!("{} is no synset", quoted(id))),
        }
    }
}

/// The key in a sense's `dc:identifier`, or in an id such as `oewn--ap-hood__1.14.01..`; else nothing.
///
/// Editions escape an id's lemma in different ways, but it is always the entry's word in lower case.
pub fn sense_key(sense: &part::Sense, word: &str) -> String {
    if sense.identifier.contains('%') {
        return sense.identifier.clone();
    }
    split_lmf_id(&sense.id).map_or(String::new(), |(_, fields)| format!("{}%{fields}", word.to_lowercase()))
}
