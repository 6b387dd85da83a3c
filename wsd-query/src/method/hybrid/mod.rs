//! `hybrid`: the graph's evidence and what tagged text teaches, combined into a probability.
//!
//! The trainer gathers its cases with [`Hybrid::each_word`], so it sees what the engine sees.

pub mod combiner;
pub mod local;

use std::hint::black_box;
use std::ops::Range;

use multiversion::multiversion;

use self::combiner::{HIDDEN, INPUTS, Inputs};
use self::local::{CLASSES, Features, WEIGHT_STEP};
use super::context::{REACHES, cosines};
use super::contract::{Cost, Hearing, Job, Registration, Scoring};
use super::odds::{ln, softmax, unseen};
use super::walk::{Tables, Walk};
use crate::Pos;
use crate::format::{ArchivedHybrid, ArchivedWalks};
use crate::index::Index;
use crate::lexicon::SenseId;
use crate::memory::{prefetch, refill};
use crate::text::{Needs, Reading, Role, Window};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Readings,
    check: |index, _| index.hybrid.check().and(index.walks.check()).map(drop),
    english_only: true,
    options: &[],
    cost: Cost::Light,
    hearing: Hearing::Passage,
    follows_paths: false,
    learns: false,
    weighs_context: true,
    new: || Box::<Hybrid>::default(),
};

/// The places in a candidate's [`Inputs`].
#[allow(missing_docs)]
pub mod input {
    use super::Range;

    /// What is the same for all of a word's candidates: 1, its part of speech, how well it is attested,
    /// how many senses it has, how much context.
    pub const WORD: Range<usize> = 0..7;
    /// Its share of the word's count, its count, and its synonyms' count.
    pub const COUNTS: Range<usize> = 7..10;
    /// Its degree and its number of examples.
    pub const STANDING: Range<usize> = 10..12;
    pub const SHARE: Range<usize> = 12..13;
    pub const WALK_COSINES: Range<usize> = 13..16;
    pub const GLOSS_COSINES: Range<usize> = 16..19;
    /// The cosines with its mean contexts, and how many documents are behind them.
    pub const MEANS: Range<usize> = 19..23;
    pub const LOCAL: Range<usize> = 23..26;
}

/// Brings cosines to the scale of the other inputs.
pub const COSINE_SCALE: f32 = 5.0;

/// One word's evidence, but for the weights of its local features.
pub struct Evidence<'a> {
    /// The word.
    pub reading: &'a Reading,
    /// Its context.
    pub walk: &'a Walk,
    /// Its local features.
    pub features: &'a Features,
    /// One for each candidate.
    pub inputs: &'a mut [Inputs],
}

/// The method's scratch.
#[derive(Debug, Default)]
pub struct Hybrid {
    walk: Walk,
    inputs: Vec<Inputs>,
    /// Per sense that opens a reading: how well the reading suits its context.
    affinities: Vec<f32>,
}

/// What the best cosine of a reading's glosses with its context is worth in the reading's log odds.
const AFFINITY: f32 = 6.0;
/// The combiner learnt on SemCor, and is too sure of itself on other text.
const TEMPERING: f32 = 0.88;
/// A reading with these odds leaves too few for any rival to be proposed.
const SURE: f32 = 1.0 - Needs::LIKELY;
/// The reach of that context.
const AFFINITY_REACH: usize = 1;

impl Scoring for Hybrid {
    fn score(&mut self, job: Job, scores: &mut [f32]) {
        let readings = &job.window.readings;
        let Some(model) = job.index.hybrid.get() else { return };
        let is_contested = |place: usize| {
            let own = &readings[place];
            let is_rival = |other: Option<&Reading>| other.is_some_and(|other| other.tokens == own.tokens);
            own.role == Role::Literal
                && (is_rival(readings[..place].last()) || is_rival(readings.get(place + 1)))
        };
        let mut affinities = std::mem::take(&mut self.affinities);
        refill(&mut affinities, scores.len(), 0.0);
        let has_evidence =
            |place: usize| readings[place].has_choice() || readings[place].wanted && is_contested(place);
        self.share_senses(job, has_evidence, scores, |reading, walk| {
            if reading.odds.is_some_and(|odds| odds < SURE) {
                let synsets = walk.synsets[reading.senses.clone()].iter();
                let cosines =
                    synsets.map(|&synset| walk.glosses.cosines(&model.glosses, synset)[AFFINITY_REACH]);
                affinities[reading.senses.start] = cosines.fold(0.0, f32::max);
            }
        });

        // The evidence moves odds among one token's readings, and leaves those of no sense as they are.
        for rivals in readings.chunk_by(|one, next| one.tokens == next.tokens && one.role == Role::Literal) {
            let given = |reading: &Reading| reading.odds.unwrap_or(1.0);
            let weighed =
                |reading: &Reading| given(reading) * (AFFINITY * affinities[reading.senses.start]).exp();
            let scale = rivals.iter().map(given).sum::<f32>() / rivals.iter().map(weighed).sum::<f32>();
            for reading in rivals {
                let odds = if rivals.len() > 1 { scale * weighed(reading) } else { given(reading) };
                match &mut scores[reading.senses.clone()] {
                    [only] => *only = odds,
                    several => several.iter_mut().for_each(|score| *score *= odds),
                }
            }
        }
        self.affinities = affinities;
    }
}

