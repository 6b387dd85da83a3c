//! Fills in the other direction of relations, which a file need not state.

use rustc_hash::{FxHashMap, FxHashSet};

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
    let mut inverse_of = FxHashMap::default();
    for [forward, back] in INVERSES {
        let forward = lexicon.relation_type(forward)?;
        let back = lexicon.relation_type(back)?;
        inverse_of.extend([(forward, back), (back, forward)]);
    }
    // Each pointer with the synset that it starts at.
    let mut stated = FxHashSet::default();
    let mut inverses = Vec::new();
    for (synset, source) in lexicon.synsets.iter().zip(0..) {
        for pointer in &synset.pointers {
            if let Some(&relation) = inverse_of.get(&pointer.relation) {
                stated.insert((source, *pointer));
                let words = pointer.words.map(|(from, to)| (to, from));
                inverses.push((pointer.target, Pointer { relation, target: source, words }));
            }
        }
    }
    for (source, inverse) in inverses {
        if stated.insert((source, inverse)) {
            lexicon.synsets[source as usize].pointers.push(inverse);
        }
    }
    Ok(())
}
