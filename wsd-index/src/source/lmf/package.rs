//! WN-LMF inside a tar archive, as the Open Multilingual Wordnet and most others publish it.
//!
//! Beside its licence and citation, an archive has one wordnet's file, or those of a whole collection.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use super::part::{self, Part};
use super::stream::is_lmf;
use crate::Error;
use crate::source::files::{Packing, UNPACKED_LIMIT, decoded, entry_path};

/// A collection is read one file at a time, so it may hold more than a single source.
const COLLECTION_LIMIT: u64 = 4 * UNPACKED_LIMIT;
/// How far into a file its root element must start.
const OPENING_BYTES: u64 = 4096;

/// The parts of one WN-LMF file, and its name for errors.
pub struct Document {
    pub path: PathBuf,
    pub parts: Vec<Part>,
}

pub fn is_package(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    [".tar.gz", ".tar.xz", ".tgz", ".txz"].iter().any(|ending| name.ends_with(ending)) && !path.is_dir()
}

/// The file that has the lexicon `wanted`, or else the only one. `None` if there is no WN-LMF at all.
pub fn read(path: &Path, wanted: Option<&str>) -> Result<Option<Document>, Error> {
    let failure = Error::reading(path);
    let file = BufReader::new(File::open(path).map_err(&failure)?);
    let mut archive = tar::Archive::new(Packing::of(path).unpack(file).take(COLLECTION_LIMIT));
    let mut chosen = None;
    let mut ids = Vec::new();
    let mut file_count = 0;
    for entry in archive.entries().map_err(&failure)? {
        let entry = entry.map_err(&failure)?;
        let member = entry_path(path, &entry.path_bytes());
        if (wanted.is_some() && chosen.is_some())
            || !is_lmf(&member)
            || Packing::of(&member) != Packing::Plain
        {
            continue;
        }
        let Some(text) = if_lmf(decoded(entry)).map_err(&failure)? else { continue };
        let parts = part::parse(&member, text)?;
        file_count += 1;
        ids.extend(parts.iter().filter(|part| part.extends.is_none()).map(|part| part.id.clone()));
        if chosen.is_none() && wanted.is_none_or(|id| parts.iter().any(|part| part.id == id)) {
            chosen = Some(Document { path: member, parts });
        }
    }
    // The compressed stream's checksum comes after the last entry.
    let mut rest = archive.into_inner();
    io::copy(&mut rest, &mut io::sink()).map_err(&failure)?;
    ids.sort();
    let problem = match wanted {
        _ if rest.limit() == 0 => {
            format!("more than {} MiB when unpacked; give one file of it", COLLECTION_LIMIT >> 20)
        }
        Some(id) if chosen.is_none() && file_count > 0 => {
            format!("there is no lexicon {id:?}; choose from {ids:?}")
        }
        None if file_count > 1 => {
            format!("it holds several WN-LMF files; with --lexicon, choose from {ids:?}")
        }
        _ => return Ok(chosen),
    };
    Err(Error::in_source(path, problem))
}

/// The whole of `text`, unless it is other XML, or the shadow file that macOS packs beside each real one.
fn if_lmf(mut text: impl Read) -> io::Result<Option<impl Read>> {
    const ROOT: &str = "<LexicalResource";
    let mut opening = Vec::new();
    text.by_ref().take(OPENING_BYTES).read_to_end(&mut opening)?;
    let has_root = String::from_utf8_lossy(&opening).contains(ROOT);
    Ok(has_root.then(|| io::Cursor::new(opening).chain(text)))
}
