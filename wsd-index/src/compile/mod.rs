//! From a lexicon in memory to the bytes of an index.

pub(crate) mod blend;
mod edge_weights;
mod encoder;
mod examples;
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

use wsd_query::raw::Index;
use wsd_query::raw::format::{self, Writer};

use self::blend::Blends;
use crate::Error;
use crate::lexicon::Lexicon;
use crate::models::{self, FrontEndModel};
use crate::source::Frequencies;

/// What goes into an index besides its source.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct BuildOptions {
    /// Leaves the trained models out, as their trainers need. Words then take their commonest part of speech.
    pub without_models: bool,
    /// Leaves out what only `walk`, `hybrid` and `neural` need, which is most of the index and of the time to build it.
    pub small: bool,
    /// A file of counts in Pedersen's form, plain or gzipped, to use in place of the source's own.
    pub information_content: Option<PathBuf>,
    /// The id of the lexicon to take from a WN-LMF source that has several.
    pub lexicon: Option<String>,
    /// WN-LMF extensions to add to the source, in order.
    pub extensions: Vec<PathBuf>,
    /// Tables of the user's own words and senses to add after those, in order.
    pub terms: Vec<PathBuf>,
    /// Files of [examples](wsd_query::Example) for `neural` to learn from.
    pub examples: Vec<PathBuf>,
    /// Files of edges to add: in UKB's format, or two ids and an optional weight a line.
    pub edges: Vec<PathBuf>,
    /// A UKB dictionary, which with `edges` takes the place of a source.
    pub dictionary: Option<PathBuf>,
    /// An Open Multilingual Wordnet tab file, whose words take the place of the source's.
    pub lemmas: Option<PathBuf>,
}

impl BuildOptions {
    /// The models are English.
    fn has_models(&self, lexicon: &Lexicon) -> bool {
        !self.without_models && lexicon.is_english()
    }

    /// The files that a build reads besides its source.
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.information_content
            .iter()
            .chain(&self.extensions)
            .chain(&self.terms)
            .chain(&self.examples)
            .chain(&self.edges)
            .chain(&self.dictionary)
            .chain(&self.lemmas)
    }
}

/// Compiles a lexicon. The same input gives the same bytes.
///
/// `progress` hears the name of each stage as it starts.
pub fn compile(lexicon: &Lexicon, options: &BuildOptions, progress: &dyn Fn(&str)) -> Result<Vec<u8>, Error> {
    let frequencies =
        options.information_content.as_deref().map(|path| Frequencies::read(path, lexicon)).transpose()?;
    let is_trained = !options.small && options.has_models(lexicon) && lexicon.original.is_none();
    if let Some(path) = options.examples.first().filter(|_| !is_trained) {
        return Err(Error::in_source(
            path,
            "only neural uses examples, and it needs a full index of English",
        ));
    }
    let examples = examples::load(&options.examples)?;
    progress("Compiling the dictionary");
    let mut writer = dictionary(lexicon, options, frequencies.as_ref())?;
    if !options.small {
        let index = Index::open(writer.bytes())?;
        let blends = Blends::new(&index);
        let gloss_edges = match &lexicon.original {
            Some(original) => {
                let writer = dictionary(original, options, None)?;
                let index = Index::open(writer.bytes())?;
                walks::gloss_edges(&index, &Blends::new(&index), progress)?
            }
            None => walks::gloss_edges(&index, &blends, progress)?,
        };
        let walks = walks::build(&index, &blends, gloss_edges, progress)?;
        let trained = is_trained.then(|| {
            progress("Fitting the trained models");
            Ok::<_, Error>((hybrid::build(&index, &blends)?, encoder::build(&index)?))
        });
        let trained = trained.transpose()?;
        writer.add(&walks);
        if let Some((hybrid, encoder)) = trained {
            writer.add(&hybrid);
            writer.add(&encoder);
        }
    }
    if is_trained && !(lexicon.terms.is_empty() && examples.is_empty()) {
        progress("Learning from the terms and examples");
        let section = examples::build(writer.bytes(), &lexicon.terms, &examples)?;
        writer.add(&section);
    }
    Ok(writer.into_bytes())
}

/// Every section but those of `walk`, `hybrid` and `neural`.
fn dictionary(
    lexicon: &Lexicon,
    options: &BuildOptions,
    frequencies: Option<&Frequencies>,
) -> Result<Writer, Error> {
    // A translation's own counts are estimates, and its glosses are few.
    let original = lexicon.original.as_deref().unwrap_or(lexicon);
    let (graph, order) = graph::build(lexicon);
    let dictionary = words::build(lexicon, &order)?;

    let mut writer = Writer::default();
    writer.add_bytes(format::MANIFEST, manifest::text(lexicon, options, frequencies).as_bytes());
    writer.add(&dictionary.words);
    writer.add_bytes(format::LEMMA_FST, &dictionary.fst);
    writer.add(&dictionary.senses);
    dictionary.positions.inspect(|section| writer.add(section));
    writer.add(&synsets::synsets(lexicon, &order, dictionary.members)?);
    writer.add(&taxonomy::build(original, &order, frequencies)?);
    writer.add(&synsets::relations(lexicon, &order));
    writer.add(&synsets::synonyms(lexicon, &order));
    writer.add(&graph);
    edge_weights::build(original, &order, &graph).inspect(|section| writer.add(section));
    if !lexicon.is_english() {
        let tag = lexicon.language.clone().into_bytes();
        writer.add(&format::Language { tag, without_pos: lexicon.without_pos });
    }
    synsets::interlingual(lexicon, &order).inspect(|section| writer.add(section));
    writer.add(&terms::build(original, &order));
    let index = Index::open(writer.bytes())?;
    writer.add(&plain::build(&index));
    if options.has_models(lexicon) {
        writer.add(&models::decode::<FrontEndModel>(wsd_data::FRONT_END_MODEL)?.section());
    }
    Ok(writer)
}
