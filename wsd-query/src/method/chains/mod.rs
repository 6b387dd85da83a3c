//! `chains`: lexical chains of nouns, after Galley and McKeown (2003).
//!
//! Each sense of a noun sums weights from the related senses of other nouns, by relation and distance,
//! and the noun takes its best sense everywhere. Pairs are never listed: a window for each distance
//! slides over the sentences and counts the senses inside it, so time is linear in the text.

use std::ops::Range;

use super::contract::{Cost, Hearing, Job, Registration, Scoring};
use crate::Pos;
use crate::format::Column;
use crate::index::Index;
use crate::lexicon::{UPWARD, WordId};
use crate::memory::{make_room, refill, replace};
use crate::text::{Needs, Window};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Margins,
    check: |_, _| Ok(()),
    english_only: false,
    options: &[],
    cost: Cost::Light,
    hearing: Hearing::Passage,
    follows_paths: false,
    learns: false,
    weighs_context: false,
    new: || Box::<Chains>::default(),
};

/// The weights, in tenths, of a synonym, a hypernym or hyponym, and a sibling: within one sentence,
/// within three, within the paragraph, and further.
const WEIGHTS: [[i32; 3]; SCOPES] = [[10, 10, 10], [10, 5, 3], [5, 3, 2], [5, 3, 0]];
const SCOPES: usize = 4;
/// The counts that hold one noun alone, whose senses must not support each other.
const ALONE: usize = SCOPES;

/// Per scope: how many senses in it have this synset, and how many have it as a hypernym.
type Counts = [[i32; 2]; SCOPES + 1];

#[derive(Debug, Clone)]
struct Noun {
    word: WordId,
    /// Its places in `Chains::senses`.
    senses: Range<usize>,
    /// How often it stands in each scope.
    uses: [i32; SCOPES],
}

/// One sense of one noun. Synsets are places in `Chains::counts`.
#[derive(Debug, Clone)]
struct NounSense {
    synset: usize,
    /// Its places in `Chains::hypernyms`.
    hypernyms: Range<usize>,
    /// Its relations to its own noun's senses.
    own: [i32; 3],
    total: i64,
}

#[derive(Debug, Default)]
pub struct Chains {
    nouns: Vec<Noun>,
    senses: Vec<NounSense>,
    hypernyms: Vec<usize>,
    synsets: Vec<u32>,
    /// Per synset of the index: 1 + its place in `synsets` and `counts`, or 0.
    slots: Vec<u32>,
    counts: Vec<Counts>,
    /// Per target of the window: its noun.
    noun_of: Vec<Option<usize>>,
}

impl Scoring for Chains {
    fn score(&mut self, Job { index, window, .. }: Job, scores: &mut [f32]) {
        self.gather(index, window);
        let sentences = &window.sentences;
        let targets =
            |range: Range<usize>| sentences[range].iter().flat_map(|sentence| sentence.targets.clone());
        let mut scopes: [Range<usize>; SCOPES] = Default::default();
        let mut start = 0;
        for paragraph in sentences.chunk_by(|_, next| !next.opens_paragraph) {
            let end = start + paragraph.len();
            for place in start..end {
                let around = |reach| place.saturating_sub(reach)..sentences.len().min(place + reach + 1);
                let near = around(3);
                let wanted =
                    [around(1), around(3), near.start.min(start)..near.end.max(end), 0..sentences.len()];
                for (scope, (old, new)) in scopes.iter_mut().zip(wanted).enumerate() {
                    targets(old.end..new.end).for_each(|target| self.count_target(target, scope, 1));
                    targets(old.start..new.start).for_each(|target| self.count_target(target, scope, -1));
                    *old = new;
                }
                targets(place..place + 1).for_each(|target| self.collect(target));
            }
            start = end;
        }

        for (target, noun) in window.targets.iter().zip(&self.noun_of) {
            let Some(noun) = noun.map(|noun| &self.nouns[noun]) else { continue };
            for place in target.senses.clone() {
                let own = index.senses_of(noun.word).position(|sense| sense == window.senses[place]);
                scores[place] = own.map_or(0.0, |own| self.senses[noun.senses.start + own].total as f32);
            }
        }
    }
}

