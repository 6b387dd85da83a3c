//! The sections of an open index.

mod language;

use std::sync::OnceLock;

use fst::raw::Fst;

use crate::Fault;
use crate::format::{self, Container};

/// Checked views of every section. Public for the compiler and the trainers; not a stable interface.
#[allow(missing_docs)]
pub struct Index<'a> {
    pub container: Container<'a>,
    pub words: &'a format::ArchivedWords,
    pub plain: Option<&'a format::ArchivedPlainSpellings>,
    pub senses: &'a format::ArchivedSenses,
    pub synsets: &'a format::ArchivedSynsets,
    pub synonyms: &'a format::ArchivedSynonyms,
    pub interlingual: Option<&'a format::ArchivedInterlingual>,
    pub relations: &'a format::ArchivedRelations,
    pub taxonomy: Option<&'a format::ArchivedTaxonomy>,
    pub graph: &'a format::ArchivedGraph,
    pub edge_weights: Option<&'a format::ArchivedEdgeWeights>,
    pub language: Option<&'a format::ArchivedLanguage>,
    pub glosses: &'a format::ArchivedGlosses,
    pub front_end: Option<&'a format::ArchivedFrontEnd>,
    pub walks: Option<&'a format::ArchivedWalks>,
    pub hybrid: Option<&'a format::ArchivedHybrid>,
    fst_check: OnceLock<Result<(), Fault>>,
}

impl<'a> Index<'a> {
    /// Finds and checks the sections, in time that does not grow with their size.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Fault> {
        let container = Container::open(bytes)?;
        let front_end = container.optional::<format::FrontEnd>()?;
        if front_end.is_some_and(|models| {
            [&models.tagger, &models.phrases].iter().any(|model| model.features != crate::text::FEATURES)
        }) {
            return Err(Fault::Model("part-of-speech"));
        }
        let hybrid = container.optional::<format::Hybrid>()?;
        if hybrid.is_some_and(|model| model.features != crate::method::hybrid::FEATURES) {
            return Err(Fault::Model("hybrid"));
        }
        Ok(Self {
            container,
            words: container.required::<format::Words>()?,
            plain: container.optional::<format::PlainSpellings>()?,
            senses: container.required::<format::Senses>()?,
            synsets: container.required::<format::Synsets>()?,
            synonyms: container.required::<format::Synonyms>()?,
            interlingual: container.optional::<format::Interlingual>()?,
            relations: container.required::<format::Relations>()?,
            taxonomy: container.optional::<format::Taxonomy>()?,
            graph: container.required::<format::Graph>()?,
            edge_weights: container.optional::<format::EdgeWeights>()?,
            language: container.optional::<format::Language>()?,
            glosses: container.required::<format::Glosses>()?,
            front_end,
            walks: container.optional::<format::Walks>()?,
            hybrid,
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
