//! UKB's dictionary: on each line a headword, then its concepts as `concept` or `concept:count`.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use super::ids::{Ids, pos_in_name};
use super::{Listing, Remarks};
use crate::Error;
use crate::lexicon::{Lexicon, Sense};
use crate::source::files::quoted;

/// Counts are whole, so a line with fractions, such as probabilities, is multiplied by this.
const FRACTION_SCALE: f64 = 100.0;

/// A graph that has concepts and words, and as yet no edges.
pub(crate) fn read_dictionary(path: &Path) -> Result<(Lexicon, Ids), Error> {
    let listing = Listing::load(path)?;
    let without_pos = listing
        .records()?
        .flat_map(|(_, text)| items(text))
        .any(|(concept, _)| pos_in_name(concept).is_none());
    let mut lexicon =
        Lexicon { name: listing.name.clone(), language: "und".to_owned(), without_pos, ..Lexicon::default() };
    let mut ids = Ids::of_new_graph();
    let mut remarks = Remarks::default();
    let mut seen = HashSet::new();
    // Each sense's synset, and its place there.
    let mut senses = Vec::new();
    for (line, text) in listing.records()? {
        let fault = |problem| listing.file.error(line, problem);
        let Some((word, _)) = text.split_once(char::is_whitespace) else {
            return Err(fault(format!(
                "expected a headword, a space and its concepts, found {}",
                quoted(text)
            )));
        };
        let scale = if items(text).any(|(_, count)| count.fract() != 0.0) { FRACTION_SCALE } else { 1.0 };
        for (concept, count) in items(text) {
            let synset =
                ids.find_or_add(concept, &mut lexicon).filter(|_| !concept.is_empty() && count >= 0.0);
            let synset =
                synset.ok_or_else(|| fault("expected concept or concept:count, with 0 or more".into()))?;
            if seen.insert((word, synset)) {
                let sense = Sense::counted(word.to_owned(), (count * scale).round() as u32);
                let place = lexicon.synsets[synset as usize].add_sense(sense).map_err(fault)?;
                senses.push((synset as usize, usize::from(place)));
            } else {
                remarks.add(line, "senses left out as repeats");
            }
        }
    }
    // Senses with equal counts stay in the file's order.
    senses.sort_by_key(|&(synset, place)| Reverse(lexicon.synsets[synset].senses[place].count));
    for ((synset, place), number) in senses.into_iter().zip(1..) {
        lexicon.synsets[synset].senses[place].number = number;
    }
    listing.record_in(&mut lexicon, seen.len(), "senses", remarks)?;
    Ok((lexicon, ids))
}

/// A name may have colons in it, as in `bn:00008364n`, so only a number after the last is a count.
fn items(line: &str) -> impl Iterator<Item = (&str, f64)> {
    line.split_whitespace().skip(1).map(|item| {
        let counted = item.rsplit_once(':').and_then(|(concept, count)| Some((concept, count.parse().ok()?)));
        counted.filter(|(_, count): &(_, f64)| count.is_finite()).unwrap_or((item, 0.0))
    })
}
