//! WN-LMF 1.0 to 1.4, the Global WordNet Association's XML.
//!
//! `stream` turns a file into elements, `part` collects each lexicon or extension with its ids
//! unresolved, and `merge` adds one of those to a [`Lexicon`].

mod base;
mod inverses;
mod merge;
mod names;
mod part;
mod stream;

use std::path::Path;

use self::part::Part;
use super::files::file_name;
use super::princeton::tables;
use crate::Error;
use crate::lexicon::Lexicon;

pub(super) use self::stream::is_lmf;

/// Reads the lexicon that has the id `wanted`, or the file's first, with the file's extensions of it.
pub(super) fn read(path: &Path, wanted: Option<&str>) -> Result<Lexicon, Error> {
    let (mut parts, digest) = part::read_all(path)?;
    let is_wanted = |part: &Part| part.extends.is_none() && wanted.is_none_or(|id| id == part.id);
    let Some(place) = parts.iter().position(is_wanted) else {
        let ids = Vec::from_iter(parts.iter().filter(|part| part.extends.is_none()).map(|part| &part.id));
        let problem = match wanted {
            _ if parts.is_empty() => "there is no <Lexicon>; give a WN-LMF file".to_owned(),
            Some(id) if !ids.is_empty() => format!("there is no lexicon {id:?}; choose from {ids:?}"),
            _ => "it only extends another wordnet; give that as the source, and this with --extension".into(),
        };
        return Err(Error::in_source(path, problem));
    };
    let base = parts.remove(place);
    let mut lexicon = Lexicon {
        name: base.name.clone(),
        language: base.language.clone(),
        // Princeton's tables come first, so that a wordnet's types and frames keep their usual order.
        relation_types: tables::RELATIONS.map(|(_, name)| name.to_owned()).into(),
        frames: tables::FRAMES.map(str::to_owned).into(),
        ..Lexicon::default()
    };
    merge::add(&mut lexicon, base, path)?;
    for part in parts {
        if part.extends.as_ref().is_some_and(|base| lexicon.editions.iter().any(|(id, _)| id == base)) {
            merge::add(&mut lexicon, part, path)?;
        } else {
            lexicon.notes.push(left_out(&part));
        }
    }
    lexicon.files.push((file_name(path), digest));
    Ok(lexicon)
}

/// Adds the extensions in a file to a lexicon from any source.
///
/// # Errors
///
/// If the file is malformed, holds no extension, or refers to something that the lexicon lacks.
pub fn extend(lexicon: &mut Lexicon, path: &Path) -> Result<(), Error> {
    let (parts, digest) = part::read_all(path)?;
    if parts.iter().all(|part| part.extends.is_none()) {
        let problem = "there is no <LexiconExtension> with an <Extends>; give a WN-LMF extension";
        return Err(Error::in_source(path, problem));
    }
    for part in parts {
        match part.extends {
            Some(_) => merge::add(lexicon, part, path)?,
            None => lexicon.notes.push(left_out(&part)),
        }
    }
    lexicon.files.push((file_name(path), digest));
    Ok(())
}

fn left_out(part: &Part) -> String {
    match &part.extends {
        Some(base) => format!("Left out {:?}, which extends another lexicon, {base:?}", part.id),
        None => format!("Left out the lexicon {:?}; as the source, --lexicon chooses it", part.id),
    }
}
