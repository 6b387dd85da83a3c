//! Lends WordNet 3.0's counts, sense order and irregular forms to a wordnet that has keys but no counts.

use std::collections::HashMap;

use wsd_query::raw::lexicon::canonical_key;

use crate::lexicon::{Lexicon, Sense};

fn senses(lexicon: &Lexicon) -> impl Iterator<Item = &Sense> {
    lexicon.synsets.iter().flat_map(|synset| &synset.senses)
}

pub fn is_needed(lexicon: &Lexicon) -> bool {
    let mut keyed = senses(lexicon).filter(|sense| !sense.key.is_empty()).peekable();
    lexicon.is_english() && keyed.peek().is_some() && keyed.all(|sense| sense.count == 0)
}

/// Senses that `donor` lacks come after those that it has, in their own order.
pub fn apply(lexicon: &mut Lexicon, donor: &Lexicon) {
    let known: HashMap<_, _> = senses(donor).map(|sense| (canonical_key(&sense.key), sense)).collect();
    let last = senses(donor).map(|sense| sense.number).max().unwrap_or(0);
    let all = senses(lexicon).count();
    let mut found = 0;
    for sense in lexicon.synsets.iter_mut().flat_map(|synset| &mut synset.senses) {
        match known.get(&canonical_key(&sense.key)) {
            Some(same) => {
                sense.number = same.number;
                sense.count = same.count;
                found += 1;
            }
            None => sense.number = sense.number.saturating_add(last),
        }
    }
    lexicon.exceptions.extend_from_slice(&donor.exceptions);
    lexicon.licence += &format!("\n{}", donor.licence);
    lexicon.notes.push(format!("Took the counts and order of {found} of {all} senses from {}", donor.name));
}
