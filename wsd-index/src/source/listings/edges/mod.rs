//! Adds a file of edges to a lexicon: as relations for look-ups, and with their weights for the graph.

mod line;

use std::collections::HashSet;
use std::path::Path;

use self::line::{Line, cells, is_ukb};
use super::ids::Ids;
use super::{Listing, Remarks};
use crate::Error;
use crate::lexicon::{Edge, Lexicon, Pointer};

/// The type of an edge that names none. It is its own inverse.
const UNTYPED: &str = "related";

pub(crate) fn add_edges(lexicon: &mut Lexicon, ids: &mut Ids, path: &Path) -> Result<(), Error> {
    let listing = Listing::load(path)?;
    let untyped = lexicon.relation_type(UNTYPED).map_err(|problem| listing.refuse(&problem))?;
    let mut remarks = Remarks::default();
    let earlier_edges = lexicon.edges.len();
    let mut records = listing.records()?.peekable();
    let later = listing.records()?.skip(1).map(|(_, text)| text);
    if let Some((number, _)) = records.next_if(|(_, text)| is_title(text, ids, later)) {
        remarks.add(number, "left out as a title");
    }
    let mut known = HashSet::new();
    for (synset, source) in lexicon.synsets.iter().zip(0..) {
        let whole = synset.pointers.iter().filter(|pointer| pointer.words.is_none());
        known.extend(whole.map(|pointer| (source, pointer.target, pointer.relation)));
    }
    for (number, text) in records {
        let line = Line::parse(text).map_err(|problem| listing.file.error(number, problem))?;
        match line.ends.map(|id| ids.find_or_add(id, lexicon)) {
            [None, _] => remarks.add_unknown(number, line.ends[0]),
            [_, None] => remarks.add_unknown(number, line.ends[1]),
            [source, target] if source == target => {
                remarks.add(number, "left out, as both ends are the same")
            }
            _ if line.weight == Some(0.0) => remarks.add(number, "left out, as the weight is 0"),
            [Some(source), Some(target)] => {
                let mut number_of = |kind: &str| {
                    lexicon.relation_type(&kind.to_lowercase()).unwrap_or_else(|_| {
                        remarks.add(number, "taken without their types, as 256 are in use");
                        untyped
                    })
                };
                let relation = line.kind.map_or(untyped, &mut number_of);
                let inverse = line.inverse_kind.map(number_of).or((relation == untyped).then_some(untyped));
                let weight = line.weight.unwrap_or(1.0);
                let directed = line.directed;
                let mut add_pointer = |source: u32, target, relation| {
                    let is_new = known.insert((source, target, relation));
                    if is_new {
                        lexicon.synsets[source as usize].pointers.push(Pointer {
                            relation,
                            target,
                            words: None,
                        });
                    }
                    is_new
                };
                let added = [
                    add_pointer(source, target, relation),
                    !directed && inverse.is_some_and(|inverse| add_pointer(target, source, inverse)),
                ];
                lexicon.edges.push(Edge { source, target, weight, directed, added });
            }
        }
    }
    listing.record_in(lexicon, lexicon.edges.len() - earlier_edges, "edges", remarks)
}

/// A first line is a title if it has no weight, and names nothing that the lexicon or a later line does.
fn is_title<'a>(first: &str, ids: &Ids, later: impl Iterator<Item = &'a str>) -> bool {
    if is_ukb(first) || cells(first).iter().any(|cell| ids.find(cell).is_some()) {
        return false;
    }
    let Ok(Line { ends, weight, .. }) = Line::parse(first) else { return true };
    weight.is_none() && !later.flat_map(Line::parse).any(|line| line.ends.iter().any(|id| ends.contains(id)))
}
