//! The `hybrid` section: the trained model, fitted to this index by sense key.

use rustc_hash::FxHashMap;
use wsd_query::raw::Index;
use wsd_query::raw::format::{Attestation, Classes, Hybrid, Profile, Vectors};
use wsd_query::raw::lexicon::{SenseId, SynsetId};
use wsd_query::raw::method::REACHES;
use wsd_query::{Sense, Synset};

use super::blend::{Blends, add_scaled, normalise, quantise};
use crate::Error;
use crate::models::{self, DIMENSIONS, GlossVectors, HybridModel, MeanContexts, hash};

/// How much all of a synset's neighbours together add to its gloss's vector.
const NEIGHBOUR_GLOSSES: f32 = 0.8;
/// In a mean context, how many documents the synset's own gloss is worth, and its neighbours' contexts.
const OWN_GLOSS: f32 = 1.0;
const NEIGHBOUR_CONTEXTS: f32 = 1.0;
/// How many steps below the top a noun's high ancestor is. A verb's is the top.
const ANCESTOR_DEPTH: usize = 5;

pub(super) fn build(index: &Index, blends: &Blends) -> Result<Hybrid, Error> {
    let groundwork = Groundwork::with_blends(index, blends)?;
    Ok(groundwork.section(&models::decode(wsd_data::HYBRID_MODEL)?, |sense| sense.count()))
}

/// What does not depend on the tagged text. The trainer makes many sections from one of these.
pub struct Groundwork<'a> {
    index: &'a Index<'a>,
    synsets_by_key: FxHashMap<u32, usize>,
    glosses: Vectors,
    profiles: Vec<Profile>,
    /// The synsets that can be one of several candidates, in the order of their mean contexts.
    contested: Vec<usize>,
}

impl<'a> Groundwork<'a> {
    /// Places the gloss vectors and works out each sense's classes.
    pub fn new(index: &'a Index<'a>) -> Result<Self, Error> {
        Self::with_blends(index, &Blends::new(index))
    }

    fn with_blends(index: &'a Index<'a>, blends: &Blends) -> Result<Self, Error> {
        let vectors: GlossVectors = models::decode(wsd_data::GLOSS_VECTORS)?;
        let senses = || (0..index.senses.synsets.len() as u32).map(|sense| index.sense(SenseId(sense)));
        let synsets_by_key: FxHashMap<_, _> =
            senses().map(|sense| (hash(sense.key()), sense.synset().handle().0 as usize)).collect();

        let mut own = vec![0.0; index.synset_count() * DIMENSIONS];
        for (key, code) in &vectors.0 {
            if let Some(&synset) = synsets_by_key.get(key) {
                own[synset * DIMENSIONS..][..DIMENSIONS].copy_from_slice(&code.decode());
            }
        }
        // This also gives a vector to a synset that the model lacks.
        let smoothed = (0..index.synset_count()).flat_map(|synset| {
            let mut sum =
                neighbours_sum(index, synset, NEIGHBOUR_GLOSSES, |other| Some(&own[other * DIMENSIONS..]));
            add_scaled(&mut sum, &own[synset * DIMENSIONS..], 1.0);
            sum
        });
        let glosses = blends.vectors(DIMENSIONS, smoothed.collect());

        let is_contested = |sense: Sense| index.senses_of(index.word_of(sense.handle())).len() > 1;
        let contested: Vec<usize> = (0..index.synset_count())
            .filter(|&synset| index.synset(SynsetId(synset as u32)).senses().any(is_contested))
            .collect();
        let profiles = senses().map(|sense| {
            let place = contested.partition_point(|&other| other < sense.synset().handle().0 as usize);
            Profile {
                classes: classes(sense),
                lemma: hash(sense.lemma()),
                first_mean: (place * REACHES.len()) as u32,
            }
        });
        Ok(Self { index, synsets_by_key, glosses, profiles: profiles.collect(), contested })
    }

