//! Lesk's overlap of definitions, and Banerjee and Pedersen's Adapted Lesk.
//!
//! Adapted Lesk compares 88 pairs of texts. For each it takes the longest shared run of `n` words,
//! scores `n * n`, blanks the run and repeats. Every word that two texts share ends up in some run, so
//! the score is the number of shared words plus `n * n - n` for each run of two or more. The first part
//! needs only counts, and the second only the few word pairs that both senses have.

mod runs;
mod texts;

use self::runs::Runs;
use self::texts::{Counts, Texts, partners};
use crate::format::Glosses;
use crate::index::Index;
use crate::lexicon::{SenseId, SynsetId};
use crate::memory::make_room;

/// How many distinct words the two definitions share, function words aside.
pub fn shared_words(index: &Index, a: SynsetId, b: SynsetId) -> u32 {
    let [a, b] = [a, b].map(|synset| index.glosses.terms.row(synset.0 as usize * 3));
    let content = a.iter().enumerate().filter(|&(_, &term)| term >= index.glosses.first_content_term);
    content.filter(|&(place, term)| b.contains(term) && !a[..place].contains(term)).count() as u32
}

/// Scratch for Adapted Lesk.
#[derive(Debug, Default)]
pub struct Lesk {
    first: Texts,
    second: Texts,
    /// Per term: 1 + its place in `counts` if the first sense has it, else 0.
    slots: Vec<u32>,
    counts: Vec<[Counts; 2]>,
    /// The places in `counts` of the terms that the second sense has too.
    shared: Vec<u32>,
    runs: Runs,
}

impl Lesk {
    /// Takes the sense that the next ones are compared with.
    pub fn prepare(&mut self, index: &Index, sense: SenseId) {
        self.first.terms.iter().for_each(|&term| self.slots[term as usize] = 0);
        self.first.gather(index, sense);
        make_room(&mut self.slots, texts::term_count(index) as usize + 1);
        self.counts.clear();
        for (term, text) in self.first.iter().filter(|&(term, _)| term != Glosses::BREAK) {
            let slot = &mut self.slots[term as usize];
            if *slot == 0 {
                self.counts.push(Default::default());
                *slot = self.counts.len() as u32;
            }
            let count = &mut self.counts[*slot as usize - 1][0][text];
            *count = count.saturating_add(1);
        }
        self.runs.prepare(&self.first);
    }

    /// Adapted Lesk between the prepared sense and this one.
    pub fn adapted(&mut self, index: &Index, sense: SenseId) -> u32 {
        self.second.gather(index, sense);
        self.runs.clear();
        let mut follows_shared = false;
        for (place, (term, text)) in self.second.iter().enumerate() {
            let slot = self.slots.get(term as usize).and_then(|slot| slot.checked_sub(1));
            if let Some(slot) = slot {
                let counts = &mut self.counts[slot as usize][1];
                if *counts == Counts::default() {
                    self.shared.push(slot);
                }
                counts[text] = counts[text].saturating_add(1);
                if follows_shared {
                    self.runs.find(&self.first, &self.second, place - 1);
                }
            }
            follows_shared = slot.is_some();
        }

        let mut score = self.runs.bonus(&self.first, &self.second);
        for slot in self.shared.drain(..) {
            let [first, second] = &mut self.counts[slot as usize];
            for (text, count) in
                std::mem::take(second).into_iter().enumerate().filter(|&(_, count)| count > 0)
            {
                let shared =
                    first.iter().zip(partners(text)).map(|(&own, mask)| u32::from(own.min(count) & mask));
                score = score.saturating_add(shared.sum());
            }
        }
        score
    }
}