impl Chains {
    /// Lists the window's distinct nouns with their senses and hypernyms.
    fn gather(&mut self, index: &Index, window: &Window) {
        let nouns = window.targets.iter().filter(|target| target.word.pos() == Pos::Noun);
        replace(
            &mut self.nouns,
            nouns.map(|target| Noun { word: target.word, senses: 0..0, uses: [0; SCOPES] }),
        );
        self.nouns.sort_unstable_by_key(|noun| noun.word);
        self.nouns.dedup_by_key(|noun| noun.word);
        let place = |word| self.nouns.binary_search_by_key(&word, |noun| noun.word).ok();
        replace(&mut self.noun_of, window.targets.iter().map(|target| place(target.word)));

        make_room(&mut self.slots, index.synset_count() + 1);
        self.synsets.drain(..).for_each(|synset| self.slots[synset as usize] = 0);
        self.senses.clear();
        self.hypernyms.clear();
        let relations = index.relations;
        // By number, as `Synset::hypernyms` would compare names for every pointer.
        let upward = UPWARD.map(|name| relations.type_names.iter().position(|own| own == name));
        let mut number = |synset: u32| {
            let synset = synset.min(index.synset_count() as u32);
            if self.slots[synset as usize] == 0 {
                self.synsets.push(synset);
                self.slots[synset as usize] = self.synsets.len() as u32;
            }
            self.slots[synset as usize] as usize - 1
        };
        for noun in &mut self.nouns {
            noun.senses.start = self.senses.len();
            for synset in index.senses_of(noun.word).map(|sense| index.synset_of(sense).0) {
                let first = self.hypernyms.len();
                let pointers = relations
                    .targets
                    .range(synset as usize)
                    .filter(|&at| upward.contains(&Some(relations.types.at(at).into())));
                self.hypernyms.extend(pointers.map(|at| number(relations.targets.items().at(at))));
                self.senses.push(NounSense {
                    synset: number(synset),
                    hypernyms: first..self.hypernyms.len(),
                    own: [0; 3],
                    total: 0,
                });
            }
            noun.senses.end = self.senses.len();
        }

        refill(&mut self.counts, self.synsets.len(), Counts::default());
        for noun in 0..self.nouns.len() {
            self.count(noun, ALONE, 1);
            for sense in self.nouns[noun].senses.clone() {
                self.senses[sense].own = self.related(&self.senses[sense], ALONE);
            }
            self.count(noun, ALONE, -1);
        }
    }

    fn count_target(&mut self, target: usize, scope: usize, change: i32) {
        if let Some(noun) = self.noun_of[target] {
            self.nouns[noun].uses[scope] += change;
            self.count(noun, scope, change);
        }
    }

    fn count(&mut self, noun: usize, scope: usize, change: i32) {
        for sense in &self.senses[self.nouns[noun].senses.clone()] {
            self.counts[sense.synset][scope][0] += change;
            self.hypernyms[sense.hypernyms.clone()]
                .iter()
                .for_each(|&above| self.counts[above][scope][1] += change);
        }
    }

    /// How many senses in a scope are synonyms, hypernyms or hyponyms, and siblings of this one.
    fn related(&self, sense: &NounSense, scope: usize) -> [i32; 3] {
        let [synonyms, hyponyms] = self.counts[sense.synset][scope];
        let above = self.hypernyms[sense.hypernyms.clone()].iter().map(|&above| self.counts[above][scope]);
        above.fold([synonyms, hyponyms, 0], |[same, vertical, siblings], [hypernyms, children]| {
            [same, vertical.wrapping_add(hypernyms), siblings.wrapping_add(children - synonyms)]
        })
    }

    /// Adds what one use of a noun brings to each of its senses.
    fn collect(&mut self, target: usize) {
        let Some(noun) = self.noun_of[target].map(|noun| &self.nouns[noun]) else { return };
        for place in noun.senses.clone() {
            let (sense, mut nearer, mut total) = (&self.senses[place], [0; 3], 0);
            for (scope, weights) in WEIGHTS.iter().enumerate() {
                for (kind, all) in self.related(sense, scope).into_iter().enumerate() {
                    let others = i64::from(all) - i64::from(noun.uses[scope]) * i64::from(sense.own[kind]);
                    total +=
                        i64::from(weights[kind]) * (others - std::mem::replace(&mut nearer[kind], others));
                }
            }
            self.senses[place].total += total;
        }
    }
}
