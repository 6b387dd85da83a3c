//! `walk`: personalised PageRank from the context, with the walks done when the index was built.
//!
//! Walks are linear in their seeds, so the share of the context's walks that reaches a sense `s` is
//! `degree(s) * <signature(s), sum of the context's signatures>`. The same product of dense vectors
//! catches what short signatures miss. A sense's score is its prior times a power of each.

use multiversion::multiversion;

use super::context::{ByReach, DenseContext, NEARNESS, REACHES, Slide, SparseContext};
use super::contract::{Cost, Hearing, Job, Registration, Scoring};
use super::odds::{ln, softmax, unseen};
use crate::format::{ArchivedVectors, ArchivedWalks, Column};
use crate::index::Index;
use crate::memory::{prefetch, replace};
use crate::text::{Needs, Reading, Window};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Margins,
    check: |index, _| index.walks.check().map(drop),
    english_only: false,
    options: &[],
    cost: Cost::Light,
    hearing: Hearing::Passage,
    follows_paths: false,
    learns: false,
    weighs_context: true,
    new: || Box::<Walk>::default(),
};

/// What each kind of evidence is worth in a sense's log odds.
#[derive(Debug, Clone, Copy)]
pub struct Exponents {
    /// Of its prior.
    pub prior: f32,
    /// Of its degree.
    pub degree: f32,
    /// Of its share of the walks.
    pub share: f32,
    /// Of the exponential of its cosine.
    pub cosines: ByReach<f32>,
}

/// As `wsd-train hybrid --hold-out` finds them on SemCor.
pub const EXPONENTS: Exponents = Exponents { prior: 0.8, degree: 0.1, share: 0.15, cosines: [1.8, 1.7, 2.4] };

/// The share that a word's senses get between them whatever the walks do.
const FLOOR: f32 = 0.05;

/// What the graph says of one candidate.
#[derive(Debug, Clone, Copy, Default)]
pub struct GraphEvidence {
    /// The logarithm of its degree.
    pub degree: f32,
    /// The logarithm of its share of the walks that reach the word's senses.
    pub share: f32,
    /// The cosine of its vector and the context's.
    pub cosines: ByReach<f32>,
}

/// The context of one word after another, and what follows from it for the word's candidates.
#[derive(Debug, Default)]
pub struct Walk {
    slide: Slide,
    /// Beside the window's senses: their synsets.
    pub synsets: Vec<u32>,
    sparse: SparseContext,
    dense: DenseContext,
    /// The context in the space of glosses, if the tables have those.
    pub glosses: DenseContext,
    /// One for each candidate of the word at hand.
    pub evidence: Vec<GraphEvidence>,
}

/// The tables that a pass reads.
#[derive(Clone, Copy)]
pub struct Tables<'a> {
    /// The index.
    pub index: &'a Index<'a>,
    /// Its walks, or while it is compiled, those of the first round.
    pub walks: &'a ArchivedWalks,
    /// The vectors of glosses, which have the same rows.
    pub glosses: Option<&'a ArchivedVectors>,
}

impl Tables<'_> {
    /// Adds a row so many times at one reach.
    #[inline(always)]
    fn add(
        self,
        sparse: &mut SparseContext,
        [dense, glosses]: [&mut DenseContext; 2],
        reach: usize,
        row: u32,
        times: i32,
    ) {
        sparse.add(self.walks, row, times * NEARNESS[reach]);
        dense.change(&self.walks.vectors, reach, row, times);
        if let Some(table) = self.glosses {
            glosses.change(table, reach, row, times);
        }
    }

    #[inline(always)]
    fn prefetch(self, row: u32) {
        self.walks.prefetch_signature(row);
        self.walks.vectors.prefetch(row);
        self.glosses.inspect(|glosses| glosses.prefetch(row));
    }
}

impl Scoring for Walk {
    fn score(&mut self, job: Job, scores: &mut [f32]) {
        if let Some(walks) = job.index.walks.get() {
            self.score_with(job.index, walks, EXPONENTS, job.window, scores);
        }
    }
}

