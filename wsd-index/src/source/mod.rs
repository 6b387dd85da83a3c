//! Readers that turn a wordnet's files into a [`Lexicon`].

// `files` unpacks and decodes, `princeton` and `lmf` read a wordnet, and `carry_over` and `listings` change it.

pub(crate) mod carry_over;
mod files;
mod frequencies;
mod listings;
mod lmf;
mod princeton;

use std::fs;
use std::path::Path;

pub use files::UNPACKED_LIMIT;
pub(crate) use files::sha256;
pub(crate) use frequencies::Frequencies;
pub use frequencies::{Count, parse_counts, read_counts};
pub(crate) use listings::{Ids, add_edges, add_terms, read_dictionary, translate};
pub use lmf::extend;

use crate::Error;
use crate::lexicon::Lexicon;

/// Reads Princeton database files from a folder, its `dict` folder, or a `.zip`, `.tar.gz` or `.tar.xz`;
/// or the first lexicon of a WN-LMF `.xml`, `.xml.gz` or `.xml.xz`, or of the one such file in a tar archive.
///
/// Archives are streamed and nothing is written. Time and memory are linear in the size of the files.
///
/// # Errors
///
/// If a file is missing or unreadable, the files exceed [`UNPACKED_LIMIT`], a line is malformed, or a
/// pointer leads nowhere.
pub fn read(path: impl AsRef<Path>) -> Result<Lexicon, Error> {
    read_lexicon(path.as_ref(), None)
}

/// Like [`read`], with the id of the lexicon to take from a WN-LMF file or archive that has several.
pub fn read_lexicon(path: &Path, id: Option<&str>) -> Result<Lexicon, Error> {
    if !lmf::is_lmf(path)
        && id.is_none()
        && let Some(bundle) = files::Bundle::load(path, &princeton::FILES)?
    {
        return princeton::read(&bundle);
    }
    let lexicon = if lmf::is_lmf(path) || lmf::is_package(path) { lmf::read(path, id)? } else { None };
    let problem = match id {
        Some(_) => "only WN-LMF has lexicons to choose from; leave out --lexicon",
        None => "there is no data.noun; give database files, a WN-LMF file, or a tar archive of either",
    };
    lexicon.ok_or_else(|| Error::in_source(path, problem))
}

/// Whether [`read`] would take `file`, a canonical path, as part of `source`.
pub(crate) fn includes(source: &Path, file: &Path) -> bool {
    let listings = [source.to_owned(), source.join("dict")].into_iter().flat_map(fs::read_dir);
    let members = listings
        .flatten()
        .flatten()
        .filter(|entry| princeton::FILES.iter().any(|name| entry.file_name().eq_ignore_ascii_case(name)));
    let mut inputs = members.map(|entry| entry.path()).chain([source.to_owned()]);
    inputs.any(|input| input.canonicalize().is_ok_and(|input| input == file))
}
