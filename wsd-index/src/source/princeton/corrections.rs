//! Two slips in WordNet 3.0, which each published copy mends to a different extent.
//!
//! Mending what is left gives every copy the same answers. The corrections are those that Debian applies.

use super::tables::relation_number;
use crate::lexicon::{Lexicon, Pointer};

const INHIBIT: &str = "02423762-v";
const RESTRAIN: &str = "02422663-v";
const SUPPRESS: &str = "00612841-v";
const LAID: &str = "01681307-a";

pub(super) fn apply(lexicon: &mut Lexicon) {
    if lexicon.name != wsd_data::catalogue::WORDNET_3_0.name {
        return;
    }
    let place = |id| lexicon.synsets.iter().position(|synset| synset.id == id);
    if let [Some(inhibit), Some(restrain), Some(suppress), Some(laid)] =
        [INHIBIT, RESTRAIN, SUPPRESS, LAID].map(place)
    {
        break_cycle(lexicon, inhibit, restrain, suppress);
        let gloss = &mut lexicon.synsets[laid].gloss;
        *gloss = gloss.replace(":\"", ": \"");
    }
}

/// Princeton's files make *inhibit* and *restrain* each other's hypernym. NLTK's move the first under
/// *suppress*, but leave both hyponym pointers as they were.
fn break_cycle(lexicon: &mut Lexicon, inhibit: usize, restrain: usize, suppress: usize) {
    let pointer =
        |name, target| Pointer { relation: relation_number(name), target: target as u32, words: None };
    let synsets = &mut lexicon.synsets;
    if synsets[restrain].pointers.contains(&pointer("hypernym", inhibit))
        && let Some(wrong) =
            synsets[inhibit].pointers.iter_mut().find(|own| **own == pointer("hypernym", restrain))
    {
        *wrong = pointer("hypernym", suppress);
    }
    // A copy that a user has mended in another way stays as it is.
    if synsets[inhibit].pointers.contains(&pointer("hypernym", suppress)) {
        let downward = pointer("hyponym", inhibit);
        synsets[restrain].pointers.retain(|own| *own != downward);
        if !synsets[suppress].pointers.contains(&downward) {
            synsets[suppress].pointers.push(downward);
        }
    }
}
