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

// What each likeness is worth in the logarithm of a pull. `docs/methods.md` says how these were chosen.
/// Of the word's vector to the examples'.
const OWN: f32 = 6.0;
/// Of its topic to theirs.
const TOPIC: f32 = 12.0;
/// Of its topic to the answer's own vector.
const ANSWER: f32 = 0.0;
/// Of its topic to the vector of the sense that it would otherwise get.
const RIVAL: f32 = -6.0;
/// The logarithm of their number.
const NUMBER: f32 = 0.0;
const OFFSET: f32 = -7.0;
/// A use whose two cosines with one example have this mean is nearly that example, whatever the others say.
const NEAR: f32 = 0.8;
const NEAR_SHARPNESS: f32 = 50.0;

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
    let fit =
        |place: usize| cosine(&usage.topic, text.encoder.vector(Some(text.index.synset_of(senses[place]).0)));
    let places = rivals.iter().flat_map(|reading| reading.senses.clone());
    let leader = places.max_by(|&one, &other| scores[one].total_cmp(&scores[other])).map_or(0.0, fit);

    let (mut total, mut to_none) = (0.0, 0.0_f32);
    for reading in rivals {
        let own = reading.senses.clone();
        for lesson in examples.lessons_of(reading.word.0) {
            let pull = |answer: f32| pull_of(&usage, examples, lesson, answer, leader);
            match lesson.answer.to_native() {
                // Such a lesson stands under each word that its token could be.
                Lesson::NO_SENSE => {
                    to_none = to_none.max(if reading.odds.is_some() { pull(0.0) } else { 0.0 })
                }
                Lesson::ANY_SENSE => {
                    let (pull, scores) = (pull(0.0), &mut scores[own.clone()]);
                    let sum = scores.iter().sum::<f32>().max(f32::MIN_POSITIVE);
                    scores.iter_mut().for_each(|score| *score += pull * (*score / sum));
                    total += pull;
                }
                sense => {
                    if let Some(place) = own.clone().find(|&place| senses[place].0 == sense) {
                        let pull = pull(fit(place));
                        scores[place] += pull;
                        total += pull;
                    }
                }
            }
        }
    }
    total + to_none
}

/// `answer` and `leader` are how well the lesson's sense, and the best so far, suit the topic.
#[inline(always)]
fn pull_of(
    usage: &Usage,
    examples: &ArchivedExamples,
    lesson: &ArchivedLesson,
    answer: f32,
    leader: f32,
) -> f32 {
    let usages = examples.usages_of(lesson);
    let by_all = OWN * cosine(&usage.own, &lesson.typical.own)
        + TOPIC * cosine(&usage.topic, &lesson.typical.topic)
        + ANSWER * answer
        + RIVAL * leader
        + NUMBER * ln(usages.len().max(1) as f32)
        + OFFSET;
    let mut nearest = 0.0_f32;
    for other in usages {
        // A word that stands alone has no topic, and is like another that does.
        let topic = if usage.topic == other.topic { 1.0 } else { cosine(&usage.topic, &other.topic) };
        nearest = nearest.max(f32::midpoint(cosine(&usage.own, &other.own), topic));
    }
    by_all.exp() + (NEAR_SHARPNESS * (nearest - NEAR)).exp()
}
