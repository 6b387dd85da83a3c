//! From a lexicon in memory to the bytes of an index.

mod blend;
mod graph;
pub mod hybrid;
mod manifest;
pub mod parallel;
mod plain;
mod synsets;
mod taxonomy;
mod terms;
mod walks;
mod words;

use std::path::PathBuf;

use wsd_query::format::{self, Writer};
use wsd_query::index::Index;
use xxhash_rust::xxh3::xxh3_64;

use crate::Error;
use crate::lexicon::Lexicon;
use crate::models::{self, FrontEndModel};
use crate::source::Frequencies;

/// What goes into an index besides its source.
#[derive(Debug, Clone, Default)]
pub struct BuildOptions {
    /// Leaves the trained models out, as their trainers need. Words then take their commonest part of speech.
    pub without_models: bool,
    /// Leaves out what only `walk` and `hybrid` need, which is most of the index and of the time to build it.
    pub small: bool,
    /// A file of counts in Pedersen's form, plain or gzipped, to use in place of the source's own.
    pub information_content: Option<PathBuf>,
    /// The id of the lexicon to take from a WN-LMF source that has several.
    pub lexicon: Option<String>,
    /// WN-LMF extensions to add to the source, in order.
    pub extensions: Vec<PathBuf>,
}

impl BuildOptions {
    /// The files that a build reads besides its source.
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.information_content.iter().chain(&self.extensions)
    }
}

/// Changes whenever the compiler's output or a model does.
pub fn output_fingerprint() -> u64 {
    xxh3_64(&[env!("WSD_SOURCE_HASH").as_bytes(), wsd_data::MODELS_HASH.as_bytes()].concat())
}

/// Compiles a lexicon. The same input gives the same bytes.
///
/// `progress` hears the name of each stage as it starts.
pub fn compile(lexicon: &Lexicon, options: &BuildOptions, progress: &dyn Fn(&str)) -> Result<Vec<u8>, Error> {
    let frequencies =
        options.information_content.as_deref().map(|path| Frequencies::read(path, lexicon)).transpose()?;
    progress("Compiling the dictionary");
    let (graph, order) = graph::build(lexicon);
    let dictionary = words::build(lexicon, &order)?;

    let mut writer = Writer::default();
    writer.add_bytes(format::MANIFEST, manifest::text(lexicon, options, frequencies.as_ref()).as_bytes());
    writer.add(&dictionary.words);
    writer.add_bytes(format::LEMMA_FST, &dictionary.fst);
    writer.add(&dictionary.senses);
    writer.add(&synsets::synsets(lexicon, &order, dictionary.members)?);
    writer.add(&taxonomy::build(lexicon, &order, frequencies.as_ref())?);
    writer.add(&synsets::relations(lexicon, &order));
    writer.add(&graph);
    synsets::interlingual(lexicon, &order).inspect(|section| writer.add(section));
    writer.add(&terms::build(lexicon, &order));
    let index = Index::open(writer.bytes())?;
    writer.add(&plain::build(&index));
    if !options.without_models {
        writer.add(&models::decode::<FrontEndModel>(wsd_data::FRONT_END_MODEL)?.section());
    }
    if !options.small {
        let index = Index::open(writer.bytes())?;
        let walks = walks::build(&index, &blend::Blends::new(&index), progress)?;
        progress("Fitting the trained model");
        let hybrid = (!options.without_models).then(|| fit_hybrid(&index)).transpose()?;
        writer.add(&walks);
        hybrid.inspect(|section| writer.add(section));
    }
    Ok(writer.into_bytes())
}

fn fit_hybrid(index: &Index) -> Result<format::Hybrid, Error> {
    let groundwork = hybrid::Groundwork::new(index, &models::decode(wsd_data::GLOSS_VECTORS)?);
    Ok(groundwork.section(&models::decode(wsd_data::HYBRID_MODEL)?, |sense| sense.count()))
}
