//! The dictionary's answers, for serde.

use std::fmt::Display;

use serde::{Serialize, Serializer};
use wsd_query::{BestPair, Relation, Sense, Synset, SynsetPath};

use super::details::Details;

/// One sense of a look-up.
#[derive(Serialize)]
pub struct SenseRecord<'a> {
    lemma: &'a str,
    form: &'a str,
    pos: &'a str,
    #[serde(serialize_with = "displayed")]
    sense: Sense<'a>,
    sense_key: &'a str,
    sense_number: u32,
    #[serde(flatten)]
    synset: SynsetIds<'a>,
    supersense: &'a str,
    count: u32,
    synonyms: Vec<&'a str>,
    definition: &'a str,
    examples: Vec<&'a str>,
    frames: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    relations: Option<Vec<Related<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hypernym_paths: Option<Vec<Vec<SynsetIds<'a>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hyponyms: Option<Vec<Hyponym<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    common_ancestors: Option<Vec<Ancestor<'a>>>,
}

#[derive(Serialize)]
struct SynsetIds<'a> {
    synset: &'a str,
    #[serde(serialize_with = "displayed")]
    synset_name: Synset<'a>,
}

#[derive(Serialize)]
struct Related<'a> {
    relation: &'a str,
    #[serde(flatten)]
    synset: SynsetIds<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sense_key: Option<&'a str>,
}

#[derive(Serialize)]
struct Hyponym<'a> {
    level: usize,
    #[serde(flatten)]
    synset: SynsetIds<'a>,
}

#[derive(Serialize)]
struct Ancestor<'a> {
    with: &'a str,
    #[serde(flatten)]
    synset: SynsetIds<'a>,
}

fn displayed<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn ids(synset: Synset) -> SynsetIds {
    SynsetIds { synset: synset.id(), synset_name: synset }
}

fn each<T, U>(items: Vec<T>, convert: impl Fn(T) -> U) -> Vec<U> {
    items.into_iter().map(convert).collect()
}

impl<'a> SenseRecord<'a> {
    /// A sense with the details that were asked for.
    pub fn new(sense: Sense<'a>, details: &Details<'a>) -> Self {
        let synset = sense.synset();
        let related = |relation: Relation<'a>| Related {
            relation: relation.kind(),
            synset: ids(relation.target()),
            sense_key: relation.senses().map(|(_, target)| target.key()),
        };
        let hyponym = |(level, below)| Hyponym { level, synset: ids(below) };
        let ancestor = |[other, above]: [Synset<'a>; 2]| Ancestor { with: other.id(), synset: ids(above) };
        Self {
            lemma: sense.lemma(),
            form: sense.form(),
            pos: sense.pos().name(),
            sense,
            sense_key: sense.key(),
            sense_number: sense.number(),
            synset: ids(synset),
            supersense: synset.supersense(),
            count: sense.count(),
            synonyms: synset.synonyms().collect(),
            definition: synset.definition(),
            examples: synset.examples().collect(),
            frames: sense.frames().collect(),
            relations: details.relations(&[sense]).map(|all| each(all, related)),
            hypernym_paths: details.hypernym_paths(synset).map(|paths| each(paths, |path| each(path, ids))),
            hyponyms: details.hyponym_tree(synset).map(|tree| each(tree, hyponym)),
            common_ancestors: details.common_ancestors(synset).map(|all| each(all, ancestor)),
        }
    }
}

/// A chain of relations.
#[derive(Serialize)]
pub struct PathRecord<'a> {
    length: usize,
    start: SynsetIds<'a>,
    steps: Vec<StepRecord<'a>>,
}

#[derive(Serialize)]
struct StepRecord<'a> {
    relation: &'a str,
    backward: bool,
    #[serde(flatten)]
    synset: SynsetIds<'a>,
}

impl<'a> From<SynsetPath<'a>> for PathRecord<'a> {
    fn from(path: SynsetPath<'a>) -> Self {
        Self {
            length: path.steps.len(),
            start: ids(path.start),
            steps: each(path.steps, |step| StepRecord {
                relation: step.relation.kind(),
                backward: step.backward,
                synset: ids(step.synset()),
            }),
        }
    }
}

/// How alike two words are. All is null where the measure is undefined.
#[derive(Serialize, Default)]
pub struct SimilarityRecord<'a> {
    value: Option<f32>,
    a_sense_key: Option<&'a str>,
    b_sense_key: Option<&'a str>,
}

impl SimilarityRecord<'_> {
    /// Single precision leaves out the digits that the stored information content cannot vouch for.
    pub fn rounded(value: f64) -> f32 {
        value as f32
    }
}

impl<'a> From<Option<BestPair<'a>>> for SimilarityRecord<'a> {
    fn from(best: Option<BestPair<'a>>) -> Self {
        Self {
            value: best.map(|best| Self::rounded(best.value)),
            a_sense_key: best.map(|best| best.a.key()),
            b_sense_key: best.map(|best| best.b.key()),
        }
    }
}
