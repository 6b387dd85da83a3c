//! From a source to an index on disk.

use std::path::{Path, PathBuf};

use crate::cache::{Cache, Existing};
use crate::destination::Destination;
use crate::lexicon::Lexicon;
use crate::obtain::{Ways, variable};
use crate::{BuildOptions, Error, compile, output_fingerprint, source};

/// Compiles `source`, or WordNet 3.0 if there is none, into the file `output`.
///
/// `progress` is told each step as it starts. A build that fails or is killed leaves an earlier
/// `output` whole, and programs that have it open keep reading it.
///
/// # Errors
///
/// As for [`source::read`] and [`default_index`]; also if `output` is part of `source`, is some other file than an index, or cannot be
/// written.
pub fn build(
    source: Option<&Path>,
    output: &Path,
    options: &BuildOptions,
    progress: &dyn Fn(&str),
) -> Result<(), Error> {
    let destination = Destination::new(output)?;
    let inputs = source.map_or_else(|| Ways::from_environment().installed, |source| vec![source.to_owned()]);
    if inputs.iter().any(|input| source::includes(input, &destination.path())) {
        return Err(Error::OutputIsInput(output.to_owned()));
    }
    destination.check_replaceable()?;
    destination.write(&compile(&lexicon(source, progress)?, options, progress)?)
}

/// Like [`build`], but replaces the default index, and returns its path.
pub fn build_default(
    source: Option<&Path>,
    options: &BuildOptions,
    progress: &dyn Fn(&str),
) -> Result<PathBuf, Error> {
    cache()?.fill(Existing::Replace, progress, || compile(&lexicon(source, progress)?, options, progress))
}

/// The index that the user chose in place of the default one: `argument`, else `WSD_INDEX`.
pub fn chosen_index(argument: Option<&Path>) -> Option<PathBuf> {
    argument.map(Path::to_owned).or_else(|| variable("WSD_INDEX"))
}

/// The path of the default index, which is compiled from WordNet 3.0 if it is not there yet.
///
/// WordNet is an installed copy, else Debian's packages through `apt-get`, else the publisher's
/// archive; `WSD_OFFLINE=1` forbids the last two. Once the index exists, this costs one `stat`.
///
/// # Errors
///
/// If WordNet cannot be had, or the cache folder cannot be written.
pub fn default_index(progress: &dyn Fn(&str)) -> Result<PathBuf, Error> {
    cache()?.fill(Existing::Keep, progress, || {
        progress("Compiling the default index; this happens once");
        compile(&lexicon(None, progress)?, &BuildOptions::default(), progress)
    })
}

/// Where the default index is or would be: in `WSD_CACHE`, else in the user's cache folder.
pub fn default_index_path() -> Result<PathBuf, Error> {
    Ok(cache()?.index())
}

fn cache() -> Result<Cache, Error> {
    Cache::from_environment(output_fingerprint())
}

fn lexicon(source: Option<&Path>, progress: &dyn Fn(&str)) -> Result<Lexicon, Error> {
    let Some(source) = source else { return Ways::from_environment().obtain(progress) };
    progress(&format!("Reading {}", source.display()));
    source::read(source)
}