impl Hybrid {
    /// Gives the senses of the readings at some places their probabilities, and shows `visit` each one's context.
    pub(super) fn share_senses(
        &mut self,
        Job { index, window, .. }: Job,
        is_wanted: impl Fn(usize) -> bool + Copy,
        scores: &mut [f32],
        mut visit: impl FnMut(&Reading, &Walk),
    ) {
        let Some((walks, model)) = index.walks.get().zip(index.hybrid.get()) else { return };
        let mut weights = [[0.0; HIDDEN]; INPUTS + 1];
        let cells = weights.as_flattened_mut().iter_mut();
        cells.zip(model.combiner.iter()).for_each(|(own, stored)| *own = stored.to_native());
        let words = (0..window.readings.len())
            .filter(move |&place| is_wanted(place))
            .map(|place| &window.readings[place]);
        self.each_word(index, walks, model, window, words, |evidence| {
            let senses = evidence.reading.senses.clone();
            visit(evidence.reading, evidence.walk);
            combine(model, &weights, evidence, &window.senses[senses.clone()], &mut scores[senses]);
        });
    }

    /// Visits the evidence for each of `words`, which are in order.
    pub fn each_word<'w>(
        &mut self,
        index: &Index,
        walks: &ArchivedWalks,
        model: &ArchivedHybrid,
        window: &Window,
        words: impl Iterator<Item = &'w Reading> + Clone,
        mut visit: impl FnMut(Evidence),
    ) {
        // Features are made a word ahead, and the memory that they lead to is asked for then.
        let mut sentence = 0;
        let mut ahead = words.clone().map(|word| {
            sentence += window.sentences[sentence..]
                .iter()
                .take_while(|earlier| earlier.terms.end <= word.term)
                .count();
            let terms = window.sentences[sentence].terms.clone();
            let features = Features::new(
                model,
                window,
                &window.terms[terms.clone()],
                word.term - terms.start,
                word.word.pos(),
            );
            prefetch_word(model, window, word, &features);
            features
        });
        let inputs = &mut self.inputs;
        let mut next = ahead.next();
        self.walk.each_word(
            Tables { index, walks, glosses: Some(&model.glosses) },
            window,
            words,
            |walk, reading| {
                let Some(features) = std::mem::replace(&mut next, ahead.next()) else { return };
                refill(inputs, reading.senses.len(), [0.0; INPUTS]);
                describe(model, walk, window, reading, inputs);
                visit(Evidence { reading, walk, features: &features, inputs });
            },
        );
    }
}

fn total_count(model: &ArchivedHybrid, senses: &[SenseId]) -> f32 {
    senses.iter().map(|&sense| f32::from(model.attestation(sense.0).count) + 0.5).sum()
}

