//! A search query with the synonyms of its words' senses.

mod render;

use std::ops::Range;

use crate::{CodePoints, Error, Sense, Synset, Word, Worker};

/// A word whose sense is less sure is left alone, unless [`Options::min_score`](crate::Options::min_score) is set.
pub const LEAST_SCORE_TO_EXPAND: f32 = 0.6;
/// A synonym that seldom has the sense would mostly find something else.
const LEAST_WEIGHT: f32 = 0.2;
/// What a narrower term is worth beside a synonym.
const NARROWER_SHARE: f32 = 0.5;
const MOST_ALTERNATIVES: usize = 16;

/// What [`Worker::expand`] gives.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Expansion {
    /// Every word of the query, in order, also those that have no sense.
    pub words: Vec<ExpandedWord>,
}

/// A word or multiword entry of a query.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct ExpandedWord {
    /// Its first code point.
    pub start: usize,
    /// The code point after its last.
    pub end: usize,
    /// As it was written.
    pub text: String,
    /// Its sense, such as `bank#n#2`, unless it has none or is doubtful.
    pub sense: Option<String>,
    /// That sense's synset.
    pub synset: Option<String>,
    /// That sense's score.
    pub score: Option<f32>,
    /// What else to search for, the weightiest first.
    pub alternatives: Vec<Alternative>,
}

/// Another way to say a word.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Alternative {
    /// A word or phrase.
    pub text: String,
    /// Its worth beside the word's own 1: the score, times the share of its uses that have this meaning.
    pub weight: f32,
    /// Whether it names a kind of the word, and not the same.
    pub is_narrower: bool,
}

impl Worker {
    /// Gives each word of a query the synonyms of its sense and, with `narrower`, the words for its kinds.
    ///
    /// # Errors
    ///
    /// As for [`Worker::tag`].
    pub fn expand(&mut self, query: &str, narrower: bool) -> Result<Expansion, Error> {
        let least_score = self.min_score().unwrap_or(LEAST_SCORE_TO_EXPAND);
        let mut code_points = CodePoints::new(query);
        let mut plain = |span: Range<usize>| {
            let Range { start, end } = code_points.span(span.clone());
            let text = query[span].to_owned();
            ExpandedWord {
                start,
                end,
                text,
                sense: None,
                synset: None,
                score: None,
                alternatives: Vec::new(),
            }
        };
        let mut words = Vec::new();
        let mut done = 0;
        for word in self.tag(query)?.filter(|word| word.rank() == 1 && word.score() >= least_score) {
            // A clitic stays with its word, and so does a stem such as `ca` in `can't`.
            let span = word.span();
            if query[..span.start].ends_with(char::is_alphanumeric)
                || query[span.end..].starts_with(char::is_alphanumeric)
            {
                continue;
            }
            words.extend(chunks(query, done..span.start).map(&mut plain));
            done = span.end;
            words.push(ExpandedWord {
                sense: Some(word.sense().to_string()),
                synset: Some(word.synset().id().to_owned()),
                score: Some(word.score()),
                alternatives: alternatives(word, narrower),
                ..plain(span)
            });
        }
        words.extend(chunks(query, done..query.len()).map(plain));
        Ok(Expansion { words })
    }
}

/// What lies between spaces in a part of the query, without its punctuation and a possessive's ending.
fn chunks(query: &str, part: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let is_outer = |mark: char| !mark.is_alphanumeric() && !matches!(mark, '+' | '#');
    let found = query[part].split_whitespace().filter(|chunk| !matches!(*chunk, "'s" | "’s"));
    found
        .map(move |chunk| chunk.trim_matches(is_outer))
        .filter(|chunk| chunk.contains(char::is_alphanumeric))
        .map(|chunk| {
            let start = chunk.as_ptr().addr() - query.as_ptr().addr();
            start..start + chunk.len()
        })
}

fn alternatives(word: Word, narrower: bool) -> Vec<Alternative> {
    let mut found: Vec<Alternative> = Vec::new();
    let mut add = |synset: Synset, is_narrower| {
        for sense in synset.senses().filter(|sense| sense.lemma() != word.lemma()) {
            let weight = word.score() * share_of_uses(sense.listed());
            if weight >= LEAST_WEIGHT {
                let weight = if is_narrower { weight * NARROWER_SHARE } else { weight };
                found.push(Alternative { text: sense.lemma().replace('_', " "), weight, is_narrower });
            }
        }
    };
    add(word.synset(), false);
    if narrower {
        word.synset().hyponyms().for_each(|kind| add(kind, true));
    }
    found.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let mut kept: Vec<Alternative> = Vec::new();
    for alternative in found {
        if kept.len() < MOST_ALTERNATIVES && kept.iter().all(|earlier| earlier.text != alternative.text) {
            kept.push(alternative);
        }
    }
    kept
}

/// How often a sense's lemma has that sense, in any part of speech, since a search engine sees none.
fn share_of_uses(sense: Sense) -> f32 {
    // WordNet's order says something of the senses that were never counted.
    let uses = |sense: Sense| sense.count() as f32 + (sense.number().max(1) as f32).recip();
    uses(sense) / sense.namesakes().map(uses).sum::<f32>().max(uses(sense))
}
