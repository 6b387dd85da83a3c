//! From scores to words: which reading each token gets, and its rivals across readings.

use std::ops::Range;

use crate::lexicon::SenseId;
use crate::memory::refill;
use crate::text::{Reading, Role, Window};

/// A token gets a word if its readings together are at least this likely.
const LEAST_TO_ANSWER: f32 = 0.4;
/// A reading that is less likely is not listed as a rival.
const LEAST_TO_LIST: f32 = 0.005;

/// One word of the answer.
#[derive(Debug, Clone)]
pub struct Choice {
    /// The reading that has the best candidate.
    pub reading: Reading,
    /// The place of its sentence in the window.
    pub sentence: usize,
    /// Its places in [`Choices::candidates`].
    pub candidates: Range<usize>,
}

/// The scores of a window, and the words that follow from them.
#[derive(Debug, Default)]
pub struct Choices {
    /// Beside the window's senses.
    pub scores: Vec<f32>,
    /// The wanted words, in order.
    pub words: Vec<Choice>,
    /// Places in the window's senses.
    pub candidates: Vec<usize>,
    /// Per token: the probability that it is no part of an entry that started earlier.
    apart: Vec<f32>,
}

/// Orders candidates by score, and equals by their place in the wordnet, the better greater.
#[inline]
pub fn merit(sense: SenseId, score: f32) -> (u32, std::cmp::Reverse<SenseId>) {
    // Scores are not negative, so they order as their bits do.
    (score.to_bits(), std::cmp::Reverse(sense))
}

impl Choices {
    /// Makes a word of each wanted target.
    pub fn take_targets(&mut self, window: &Window) {
        self.words.clear();
        self.candidates.clear();
        for (number, sentence) in window.sentences.iter().enumerate() {
            for target in window.targets[sentence.targets.clone()].iter().filter(|target| target.wanted) {
                let first = self.candidates.len();
                self.candidates.extend(target.senses.clone());
                self.words.push(Choice {
                    reading: target.clone(),
                    sentence: number,
                    candidates: first..self.candidates.len(),
                });
            }
        }
    }

    /// Chooses among the readings, from left to right.
    ///
    /// A score comes as the probability of its sense if no longer reading is meant, and leaves as the
    /// probability of the whole answer.
    pub fn choose_readings(&mut self, window: &Window) {
        self.words.clear();
        self.candidates.clear();
        refill(&mut self.apart, window.token_count, 1.0);
        for (number, sentence) in window.sentences.iter().enumerate() {
            let readings = &window.readings[sentence.readings.clone()];
            for rivals in readings.chunk_by(|one, next| one.tokens[0] == next.tokens[0]) {
                if rivals[0].wanted && self.apart[rivals[0].tokens[0]] > 0.0 {
                    self.choose(window, rivals, number);
                }
            }
        }
    }

    /// Chooses among the readings that start at one token.
    fn choose(&mut self, window: &Window, rivals: &[Reading], sentence: usize) {
        let first = self.candidates.len();
        // What the caller has settled is beyond doubt.
        let apart = if rivals[0].odds.is_none() { 1.0 } else { self.apart[rivals[0].tokens[0]] };
        let mut left = apart;
        let mut listed = 0.0;
        let mut best = None;
        for reading in rivals {
            let scores = &mut self.scores[reading.senses.clone()];
            // Only a damaged index gives scores that are no probabilities.
            scores
                .iter_mut()
                .for_each(|score| *score = if *score > 0.0 { score.min(1.0) * left } else { 0.0 });
            let total = scores.iter().sum::<f32>().min(left);
            if reading.role == Role::Entry {
                left -= total;
                later_tokens(&mut self.apart, reading).iter_mut().for_each(|apart| *apart *= 1.0 - total);
            }
            if total >= LEAST_TO_LIST * apart {
                listed += total;
                self.candidates.extend(reading.senses.clone());
                let own =
                    reading.senses.clone().map(|place| merit(window.senses[place], self.scores[place])).max();
                best = best.filter(|&(other, _)| other > own).or(Some((own, reading)));
            }
        }
        let Some((_, reading)) = best.filter(|_| listed >= LEAST_TO_ANSWER * apart) else {
            return self.candidates.truncate(first);
        };
        later_tokens(&mut self.apart, reading).fill(0.0);
        self.words.push(Choice {
            reading: reading.clone(),
            sentence,
            candidates: first..self.candidates.len(),
        });
    }
}

/// The cells of a reading's tokens after its first.
fn later_tokens<'a>(cells: &'a mut [f32], reading: &Reading) -> &'a mut [f32] {
    let [first, last] = reading.tokens;
    &mut cells[if reading.particle.is_empty() { first + 1 } else { last }..last + 1]
}
