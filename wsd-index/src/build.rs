//! From a source to an index on disk.

use std::path::{Path, PathBuf};

use wsd_data::catalogue::{self, Download};

use crate::cache::Cache;
use crate::destination::Destination;
use crate::environment::variable;
use crate::lexicon::Lexicon;
use crate::obtain::Ways;
use crate::source::{self, carry_over};
use crate::{BuildOptions, Error, compile};

/// Compiles `source`, or WordNet 3.0 if there is none, into the file `output`.
///
/// A `source` that is no file may name a release to download: `oewn`, `oewn-core`, `wn31` or `wn30`.
///
/// `progress` is told each step as it starts. A build that fails or is killed leaves an earlier
/// `output` whole, and programs that have it open keep reading it.
///
/// # Errors
///
/// As for [`source::read`] and [`default_index`]; also if `output` is part of `source`, is some other
/// file than an index, or cannot be written.
pub fn build(
    source: Option<&Path>,
    output: &Path,
    options: &BuildOptions,
    progress: &dyn Fn(&str),
) -> Result<(), Error> {
    let destination = Destination::new(output)?;
    let inputs = source.map_or_else(|| Ways::from_environment().installed, |source| vec![source.to_owned()]);
    if inputs.iter().chain(options.files()).any(|input| source::includes(input, &destination.path())) {
        return Err(Error::OutputIsInput(output.to_owned()));
    }
    destination.check_replaceable()?;
    destination.write(&compile(&lexicon(source, options, progress)?, options, progress)?)
}

/// Like [`build`], but makes the result the default index, and returns its path.
///
/// An index of anything but plain WordNet 3.0 is the user's own. It replaces their earlier one, and is the default
/// of every version until [`reset_default`]. Building plain WordNet 3.0 includes that reset.
pub fn build_default(
    source: Option<&Path>,
    options: &BuildOptions,
    progress: &dyn Fn(&str),
) -> Result<PathBuf, Error> {
    let cache = Cache::from_environment()?;
    let compile = || compile(&lexicon(source, options, progress)?, options, progress);
    if names_wordnet_3_0(source) && *options == BuildOptions::default() {
        return cache.replace_standard(progress, compile);
    }
    let path = cache.replace_own(progress, compile)?;
    progress(
        "This is now the default index of all your programs, also after upgrades, until `wsd-index reset`. \
         WSD_INDEX overrides it, and -o FILE keeps an index apart",
    );
    Ok(path)
}

/// Makes the standard index the default again. The user's own gets another name, which `progress` is told.
///
/// # Errors
///
/// If the cache folder cannot be written.
pub fn reset_default(progress: &dyn Fn(&str)) -> Result<(), Error> {
    Cache::from_environment()?.reset(progress)
}

/// The index that the user chose in place of the default one: `argument`, else `WSD_INDEX`.
pub fn chosen_index(argument: Option<&Path>) -> Option<PathBuf> {
    argument.map(Path::to_owned).or_else(|| variable("WSD_INDEX"))
}

/// The path of the default index: the [user's own](build_default), else the standard one, which is compiled from
/// WordNet 3.0 if it is not there yet.
///
/// WordNet is an installed copy, else Debian's packages through `apt-get`, else the publisher's
/// archive; `WSD_OFFLINE=1` forbids the last two. Once the index exists, this only looks into its folder.
///
/// # Errors
///
/// If WordNet cannot be had, or the cache folder cannot be written.
pub fn default_index(progress: &dyn Fn(&str)) -> Result<PathBuf, Error> {
    Cache::from_environment()?.get(progress, || {
        progress("Compiling the default index; this happens once");
        let options = BuildOptions::default();
        compile(&lexicon(None, &options, progress)?, &options, progress)
    })
}

/// Where the default index is or would be: in `WSD_CACHE`, else in the user's cache folder.
pub fn default_index_path() -> Result<PathBuf, Error> {
    Ok(Cache::from_environment()?.locate())
}

/// The download that `source` names, unless a file has that name.
fn release_named(source: &Path) -> Option<&'static Download<'static>> {
    source.to_str().filter(|_| !source.exists()).and_then(catalogue::find)
}

fn names_wordnet_3_0(source: Option<&Path>) -> bool {
    source.is_none_or(|source| release_named(source) == Some(&catalogue::WORDNET_3_0.download))
}

fn lexicon(source: Option<&Path>, options: &BuildOptions, progress: &dyn Fn(&str)) -> Result<Lexicon, Error> {
    let reading = |path: &Path| progress(&format!("Reading {}", path.display()));
    let has_additions = !options.extensions.is_empty() || !options.terms.is_empty();
    let (mut lexicon, mut ids) = match &options.dictionary {
        Some(path) if source.is_some() || options.lexicon.is_some() || has_additions => {
            let problem = "a dictionary takes the place of a wordnet; give no source, extension or terms";
            return Err(Error::in_source(path, problem));
        }
        Some(path) => {
            reading(path);
            source::read_dictionary(path).map(|(lexicon, ids)| (lexicon, Some(ids)))?
        }
        None => (wordnet(source, options, progress)?, None),
    };
    if ids.is_none() && (!options.edges.is_empty() || options.lemmas.is_some()) {
        ids = Some(source::Ids::of_wordnet(&lexicon)?);
    }
    if let Some(mut ids) = ids {
        for path in &options.edges {
            reading(path);
            source::add_edges(&mut lexicon, &mut ids, path)?;
        }
        if let Some(path) = &options.lemmas {
            reading(path);
            lexicon = source::translate(lexicon, &ids, path)?;
        }
    }
    lexicon.name_wordless_synsets();
    lexicon.notes.iter().for_each(|note| progress(note));
    Ok(lexicon)
}

fn wordnet(source: Option<&Path>, options: &BuildOptions, progress: &dyn Fn(&str)) -> Result<Lexicon, Error> {
    let ways = Ways::from_environment();
    let release = source.and_then(release_named);
    if options.lexicon.is_some() && (source.is_none() || release.is_some()) {
        let problem = "a release has one lexicon; leave out --lexicon, or give a WN-LMF file";
        return Err(Error::in_source(source.unwrap_or("wn30".as_ref()), problem));
    }
    let mut lexicon = match (source, release) {
        (None, _) => ways.obtain(progress)?,
        (_, Some(release)) if *release == catalogue::WORDNET_3_0.download => ways.obtain(progress)?,
        (_, Some(release)) => ways.download(release, progress)?,
        (Some(source), None) => {
            progress(&format!("Reading {}", source.display()));
            source::read_lexicon(source, options.lexicon.as_deref())?
        }
    };
    if carry_over::is_needed(&lexicon) {
        progress("The source has no sense counts, so they are taken from WordNet 3.0");
        carry_over::apply(&mut lexicon, &ways.obtain(progress)?);
    }
    for extension in &options.extensions {
        progress(&format!("Reading {}", extension.display()));
        source::extend(&mut lexicon, extension)?;
    }
    for terms in &options.terms {
        progress(&format!("Reading {}", terms.display()));
        source::add_terms(&mut lexicon, terms)?;
    }
    Ok(lexicon)
}
