//! The sections that have a row per synset.

use wsd_query::raw::format::{Interlingual, Relations, Rows, Synonyms, Synsets};

use super::graph::Order;
use crate::Error;
use crate::lexicon::Lexicon;

pub fn synsets(lexicon: &Lexicon, order: &Order, members: Rows<u32>) -> Result<Synsets, Error> {
    let mut supersenses: Vec<&str> =
        lexicon.synsets.iter().map(|synset| synset.supersense.as_str()).collect();
    supersenses.sort_unstable();
    supersenses.dedup();
    if supersenses.len() > 256 {
        return Err(Error::Compile(format!(
            "{} lexicographer files, but the limit is 256",
            supersenses.len()
        )));
    }

    let mut by_id: Vec<u32> = (0..order.old.len() as u32).collect();
    by_id.sort_by_key(|&synset| &lexicon.synsets[order.old[synset as usize] as usize].id);

    let mut section =
        Synsets { members, by_id, supersense_names: supersenses.iter().collect(), ..Synsets::default() };
    for synset in order.old.iter().map(|&old| &lexicon.synsets[old as usize]) {
        section.ids.push(&synset.id);
        section.kinds.push(synset.pos as u8 | if synset.satellite { Synsets::SATELLITE } else { 0 });
        section
            .supersenses
            .push(supersenses.partition_point(|&name| name < synset.supersense.as_str()) as u8);
        section.glosses.push(&synset.gloss);
        section.definition_lengths.push(synset.definition_length as u32);
    }
    Ok(section)
}

pub fn synonyms(lexicon: &Lexicon, order: &Order) -> Synonyms {
    let words =
        |&old: &u32| Vec::from_iter(lexicon.synsets[old as usize].senses.iter().map(|sense| &*sense.word));
    Synonyms { lists: order.old.iter().map(|old| words(old).join("\0")).collect() }
}

/// `None` if no synset has an interlingual id.
pub fn interlingual(lexicon: &Lexicon, order: &Order) -> Option<Interlingual> {
    let ids = Vec::from_iter(order.old.iter().map(|&old| &lexicon.synsets[old as usize].ili));
    let mut by_id = Vec::from_iter((0..ids.len() as u32).filter(|&synset| !ids[synset as usize].is_empty()));
    by_id.sort_by_key(|&synset| ids[synset as usize]);
    (!by_id.is_empty()).then(|| Interlingual { ids: ids.into_iter().collect(), by_id })
}

pub fn relations(lexicon: &Lexicon, order: &Order) -> Relations {
    let mut section =
        Relations { type_names: lexicon.relation_types.iter().collect(), ..Relations::default() };
    for pointers in order.old.iter().map(|&old| &lexicon.synsets[old as usize].pointers) {
        section.targets.push(pointers.iter().map(|pointer| order.new[pointer.target as usize]));
        for pointer in pointers {
            section.types.push(pointer.relation);
            section.source_members.push(pointer.words.map_or(0, |words| words.0 + 1));
            section.target_members.push(pointer.words.map_or(0, |words| words.1 + 1));
        }
    }
    section
}
