//! How a user's examples change the scores.
//!
//! Each lesson adds a *pull* to its answer's probability, which grows with the likeness of the use to its
//! examples, and then the token's probabilities are made to sum to 1 again. So a use that is like no example
//! keeps its scores, even if every example has the same answer.

use multiversion::multiversion;

use super::usage::{Encoded, cosine};
use crate::format::{ArchivedExamples, ArchivedLesson, Lesson, Usage};
use crate::memory::refill;
use crate::method::odds::ln;
use crate::text::{Reading, Role};

// What each likeness is worth in the logarithm of a pull. `docs/teaching.md` says how these were chosen.
/// Of the word's vector to the examples'.
const OWN: f32 = 9.6;
/// Of its subject to theirs.
const SUBJECT: f32 = 11.5;
/// Of its subject, and of its topic, to the rival sense that suits it best.
const RIVAL_SUBJECT: f32 = -10.4;
const RIVAL_TOPIC: f32 = -5.6;
/// The logarithm of their number, up to [`ENOUGH`]: the mean of several is more like any use than one is.
const NUMBER: f32 = -0.8;
const ENOUGH: usize = 6;
const OFFSET: f32 = -5.2;
/// A use whose two cosines with one example have this mean is nearly that example, whatever the others say.
const NEAR: f32 = 0.9;
const NEAR_SHARPNESS: f32 = 100.0;

/// The scratch for applying lessons.
#[derive(Debug, Default)]
pub struct Pulls {
    /// Per token: the pulls on its literal readings and on no sense.
    by_token: Vec<f32>,
}

impl Pulls {
    /// `scores` are probabilities, as [`Scoring::score`](crate::method::contract::Scoring::score) gives them.
    pub fn apply(&mut self, text: Encoded, examples: &ArchivedExamples, scores: &mut [f32]) {
        refill(&mut self.by_token, text.window.token_count, 0.0);
        // Backwards, so that an entry knows the pulls on its literal parts.
        for rivals in text.window.readings.chunk_by(are_rivals).rev().filter(|rivals| rivals[0].wanted) {
            let [first, last] = rivals[0].tokens;
            let has_lessons = rivals.iter().any(|own| examples.lessons_of(own.word.0).next().is_some());
            let mut pull = if has_lessons { pull_on(text, examples, rivals, scores) } else { 0.0 };
            match rivals[0].role {
                Role::Literal => self.by_token[first] = pull,
                _ if rivals[0].odds.is_none() => {}
                _ if rivals[0].particle.is_empty() => pull += self.by_token[first..=last].iter().sum::<f32>(),
                _ => pull += self.by_token[first],
            }
            for reading in rivals.iter().filter(|_| pull > 0.0) {
                scores[reading.senses.clone()].iter_mut().for_each(|score| *score /= 1.0 + pull);
            }
        }
    }
}

/// A token's literal readings share one probability, and each entry has its own.
fn are_rivals(one: &Reading, next: &Reading) -> bool {
    one.tokens == next.tokens && one.role == Role::Literal && next.role == Role::Literal
}

/// Adds each lesson's pull to its answer's score, and returns all the pulls together.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn pull_on(text: Encoded<'_>, examples: &ArchivedExamples, rivals: &[Reading], scores: &mut [f32]) -> f32 {
    let usage = text.usage(rivals[0].tokens);
    let senses = &text.window.senses;
    let all = rivals.iter().flat_map(|reading| &senses[reading.senses.clone()]);
    // The best likeness of the use's topic, and of its subject, to the senses other than an answer.
    let contrast = |answer: u32| {
        all.clone().filter(|sense| sense.0 != answer).fold([0.0_f32; 2], |[topic, subject], &sense| {
            let synset = text.index.synset_of(sense).0;
            [
                topic.max(cosine(&usage.topic, text.encoder.vector(Some(synset)))),
                subject.max(cosine(&usage.subject, text.gloss(synset))),
            ]
        })
    };

    let (mut total, mut to_none) = (0.0, 0.0_f32);
    for reading in rivals {
        let own = reading.senses.clone();
        for lesson in examples.lessons_of(reading.word.0) {
            let pull = || pull_of(&usage, examples, lesson, contrast(lesson.answer.to_native()));
            match lesson.answer.to_native() {
                // Such a lesson stands under each word that its token could be.
                Lesson::NO_SENSE => to_none = to_none.max(if reading.odds.is_some() { pull() } else { 0.0 }),
                Lesson::ANY_SENSE => {
                    let (pull, scores) = (pull(), &mut scores[own.clone()]);
                    let sum = scores.iter().sum::<f32>().max(f32::MIN_POSITIVE);
                    scores.iter_mut().for_each(|score| *score += pull * (*score / sum));
                    total += pull;
                }
                sense => {
                    if let Some(place) = own.clone().find(|&place| senses[place].0 == sense) {
                        let pull = pull();
                        scores[place] += pull;
                        total += pull;
                    }
                }
            }
        }
    }
    total + to_none
}

#[inline(always)]
fn pull_of(
    usage: &Usage,
    examples: &ArchivedExamples,
    lesson: &ArchivedLesson,
    [rival_topic, rival_subject]: [f32; 2],
) -> f32 {
    let usages = examples.usages_of(lesson);
    let by_all = OWN * cosine(&usage.own, &lesson.typical.own)
        + RIVAL_TOPIC * rival_topic
        + SUBJECT * cosine(&usage.subject, &lesson.typical.subject)
        + RIVAL_SUBJECT * rival_subject
        + NUMBER * ln(usages.len().clamp(1, ENOUGH) as f32)
        + OFFSET;
    let mut nearest = 0.0_f32;
    for other in usages {
        let own = cosine(&usage.own, &other.own);
        let likeness = f32::midpoint(own, cosine(&usage.topic, &other.topic));
        nearest = nearest.max(if other.setting == usage.setting { 1.0 } else { likeness });
    }
    by_all.exp() + (NEAR_SHARPNESS * (nearest - NEAR)).exp()
}
