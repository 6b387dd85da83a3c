//! WN-LMF 1.0 to 1.4, the Global WordNet Association's XML.
//!
//! `stream` turns a file into elements, `part` collects each lexicon or extension with its ids
//! unresolved, and `merge` adds one of those to a [`Lexicon`].

mod base;
mod inverses;
mod merge;
mod names;
mod package;
mod part;
mod stream;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use self::package::Document;
use self::part::Part;
use super::files::{Packing, check_stated_size, decoded, file_name, quoted, sha256_of_file};
use super::princeton::tables;
use crate::Error;
use crate::lexicon::Lexicon;

pub(super) use self::package::is_package;
pub(super) use self::stream::is_lmf;

/// Reads the lexicon that has the id `wanted`, or the file's first, with the file's extensions of it.
///
/// `None` if `source` is an archive without WN-LMF.
pub(super) fn read(source: &Path, wanted: Option<&str>) -> Result<Option<Lexicon>, Error> {
    let Some(Document { path, mut parts }) = document(source, wanted)? else { return Ok(None) };
    let path = &path;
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
    let required = base.requires.clone();
    merge::add(&mut lexicon, base, path)?;
    for part in parts {
        if part.extends.as_ref().is_some_and(|base| lexicon.editions.iter().any(|(id, _)| id == base)) {
            merge::add(&mut lexicon, part, path)?;
        } else {
            lexicon.notes.push(left_out(&part));
        }
    }
    if let Some(required) = required
        && lexicon.synsets.iter().all(|synset| synset.pointers.is_empty())
    {
        lexicon.notes.push(format!(
            "It leaves its relations to {}, so it serves only for look-ups; to disambiguate, give its tab file to --lemmas",
            quoted(&required)
        ));
    }
    record_file(&mut lexicon, source)?;
    Ok(Some(lexicon))
}

/// Adds the extensions in a file to a lexicon from any source.
///
/// # Errors
///
/// If the file is malformed, holds no extension, or refers to something that the lexicon lacks.
pub fn extend(lexicon: &mut Lexicon, path: &Path) -> Result<(), Error> {
    let has_extension = |document: &Document| document.parts.iter().any(|part| part.extends.is_some());
    let Some(document) = document(path, None)?.filter(has_extension) else {
        let problem = "there is no <LexiconExtension> with an <Extends>; give a WN-LMF extension";
        return Err(Error::in_source(path, problem));
    };
    for part in document.parts {
        match part.extends {
            Some(_) => merge::add(lexicon, part, &document.path)?,
            None => lexicon.notes.push(left_out(&part)),
        }
    }
    record_file(lexicon, path)
}

/// A plain or compressed file itself, or the one in an archive.
fn document(path: &Path, wanted: Option<&str>) -> Result<Option<Document>, Error> {
    if is_package(path) {
        return package::read(path, wanted);
    }
    let file = BufReader::new(File::open(path).map_err(Error::reading(path))?);
    check_stated_size(path)?;
    let parts = part::parse(path, decoded(Packing::of(path).unpack(file)))?;
    Ok(Some(Document { path: path.to_owned(), parts }))
}

fn record_file(lexicon: &mut Lexicon, path: &Path) -> Result<(), Error> {
    lexicon.files.push((file_name(path), sha256_of_file(path).map_err(Error::reading(path))?));
    Ok(())
}

fn left_out(part: &Part) -> String {
    match &part.extends {
        Some(base) => format!("Left out {:?}, which extends another lexicon, {base:?}", part.id),
        None => format!("Left out the lexicon {:?}; as the source, --lexicon chooses it", part.id),
    }
}
