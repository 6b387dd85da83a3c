//! The weights that a caller gives tokens, and the candidates that it chooses for them.

use super::splitter::Given;
use super::window::{Emphasis, Reading, Rival, Window};
use crate::lexicon::MAX_SENSES;

impl Window {
    /// Takes in a token, right after its target, if it has one, has been added. A rival's joins the one before.
    #[inline]
    pub(super) fn note_emphasis(&mut self, token: &Given, number: usize) {
        let Self { emphasis, targets, readings, .. } = self;
        if targets.last().is_none_or(|target| target.token != Some(number)) {
            return;
        }
        match targets.as_mut_slice() {
            [.., word, rival]
                if token.is_rival
                    && word.senses.end == rival.senses.start
                    && word.senses.len() < MAX_SENSES as usize =>
            {
                readings.pop_if(|reading| reading.senses == rival.senses);
                if let Some(own) = readings.last_mut().filter(|reading| reading.senses == word.senses) {
                    own.senses.end = rival.senses.end;
                }
                word.senses.end = rival.senses.end;
                let place = rival.senses.start;
                targets.pop();
                emphasis.rivals.push(Rival { target: targets.len() - 1, place, weight: token.weight });
            }
            _ if token.weight != 1.0 => emphasis.weights.push((targets.len() - 1, token.weight)),
            _ => {}
        }
    }
}

impl Emphasis {
    /// Whether the caller chose several candidates for the target at this place.
    #[inline]
    pub(crate) fn has_rivals(&self, target: usize) -> bool {
        self.rivals.binary_search_by_key(&target, |rival| rival.target).is_ok()
    }

    /// Each target's weight as a whole number up to `steps`, and 0 only for 0. Empty if all weigh 1.
    pub(crate) fn steps(&self, target_count: usize, steps: i32, out: &mut Vec<i32>) {
        out.clear();
        if self.weights.is_empty() {
            return;
        }
        let plain = (self.weights.len() < target_count).then_some(1.0);
        let heaviest = self.weights.iter().map(|&(_, weight)| weight).chain(plain).fold(0.0, f32::max);
        let scaled = |weight: f32| match weight {
            0.0 => 0,
            _ => ((weight / heaviest * steps as f32).round() as i32).clamp(1, steps),
        };
        out.resize(target_count, scaled(1.0));
        self.weights.iter().for_each(|&(target, weight)| out[target] = scaled(weight));
    }

    /// Multiplies each rival's score by its weight, and keeps the sum of its word's scores.
    pub(crate) fn weigh_rivals(&self, targets: &[Reading], scores: &mut [f32]) {
        for rivals in self.rivals.chunk_by(|one, next| one.target == next.target) {
            let senses = targets[rivals[0].target].senses.clone();
            let before: f32 = scores[senses.clone()].iter().sum();
            rivals.iter().for_each(|rival| scores[rival.place] *= rival.weight);
            let after = scores[senses.clone()].iter().sum::<f32>().max(f32::MIN_POSITIVE);
            scores[senses].iter_mut().for_each(|score| *score = *score / after * before);
        }
    }
}
