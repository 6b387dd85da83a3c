//! The sections of an open index.

mod language;
mod model;

use std::sync::OnceLock;

use fst::raw::Fst;

pub use self::model::Model;
use crate::Fault;
use crate::format::{self, Container};

/// Checked views of every section. Each field is the section of that name in [`format`](crate::raw::format).
#[allow(missing_docs)]
pub struct Index<'a> {
    pub container: Container<'a>,
    pub words: &'a format::ArchivedWords,
    pub plain: Option<&'a format::ArchivedPlainSpellings>,
    pub senses: &'a format::ArchivedSenses,
    pub positions: Option<&'a format::ArchivedPositions>,
    pub synsets: &'a format::ArchivedSynsets,
    pub synonyms: &'a format::ArchivedSynonyms,
    pub interlingual: Option<&'a format::ArchivedInterlingual>,
    pub relations: &'a format::ArchivedRelations,
    pub taxonomy: Option<&'a format::ArchivedTaxonomy>,
    pub graph: &'a format::ArchivedGraph,
    pub edge_weights: Option<&'a format::ArchivedEdgeWeights>,
    pub language: Option<&'a format::ArchivedLanguage>,
    pub glosses: &'a format::ArchivedGlosses,
    pub front_end: Model<'a, format::ArchivedFrontEnd>,
    pub walks: Model<'a, format::ArchivedWalks>,
    pub hybrid: Model<'a, format::ArchivedHybrid>,
    pub encoder: Model<'a, format::ArchivedEncoder>,
    pub examples: Option<&'a format::ArchivedExamples>,
    /// Tells this index from others.
    pub(crate) identity: u64,
    fst_check: OnceLock<Result<(), Fault>>,
}

impl<'a> Index<'a> {
    /// Finds and checks the sections, in time that does not grow with their size.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let container = Container::open(bytes)?;
        Ok(Self {
            container,
            words: container.required::<format::Words>()?,
            plain: container.optional::<format::PlainSpellings>()?,
            senses: container.required::<format::Senses>()?,
            positions: container.optional::<format::Positions>()?,
            synsets: container.required::<format::Synsets>()?,
            synonyms: container.required::<format::Synonyms>()?,
            interlingual: container.optional::<format::Interlingual>()?,
            relations: container.required::<format::Relations>()?,
            taxonomy: container.optional::<format::Taxonomy>()?,
            graph: container.required::<format::Graph>()?,
            edge_weights: container.optional::<format::EdgeWeights>()?,
            language: container.optional::<format::Language>()?,
            glosses: container.required::<format::Glosses>()?,
            front_end: Model::new(
                container.optional::<format::FrontEnd>(),
                "part-of-speech",
                "the tagger",
                |models| {
                    [&models.tagger, &models.phrases]
                        .iter()
                        .all(|model| model.features == format::FrontEnd::FEATURES)
                },
            ),
            walks: Model::new(container.optional::<format::Walks>(), "walk", "what `walk` needs", |_| true),
            hybrid: Model::new(
                container.optional::<format::Hybrid>(),
                "hybrid",
                "what `hybrid` needs",
                |model| model.features == format::Hybrid::FEATURES,
            ),
            encoder: Model::new(
                container.optional::<format::Encoder>(),
                "neural",
                "what `neural` needs",
                |model| model.features == format::Encoder::FEATURES,
            ),
            examples: container.optional::<format::Examples>()?,
            identity: container.identity(),
            fst_check: OnceLock::new(),
        })
    }

    /// The FST of lemmas. Its hash is checked on first use, because `fst` panics on damaged bytes.
    pub fn lemma_fst(&self) -> Result<Fst<&'a [u8]>, Fault> {
        let entry = self.container.entry(format::LEMMA_FST)?;
        self.fst_check.get_or_init(|| entry.verify()).clone()?;
        Fst::new(entry.bytes).map_err(|_| Fault::Damaged("lemma table".into()))
    }
}
