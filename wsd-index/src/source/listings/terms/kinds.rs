//! Joins each term to what it is a kind of.

use std::path::Path;

use wsd_query::Pos;

use super::table::Term;
use crate::Error;
use crate::lexicon::{Lexicon, Pointer};
use crate::source::files::quoted;
use crate::source::listings::Ids;

/// The terms are the lexicon's synsets from `first`.
pub fn add(lexicon: &mut Lexicon, terms: &[Term], first: usize, path: &Path) -> Result<(), Error> {
    if terms.iter().all(|term| term.kind_of.is_empty()) {
        return Ok(());
    }
    let ids = Ids::of_wordnet(lexicon)?;
    let parents = terms.iter().map(|term| parent(lexicon, &ids, term));
    let parents = parents.collect::<Result<Vec<_>, _>>().map_err(Error::in_table(path))?;
    let tops = tops(terms, &parents, first).map_err(Error::in_table(path))?;

    let up = lexicon.relation_type("hypernym").map_err(Error::Compile)?;
    let down = lexicon.relation_type("hyponym").map_err(Error::Compile)?;
    for (own, (parent, top)) in (first..).zip(parents.into_iter().zip(tops)) {
        let Some((parent, top)) = parent.zip(top) else { continue };
        let synsets = &mut lexicon.synsets;
        synsets[own].supersense = synsets[top].supersense.clone();
        synsets[own].pointers.push(Pointer { relation: up, target: parent as u32, words: None });
        synsets[parent].pointers.push(Pointer { relation: down, target: own as u32, words: None });
    }
    Ok(())
}

fn parent(lexicon: &Lexicon, ids: &Ids, term: &Term) -> Result<Option<usize>, wsd_corpus::Error> {
    let id = &term.kind_of;
    if id.is_empty() {
        return Ok(None);
    }
    let Some(parent) = ids.find(id).or_else(|| ids.only_meaning(id, term.pos)) else {
        let problem = format!("kind_of {} names no one synset; give an id such as device#n#1", quoted(id));
        return Err(term.row.error(problem));
    };
    if lexicon.synsets[parent as usize].pos != term.pos || !matches!(term.pos, Pos::Noun | Pos::Verb) {
        return Err(term.row.error("only a noun can be a kind of a noun, and a verb of a verb"));
    }
    Ok(Some(parent as usize))
}

/// Per term: its nearest ancestor that is not in this file, or else the furthest that is. A cycle is an error.
fn tops(
    terms: &[Term],
    parents: &[Option<usize>],
    first: usize,
) -> Result<Vec<Option<usize>>, wsd_corpus::Error> {
    let mut tops = vec![None; terms.len()];
    let mut is_visited = vec![false; terms.len()];
    for start in 0..terms.len() {
        let mut chain = Vec::new();
        let mut synset = first + start;
        while let Some(place) = synset.checked_sub(first) {
            if let Some(top) = tops[place] {
                synset = top;
                break;
            }
            if std::mem::replace(&mut is_visited[place], true) {
                return Err(terms[place].row.error("by kind_of, this term is a kind of itself"));
            }
            chain.push(place);
            let Some(parent) = parents[place] else { break };
            synset = parent;
        }
        chain.into_iter().for_each(|place| tops[place] = Some(synset));
    }
    Ok(tops)
}
