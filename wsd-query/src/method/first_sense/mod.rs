//! `first-sense`: each word's commonest sense.

use super::contract::{Cost, Hearing, Job, Registration, Scoring};
use crate::text::Needs;

pub static REGISTRATION: Registration = Registration {
    needs: Needs::Sentences,
    check: |_, _| Ok(()),
    english_only: false,
    options: &[],
    cost: Cost::Light,
    hearing: Hearing::Nothing,
    follows_paths: false,
    learns: false,
    weighs_context: false,
    new: || Box::new(FirstSense),
};

#[derive(Debug)]
struct FirstSense;

impl Scoring for FirstSense {
    fn score(&mut self, job: Job, scores: &mut [f32]) {
        job.window.targets.iter().for_each(|word| scores[word.senses.start] = 1.0);
    }
}
