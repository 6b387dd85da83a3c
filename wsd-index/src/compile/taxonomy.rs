//! Each synset's ancestors, depth and information content.

use std::collections::BTreeSet;

use wsd_query::Pos;
use wsd_query::raw::format::{Ancestor, Rows, Taxonomy};

use super::graph::Order;
use crate::Error;
use crate::lexicon::{Lexicon, Synset};
use crate::source::Frequencies;

/// `given` takes the place of the lexicon's own counts.
pub fn build(lexicon: &Lexicon, order: &Order, given: Option<&Frequencies>) -> Result<Taxonomy, Error> {
    let synsets: Vec<&Synset> = order.old.iter().map(|&old| &lexicon.synsets[old as usize]).collect();
    let nodes = synsets.len() + Pos::ALL.len();
    if nodes > Taxonomy::MAX_NODES {
        let limit = Taxonomy::MAX_NODES - Pos::ALL.len();
        return Err(Error::Compile(format!("{} synsets, but the limit is {limit}", synsets.len())));
    }
    let lineages = lineages(&synsets, &parents(lexicon, order, &synsets))?;
    let mut section = Taxonomy { depths: depths(&lineages), ..Taxonomy::default() };

    let mut tops = [0; 4];
    for (synset, &depth) in synsets.iter().zip(&section.depths) {
        tops[synset.pos as usize] += usize::from(depth == 0);
    }
    for (number, synset) in synsets.iter().enumerate() {
        let (lineage, pos) = (lineages.row(number), synset.pos as usize);
        let nearest_top = lineage.iter().find(|above| section.depths[above.node] == 0);
        let root = (nearest_top.filter(|_| tops[pos] > 1))
            .map(|top| Ancestor { node: synsets.len() + pos, distance: top.distance + 1 });
        section.ancestors.push(lineage.iter().copied().chain(root).map(Ancestor::pack));
        section.heights[pos] = section.heights[pos].max(section.depths[number] + u8::from(root.is_some()));
    }

    let shares = match given {
        Some(given) => order.old.iter().map(|&old| given.shares[old as usize]).collect(),
        None => smoothed_shares(&synsets, &lineages),
    };
    // The cast saturates, so a count above its total carries no information.
    let information = shares.iter().map(|share| (-share.ln() / Taxonomy::INFORMATION_UNIT).round() as u32);
    section.information = information.collect();
    section.information.resize(nodes, 0);
    section.depths.resize(nodes, 0);
    Ok(section)
}

fn parents(lexicon: &Lexicon, order: &Order, synsets: &[&Synset]) -> Rows<usize> {
    let leads_up = |relation: u8| {
        matches!(lexicon.relation_types[usize::from(relation)].as_str(), "hypernym" | "instance_hypernym")
    };
    let rows = synsets.iter().map(|synset| {
        let upward = synset.pointers.iter().filter(|pointer| leads_up(pointer.relation));
        let parents = upward.map(|pointer| order.new[pointer.target as usize] as usize);
        parents.filter(|&parent| synsets[parent].pos == synset.pos).collect::<BTreeSet<_>>()
    });
    rows.collect()
}

/// Each noun and verb with all that is above it, breadth first. No node is taken twice, so cycles end.
fn lineages(synsets: &[&Synset], parents: &Rows<usize>) -> Result<Rows<Ancestor>, Error> {
    let (mut lineages, mut lineage) = (Rows::default(), Vec::new());
    let mut reached_from = vec![usize::MAX; synsets.len()];
    for (number, synset) in synsets.iter().enumerate() {
        if matches!(synset.pos, Pos::Noun | Pos::Verb) {
            lineage.push(Ancestor { node: number, distance: 0 });
            reached_from[number] = number;
        }
        let mut expanded = 0;
        while let Some(&Ancestor { node, distance }) = lineage.get(expanded) {
            for &parent in parents.row(node) {
                if std::mem::replace(&mut reached_from[parent], number) != number {
                    lineage.push(Ancestor { node: parent, distance: distance + 1 });
                }
            }
            if lineage.len() > 1 + Taxonomy::MAX_ANCESTORS {
                let (id, limit) = (&synset.id, Taxonomy::MAX_ANCESTORS);
                return Err(Error::Compile(format!(
                    "{id} has more than {limit} ancestors; check its hypernyms"
                )));
            }
            expanded += 1;
        }
        lineages.push(lineage.drain(..));
    }
    Ok(lineages)
}

/// The longest ways up, on which a cycle counts as one node.
///
/// An ancestor has a shorter lineage than its descendant, unless the two are on one cycle.
fn depths(lineages: &Rows<Ancestor>) -> Vec<u8> {
    let size = |synset: usize| lineages.row(synset).len();
    let mut downwards: Vec<usize> = (0..lineages.count()).collect();
    downwards.sort_by_cached_key(|&synset| size(synset));
    let mut depths = vec![0; lineages.count()];
    for synset in downwards {
        let higher = lineages.row(synset).iter().filter(|above| size(above.node) < size(synset));
        depths[synset] = higher.map(|above| depths[above.node] + 1).max().unwrap_or(0);
    }
    depths
}

/// Each synset's share, with its descendants, of its part of speech's counts. Every synset is
/// counted once more than it is tagged, because most never are.
fn smoothed_shares(synsets: &[&Synset], lineages: &Rows<Ancestor>) -> Vec<f64> {
    let (mut counts, mut totals) = (vec![0.0; synsets.len()], [0.0; 4]);
    for (number, synset) in synsets.iter().enumerate() {
        // A word that is listed again in another letter case can share its key, and so its count.
        let tagged = synset.senses.iter().filter(|sense| sense.count > 0);
        let tagged: BTreeSet<_> = tagged.map(|sense| (&sense.key, sense.count)).collect();
        let own = 1.0 + tagged.iter().map(|&(_, count)| f64::from(count)).sum::<f64>();
        totals[synset.pos as usize] += own;
        lineages.row(number).iter().for_each(|above| counts[above.node] += own);
    }
    let share = |(count, synset): (f64, &&Synset)| {
        if count > 0.0 { count / totals[synset.pos as usize] } else { 1.0 }
    };
    counts.into_iter().zip(synsets).map(share).collect()
}
