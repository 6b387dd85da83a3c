//! `neural`: the encoder's view of the sentence, joined with `hybrid`'s evidence and the front end's odds.
//!
//! Each source gives log odds, and their weighted sum is made a probability: first among a token's readings,
//! then among a reading's senses.

mod inputs;
mod lessons;
mod usage;
mod weights;

use self::inputs::WindowReader;
pub use self::inputs::read;
use self::lessons::Pulls;
pub use self::usage::{Encoded, direction};
use self::weights::WEIGHTS;
use super::contract::{Cost, Hearing, Job, Registration, Scoring};
use super::hybrid::{self, Hybrid};
use super::odds::{ln, log_sum, softmax, unseen};
use crate::memory::refill;
use crate::text::{Needs, Reading, Role, Tag, TagSet};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Summaries,
    check: |index, settings| index.encoder.check().and((hybrid::REGISTRATION.check)(index, settings)),
    english_only: true,
    options: &[],
    cost: Cost::Light,
    hearing: Hearing::Tokens,
    follows_paths: false,
    learns: true,
    weighs_context: true,
    new: || Box::<Neural>::default(),
};

/// A reading that is less likely takes its counts in place of `hybrid`'s evidence, which costs far more.
const WORTH_EVIDENCE: f32 = 0.3;
/// Keeps the logarithm of `hybrid`'s probability within bounds.
const LEAST_SHARE: f32 = 1e-5;

#[derive(Debug, Default)]
struct Neural {
    encoder: WindowReader,
    hybrid: Hybrid,
    pulls: Pulls,
    /// Beside the window's senses: the encoder's scores.
    fits: Vec<f32>,
    /// Beside the window's readings: their probabilities.
    odds: Vec<f32>,
}

impl Scoring for Neural {
    fn score(&mut self, job: Job, scores: &mut [f32]) {
        let Job { index, window, .. } = job;
        let Some(encoder) = index.encoder.get() else { return };
        let wanted = || window.readings.iter().filter(|reading| reading.wanted);
        let Some((first, last)) = wanted().next().zip(wanted().map(|reading| reading.tokens[1]).max()) else {
            return;
        };
        let tokens = first.tokens[0]..last + 1;
        // Examples are compared by a word's neighbours too.
        let tokens = if job.examples.is_some() { usage::with_topics(window, tokens) } else { tokens };
        self.encoder.read(encoder, window, tokens);

        refill(&mut self.fits, window.senses.len(), 0.0);
        refill(&mut self.odds, window.readings.len(), 0.0);
        let text = Encoded { index, encoder, window, reader: &self.encoder.reader };
        let mut odds = &mut self.odds[..];
        for rivals in window.readings.chunk_by(|one, next| one.tokens[0] == next.tokens[0]) {
            if let Some(odds) = odds.split_off_mut(..rivals.len()).filter(|_| rivals[0].wanted) {
                text.weigh_readings(rivals, &mut self.fits, odds);
            }
        }

        let has_evidence =
            |place: usize| self.odds[place] >= WORTH_EVIDENCE && window.readings[place].has_choice();
        self.hybrid.share_senses(job, has_evidence, scores, |_, _| ());
        for (place, reading) in window.readings.iter().enumerate().filter(|(_, reading)| reading.wanted) {
            let own = reading.senses.clone();
            let scores = &mut scores[own.clone()];
            for (rank, (score, (&sense, fit))) in
                scores.iter_mut().zip(window.senses[own.clone()].iter().zip(&self.fits[own])).enumerate()
            {
                let count = ln(index.sense(sense).count() as f32 + unseen(rank));
                let evidence = if has_evidence(place) { ln(score.max(LEAST_SHARE)) } else { count };
                *score = WEIGHTS.fit * fit + WEIGHTS.hybrid * evidence + WEIGHTS.count * count;
            }
            softmax(scores);
            scores.iter_mut().for_each(|score| *score *= self.odds[place]);
        }
        if let Some(examples) = job.examples {
            self.pulls.apply(text, examples, scores);
        }
    }
}

impl Encoded<'_> {
    /// Scores the senses of the readings that start at one token, and gives each reading its probability.
    fn weigh_readings(&self, rivals: &[Reading], fits: &mut [f32], odds: &mut [f32]) {
        for (reading, odds) in rivals.iter().zip(&mut *odds) {
            let senses = self.window.senses[reading.senses.clone()].iter();
            let vectors = senses.map(|&sense| self.encoder.vector(Some(self.index.synset_of(sense).0)));
            let fits = &mut fits[reading.senses.clone()];
            self.reader.score(reading.tokens, vectors, fits);
            *odds = match (reading.odds, reading.role) {
                (None, _) => 1.0,
                (Some(given), Role::Entry) => self.entry_odds(reading, given, log_sum(fits)),
                (Some(_), Role::Literal) => log_sum(fits),
            };
        }
        let entries = rivals.partition_point(|reading| reading.role == Role::Entry);
        if rivals.get(entries).is_some_and(|literal| literal.odds.is_some()) {
            self.weigh_literals(&rivals[entries..], &mut odds[entries..]);
        }
    }

    fn entry_odds(&self, entry: &Reading, given: f32, fit: f32) -> f32 {
        let [first, last] = entry.tokens.map(|token| self.reader.output(token));
        let own =
            first.opens_entry + last.closes_entry + self.encoder.network.join_by_senses.to_native() * fit;
        // The encoder was taught only entries whose words stand together.
        let trust =
            if entry.particle.is_empty() { WEIGHTS.entry_by_encoder } else { WEIGHTS.split_by_encoder };
        let given = ln(given + WEIGHTS.doubt) - ln(1.0 - given + WEIGHTS.doubt);
        (1.0 + (-trust * own - WEIGHTS.entry_by_front_end * given - WEIGHTS.entry).exp()).recip()
    }

    /// `odds` comes with how well each reading's senses fit.
    fn weigh_literals(&self, literals: &[Reading], odds: &mut [f32]) {
        let token = literals[0].tokens[0];
        let mut tags = self.reader.output(token).tags;
        softmax(&mut tags);
        let share = |set: TagSet| {
            Tag::ALL.iter().zip(tags).filter(|(tag, _)| set.has(**tag)).map(|pair| pair.1).sum::<f32>()
        };
        let log_odds = |fit: f32, tagged: f32, given: f32| {
            WEIGHTS.reading_by_fit * fit
                + WEIGHTS.reading_by_tags * ln(tagged + WEIGHTS.doubt)
                + WEIGHTS.reading_by_front_end * ln(given + WEIGHTS.doubt)
        };
        let as_name = if self.window.summaries[token].may_be_name { share(TagSet::NAMES) } else { 0.0 };
        let mut unclaimed = 1.0_f32;
        for (reading, odds) in literals.iter().zip(&mut *odds) {
            let given = reading.odds.unwrap_or(1.0);
            unclaimed -= given;
            *odds = log_odds(*odds, share(TagSet::with_senses_in(reading.word.pos())) + as_name, given);
        }

        let mut fit = [0.0];
        self.reader.score([token; 2], [self.encoder.vector(None)].into_iter(), &mut fit);
        let no_sense = log_odds(fit[0], share(TagSet::SENSELESS), unclaimed.max(0.0))
            + WEIGHTS.no_sense
            + WEIGHTS.name * as_name;
        let total = log_sum(&[log_sum(odds), no_sense]);
        odds.iter_mut().for_each(|odds| *odds = (*odds - total).exp());
    }
}
