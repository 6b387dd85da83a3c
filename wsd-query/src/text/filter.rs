//! Which of a word's senses are open to a token, by its letter case and the caller's pins.

use crate::index::Index;
use crate::lexicon::{SenseId, WordId};
use crate::{Pos, Sense};

/// Kinds of common noun that English capitalises without changing their meaning: *the Committee*.
const CAPITALISED_KINDS: [&str; 5] =
    ["noun.group", "noun.location", "noun.person", "noun.act", "noun.communication"];

/// Which of a word's senses a token can have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Filter {
    /// The one that the caller chose.
    Pinned(SenseId),
    /// Every one.
    All,
    /// Those written in lower case, if there are any.
    Common,
    /// The capitalised ones; without any, all senses of a word that may be capitalised out of respect.
    Name,
    /// The capitalised ones.
    Proper,
    /// The capitalised ones that are people.
    Person,
}

/// Appends the senses of `word` that pass the filter, commonest first.
pub fn push_senses(index: &Index, word: WordId, filter: Filter, out: &mut Vec<SenseId>) {
    let (all, start) = (index.senses_of(word), out.len());
    let senses = all.clone().map(|sense| index.sense(sense));
    match filter {
        Filter::Pinned(sense) => out.push(sense),
        Filter::All => {}
        Filter::Common if word.pos() != Pos::Noun || all.len() == 1 => {}
        Filter::Common => {
            out.extend(senses.clone().filter(|&sense| sense.has_lower_case()).map(Sense::handle))
        }
        Filter::Name | Filter::Proper => {
            out.extend(senses.clone().filter(|&sense| sense.has_capital()).map(Sense::handle))
        }
        Filter::Person => {
            out.extend(
                senses.clone().filter(|&sense| sense.has_capital() && is_person(sense)).map(Sense::handle),
            );
        }
    }
    let respectful = || senses.clone().any(|sense| CAPITALISED_KINDS.contains(&sense.synset().supersense()));
    let takes_all = match filter {
        Filter::All | Filter::Common => true,
        Filter::Name => word.pos() != Pos::Noun || respectful(),
        Filter::Pinned(_) | Filter::Proper | Filter::Person => false,
    };
    if out.len() == start && takes_all {
        out.extend(all);
    }
}

pub fn is_person(sense: Sense) -> bool {
    sense.synset().supersense() == "noun.person"
}
