//! Fills in the other direction of relations, which a file need not state.

use rustc_hash::FxHashSet;

use crate::lexicon::{Lexicon, Pointer};

const INVERSES: [[&str; 2]; 8] = [
    ["hypernym", "hyponym"],
    ["instance_hypernym", "instance_hyponym"],
    ["holo_member", "mero_member"],
    ["holo_part", "mero_part"],
    ["holo_substance", "mero_substance"],
    ["domain_topic", "has_domain_topic"],
    ["domain_region", "has_domain_region"],
    ["exemplifies", "is_exemplified_by"],
];

pub fn add(lexicon: &mut Lexicon) -> Result<(), String> {
    let mut inverse_of = [None; 256];
    for [forward, back] in INVERSES {
        let (forward, back) = (lexicon.relation_type(forward)?, lexicon.relation_type(back)?);
        (inverse_of[usize::from(forward)], inverse_of[usize::from(back)]) = (Some(back), Some(forward));
    }
    let pointers = lexicon.synsets.iter().zip(0..).flat_map(|(synset, source)| {
        synset.pointers.iter().map(move |pointer| (source, pointer.relation, pointer.target, pointer.words))
    });
    let pointers = Vec::from_iter(pointers.filter(|pointer| inverse_of[usize::from(pointer.1)].is_some()));
    let mut stated = FxHashSet::from_iter(pointers.iter().copied());
    for (source, relation, target, words) in pointers {
        let (Some(relation), words) = (inverse_of[usize::from(relation)], words.map(|(a, b)| (b, a))) else {
            continue;
        };
        if stated.insert((target, relation, source, words)) {
            lexicon.synsets[target as usize].pointers.push(Pointer { relation, target: source, words });
        }
    }
    Ok(())
}