impl Walk {
    /// Scores every wanted word of a window.
    pub fn score_with(
        &mut self,
        index: &Index,
        walks: &ArchivedWalks,
        exponents: Exponents,
        window: &Window,
        scores: &mut [f32],
    ) {
        let words = window.targets.iter().filter(|target| target.has_choice());
        self.each_word(Tables { index, walks, glosses: None }, window, words, |walk, target| {
            let scores = &mut scores[target.senses.clone()];
            for (rank, ((score, evidence), sense)) in
                scores.iter_mut().zip(&walk.evidence).zip(&window.senses[target.senses.clone()]).enumerate()
            {
                *score = exponents.prior * ln(index.sense(*sense).count() as f32 + unseen(rank))
                    + exponents.degree * evidence.degree
                    + exponents.share * evidence.share;
                for reach in 0..REACHES.len() {
                    *score += exponents.cosines[reach] * evidence.cosines[reach];
                }
            }
            softmax(scores);
        });
    }

    /// Visits each of `words`, which are in order, once `evidence` and `glosses` are its own.
    pub fn each_word<'w>(
        &mut self,
        tables: Tables,
        window: &Window,
        words: impl Iterator<Item = &'w Reading>,
        mut visit: impl FnMut(&Self, &'w Reading),
    ) {
        let mut open = words.peekable();
        let Some(first) = open.peek() else { return };
        // One variant's context is nearly that of the next, so it is kept and mended.
        let is_variant = window.left_out.is_some();
        if !is_variant {
            self.forget(tables.walks);
        }
        self.slide.start(tables.index, tables.walks, window);
        replace(&mut self.synsets, window.senses.iter().map(|&sense| tables.index.synset_of(sense).0));
        self.sparse.start(tables.walks, self.slide.is_weighted());
        if is_variant {
            adjust(self, tables, first.place);
        }
        while let Some(target) = open.next() {
            if let Some(next) = open.peek() {
                prefetch(&tables.index.senses.counts, window.senses[next.senses.start].0 as usize);
                for &synset in &self.synsets[next.senses.clone()] {
                    tables.prefetch(synset);
                    prefetch(&tables.walks.degrees, synset as usize);
                }
            }
            look_around(self, tables, window, target);
            visit(self, target);
        }
        if !is_variant {
            self.forget(tables.walks);
        }
    }

    /// Empties the context.
    fn forget(&mut self, walks: &ArchivedWalks) {
        if !self.slide.in_reach().is_empty() {
            self.sparse.clear(walks, self.slide.in_reach());
            self.dense.clear();
            self.glosses.clear();
            self.slide.clear();
        }
    }

    /// How many content words the widest reach holds.
    pub fn context_size(&self) -> usize {
        self.slide.in_reach().len()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn adjust(walk: &mut Walk, tables: Tables<'_>, place: usize) {
    let Walk { slide, sparse, dense, glosses, .. } = walk;
    slide.adjust(
        place,
        #[inline(always)]
        |reach, row, sign| tables.add(sparse, [dense, glosses], reach, row, sign),
    );
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn look_around(walk: &mut Walk, tables: Tables<'_>, window: &Window, word: &Reading) {
    let Walk { slide, synsets, sparse, dense, glosses, evidence } = walk;
    let walks = tables.walks;
    let own = match window.target_over(word) {
        Some(place) => slide.rows[place],
        None => walks.word_rows.at(window.senses[word.senses.start].0 as usize),
    };
    let times = slide.move_to(
        word.place,
        own,
        |row| tables.prefetch(row),
        #[inline(always)]
        |reach, row, sign| tables.add(sparse, [dense, glosses], reach, row, sign),
    );
    dense.set_directions(&walks.vectors, own, times);
    if let Some(table) = tables.glosses {
        glosses.set_directions(table, own, times);
    }

    let own_weight: i32 = times.iter().zip(NEARNESS).map(|(times, nearness)| times * nearness).sum();
    sparse.add(walks, own, -own_weight);
    let senses = &synsets[word.senses.clone()];
    let mut total = f32::MIN_POSITIVE;
    evidence.clear();
    for &synset in senses {
        let degree = walks.degrees.at(synset as usize).clamp(1.0, 1e6);
        let mass = sparse.overlap(walks, synset) * degree;
        total += mass;
        evidence.push(GraphEvidence {
            degree: ln(degree),
            share: mass,
            cosines: dense.cosines(&walks.vectors, synset),
        });
    }
    sparse.add(walks, own, own_weight);
    evidence
        .iter_mut()
        .for_each(|evidence| evidence.share = ln(evidence.share / total + FLOOR / senses.len() as f32));
}