    /// The section for a model. `count` gives each sense's count, so that a trainer can hold documents out.
    pub fn section(&self, model: &HybridModel, count: impl Fn(Sense) -> u32) -> Hybrid {
        let mut seen: Vec<Option<&MeanContexts>> = vec![None; self.index.synset_count()];
        for contexts in &model.means {
            if let Some(&synset) = self.synsets_by_key.get(&contexts.key) {
                seen[synset] = Some(contexts);
            }
        }
        let attestations = (0..self.profiles.len() as u32).map(|sense| {
            let sense = self.index.sense(SenseId(sense));
            let synonyms =
                sense.synset().senses().filter(|other| other.lemma() != sense.lemma()).map(&count).sum();
            let documents = seen[sense.synset().handle().0 as usize].map_or(0, |contexts| contexts.documents);
            let capped = |number: u32| number.try_into().unwrap_or(u16::MAX);
            Attestation {
                count: capped(count(sense)),
                synonyms: capped(synonyms),
                examples: capped(sense.synset().examples().count() as u32),
                documents,
            }
        });
        Hybrid {
            profiles: self.profiles.clone(),
            attestations: attestations.collect(),
            glosses: self.glosses.clone(),
            means: self.means(&seen),
            local: model.local.decode(),
            combiner: model.combiner.clone(),
            features: model.features,
        }
    }

    fn means(&self, seen: &[Option<&MeanContexts>]) -> Vectors {
        let decoded: Vec<_> = seen
            .iter()
            .map(|contexts| {
                contexts.map(|contexts| Box::new(contexts.directions.each_ref().map(|code| code.decode())))
            })
            .collect();
        let mut means = Vectors { dimensions: DIMENSIONS as u32, cells: Vec::new() };
        for &synset in &self.contested {
            let mut gloss: [f32; DIMENSIONS] =
                std::array::from_fn(|cell| self.glosses.cells[synset * DIMENSIONS + cell].into());
            normalise(&mut gloss);
            for reach in 0..REACHES.len() {
                let direction =
                    |synset: usize| decoded[synset].as_ref().map(|directions| &directions[reach][..]);
                let mut sum = neighbours_sum(self.index, synset, NEIGHBOUR_CONTEXTS, direction);
                add_scaled(&mut sum, &gloss, OWN_GLOSS);
                if let Some((contexts, direction)) = seen[synset].zip(direction(synset)) {
                    add_scaled(&mut sum, direction, contexts.length(reach));
                }
                normalise(&mut sum);
                means.cells.extend(quantise(&sum, 1.0));
            }
        }
        means
    }
}

/// The direction in which a synset's neighbours' unit vectors point, at the given length.
fn neighbours_sum<'v>(
    index: &Index,
    synset: usize,
    length: f32,
    vector: impl Fn(usize) -> Option<&'v [f32]>,
) -> [f32; DIMENSIONS] {
    let mut sum = [0.0; DIMENSIONS];
    for other in
        index.graph.neighbours.row(synset).iter().filter_map(|other| vector(other.to_native() as usize))
    {
        add_scaled(&mut sum, other, 1.0);
    }
    normalise(&mut sum);
    sum.map(|cell| cell * length)
}

/// A synset's name in every version of WordNet that keeps its first sense key.
fn synset_class(synset: Synset, role: &str) -> u32 {
    synset.senses().next().map_or(0, |head| hash(&format!("{role}{}", head.key())))
}

fn classes(sense: Sense) -> Classes {
    let synset = sense.synset();
    let mut lineage: Vec<Synset> =
        std::iter::successors(Some(synset), |synset| synset.hypernyms().next()).take(32).collect();
    lineage.reverse();
    let head = || synset.related("similar").next().filter(|_| synset.is_satellite());
    let ancestor =
        lineage[if sense.pos() == wsd_query::Pos::Noun { ANCESTOR_DEPTH.min(lineage.len() - 1) } else { 0 }];
    // A key's second field numbers the supersense, and close numbers share cache lines.
    let supersense =
        sense.key().rsplit('%').next().and_then(|fields| fields.split(':').nth(1)?.parse::<u8>().ok());
    let frames: String = sense.frames().collect();
    Classes {
        sense: hash(sense.key()),
        synset: synset_class(synset, "synset"),
        parent: synset.hypernyms().next().or_else(head).map_or(0, |parent| synset_class(parent, "parent")),
        ancestor: if lineage.len() > 1 { synset_class(ancestor, "ancestor") } else { 0 },
        supersense: supersense.map_or(0, |number| 1 << 16 | u32::from(number)),
        frames: if frames.is_empty() { 0 } else { hash(&frames) },
    }
}