#[inline(always)]
fn log_prior(model: &ArchivedHybrid, sense: SenseId, total: f32) -> f32 {
    ln((f32::from(model.attestation(sense.0).count) + 0.5) / total)
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn prefetch_word(model: &ArchivedHybrid, window: &Window, target: &Reading, features: &Features) {
    let mask = model.local.len().wrapping_sub(1);
    let senses = &window.senses[target.senses.clone()];
    let total = total_count(model, senses);
    let mut families = [0; CLASSES];
    for &sense in senses {
        let profile = model.profile(sense.0);
        (0..REACHES.len() as u32)
            .for_each(|reach| model.means.prefetch(profile.first_mean.wrapping_add(reach)));
        features.each_cross(
            &profile,
            log_prior(model, sense, total),
            mask,
            #[inline(always)]
            |place, family, slots| {
                if std::mem::replace(&mut families[place], family) != family {
                    slots.iter().for_each(|&slot| prefetch(&model.local, slot as usize));
                }
            },
        );
    }
    // The features of the words to come read these.
    for later in window.senses.iter().skip(target.senses.end + 16).take(senses.len() + 4) {
        prefetch(&model.profiles, later.0 as usize);
        prefetch(&model.attestations, later.0 as usize);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn describe(model: &ArchivedHybrid, walk: &Walk, window: &Window, target: &Reading, inputs: &mut [Inputs]) {
    let senses = &window.senses[target.senses.clone()];
    let total = total_count(model, senses);
    let choices = senses.len() as f32;
    let is = |pos| f32::from(target.word.pos() == pos);
    // The factors bring each input to about the size of 1.
    let word = [
        1.0,
        is(Pos::Verb),
        is(Pos::Adjective),
        is(Pos::Adverb),
        0.3 * ln(1.0 + total - 0.5 * choices),
        0.5 * ln(choices),
        0.2 * ln(walk.context_size() as f32),
    ];

    let mut sums = [0.0; INPUTS];
    let of_graph = walk.evidence.iter().zip(&walk.synsets[target.senses.clone()]);
    for ((inputs, &sense), (graph, &synset)) in inputs.iter_mut().zip(senses).zip(of_graph) {
        let attested = model.attestation(sense.0);
        let logarithm = |number: u16| 0.5 * ln(1.0 + f32::from(number));
        let share = log_prior(model, sense, total);
        inputs[input::WORD].copy_from_slice(&word);
        inputs[input::COUNTS].copy_from_slice(&[
            share,
            logarithm(attested.count),
            logarithm(attested.synonyms),
        ]);
        inputs[input::STANDING].copy_from_slice(&[graph.degree, logarithm(attested.examples)]);
        inputs[input::SHARE.start] = graph.share;
        inputs[input::MEANS.end - 1] = logarithm(attested.documents);

        let glosses = walk.glosses.cosines(&model.glosses, synset);
        let first = model.profile(sense.0).first_mean;
        for reach in 0..REACHES.len() {
            let [mean] =
                cosines(model.means.row(first.wrapping_add(reach as u32)), [&walk.glosses.directions[reach]]);
            inputs[input::WALK_COSINES.start + reach] = COSINE_SCALE * graph.cosines[reach];
            inputs[input::GLOSS_COSINES.start + reach] = COSINE_SCALE * glosses[reach];
            inputs[input::MEANS.start + reach] = COSINE_SCALE * mean;
        }
        sums.iter_mut().zip(*inputs).for_each(|(sum, value)| *sum += value);
    }
    // What matters of these is how a candidate differs from its rivals.
    for inputs in inputs {
        for place in input::STANDING.start..input::MEANS.end - 1 {
            inputs[place] -= sums[place] / choices;
        }
    }
}

/// Fills in the local scores from a table of weights, relative to the word's mean.
#[inline(always)]
pub fn add_local(
    model: &ArchivedHybrid,
    table: &[i8],
    features: &Features,
    senses: &[SenseId],
    inputs: &mut [Inputs],
) {
    let Some(mask) = table.len().checked_sub(1) else { return };
    for (inputs, &sense) in inputs.iter_mut().zip(senses) {
        features.each_cross(
            &model.profile(sense.0),
            inputs[input::COUNTS.start],
            mask,
            #[inline(always)]
            |place, _, slots| {
                // Hiding the slots keeps the loop scalar: a vector put together byte by byte is slower.
                let weight = |&slot: &u32| i32::from(table[slot as usize & mask]);
                let (blocks, rest) = slots.as_chunks::<3>();
                let blocks = blocks.iter().map(|block| black_box(block).iter().map(weight).sum::<i32>());
                let sum: i32 = blocks.chain(rest.iter().map(weight)).sum();
                inputs[input::LOCAL.start + place / 2] += sum as f32 * WEIGHT_STEP;
            },
        );
    }
    for place in input::LOCAL {
        let mean = inputs.iter().map(|inputs| inputs[place]).sum::<f32>() / inputs.len() as f32;
        inputs.iter_mut().for_each(|inputs| inputs[place] -= mean);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn combine(
    model: &ArchivedHybrid,
    weights: &combiner::Weights,
    evidence: Evidence<'_>,
    senses: &[SenseId],
    scores: &mut [f32],
) {
    add_local(model, &model.local, evidence.features, senses, evidence.inputs);

    // Training cannot see WordNet's order, which gives its own answers away. Among senses without a count
    // that order still says something.
    let mut uncounted = 0;
    for ((score, inputs), &sense) in scores.iter_mut().zip(evidence.inputs.iter()).zip(senses) {
        *score = combiner::output(weights, &combiner::hidden(weights, inputs));
        if model.attestation(sense.0).count == 0 {
            *score += ln(unseen(uncounted));
            uncounted += 1;
        }
        *score *= TEMPERING;
    }
    softmax(scores);
}
