//! `walk` relatedness: how alike the places are that walks from two synsets reach.
//!
//! It is the cosine of the square roots of their signatures. Stored signatures are too short for distant
//! synsets to overlap, so each is first continued by the signatures of the synsets in it. A word is the sum
//! of its senses, weighted by their counts.

use crate::format::{ArchivedWalks, Column};
use crate::index::Index;
use crate::lexicon::SenseId;
use crate::memory::{make_room, refill};

/// The length of a vector of roots. They are integers, so that swapping two sides gives the same bits.
const ROOT_UNIT: f32 = (1 << 24) as f32;

/// Compares sets of senses with some that it holds, in time that grows with what they share.
#[derive(Debug, Default)]
pub struct Relatedness {
    signature: LongSignature,
    /// Per synset: 1 + the place of its last posting, or 0.
    last_postings: Vec<u32>,
    postings: Vec<Posting>,
    /// Per held set: its squared length.
    squares: Vec<u64>,
    /// Per held set: its product with the set at hand.
    products: Vec<u64>,
}

/// A held set's root at one synset.
#[derive(Debug)]
struct Posting {
    synset: u32,
    set: u32,
    root: u32,
    /// 1 + the place of that synset's posting before, or 0.
    earlier: u32,
}

impl Relatedness {
    /// Holds these sets in place of the last.
    pub fn hold<'s>(&mut self, index: &Index, sets: impl Iterator<Item = &'s [SenseId]>) {
        self.postings.drain(..).for_each(|posting| self.last_postings[posting.synset as usize] = 0);
        self.squares.clear();
        let Some(walks) = index.walks.get() else { return };
        make_room(&mut self.last_postings, walks.degrees.len());
        for (senses, set) in sets.zip(0..) {
            let square = self.signature.each_root(index, walks, senses, |synset, root| {
                let last = &mut self.last_postings[synset as usize];
                self.postings.push(Posting { synset, set, root, earlier: *last });
                *last = self.postings.len() as u32;
            });
            self.squares.push(square);
        }
    }

    /// The relatedness of `senses` to each held set, from 0 to 1.
    pub fn compare_with_each(&mut self, index: &Index, senses: &[SenseId]) -> impl Iterator<Item = f64> {
        refill(&mut self.products, self.squares.len(), 0);
        let own_square = index.walks.get().map_or(0, |walks| {
            self.signature.each_root(index, walks, senses, |synset, root| {
                let mut next = self.last_postings[synset as usize];
                while let Some(posting) = self.postings.get((next as usize).wrapping_sub(1)) {
                    self.products[posting.set as usize] += u64::from(root) * u64::from(posting.root);
                    next = posting.earlier;
                }
            })
        });
        self.products.iter().zip(&self.squares).map(move |(&product, &square)| {
            (product as f64 / (own_square as f64 * square as f64).sqrt().max(1.0)).min(1.0)
        })
    }
}

/// Scratch for a continued signature.
#[derive(Debug, Default)]
struct LongSignature {
    /// Per synset: its weight. All are 0 between uses.
    weights: Vec<f32>,
    /// The synsets that have one.
    reached: Vec<u32>,
}

impl LongSignature {
    /// Visits each synset that walks from the senses reach, with its root. Returns the sum of the roots' squares.
    fn each_root(
        &mut self,
        index: &Index,
        walks: &ArchivedWalks,
        senses: &[SenseId],
        mut visit: impl FnMut(u32, u32),
    ) -> u64 {
        make_room(&mut self.weights, walks.degrees.len());
        make_room(&mut self.reached, walks.degrees.len() + 1);
        let mut count = 0;
        for &sense in senses {
            // Alone, a sense's count would only scale it.
            let prior = if senses.len() > 1 { index.sense(sense).count() as f32 + 1.0 } else { 1.0 };
            count = self.add(walks, index.synset_of(sense).0, prior, count);
        }
        let reached = &self.reached[..count];
        let total: f64 = reached.iter().map(|&synset| f64::from(self.weights[synset as usize])).sum();
        let scale = ROOT_UNIT / (total as f32).sqrt();
        let mut square = 0;
        for &synset in reached {
            let weight = std::mem::take(&mut self.weights[synset as usize]);
            let root = (weight.sqrt() * scale + 0.5).min(ROOT_UNIT) as u32;
            square += u64::from(root).pow(2);
            visit(synset, root);
        }
        square
    }

    /// Adds a synset's walks. `count` is how many synsets are reached so far, and the new count is returned.
    fn add(&mut self, walks: &ArchivedWalks, row: u32, prior: f32, mut count: usize) -> usize {
        // A signature holds p(v) / sqrt(degree(v)), and the walk goes on from v with p(v).
        let chances =
            walks.entries(row).map(|(via, weight)| (via, weight as f32 * walks.degrees.at(via).sqrt()));
        let scale = prior / chances.clone().map(|(_, chance)| chance).sum::<f32>().max(1.0);
        for (via, chance) in chances.filter(|&(_, chance)| chance > 0.0) {
            for (synset, weight) in walks.entries(via as u32) {
                let Some(sum) = self.weights.get_mut(synset) else { continue };
                let was_reached = *sum != 0.0;
                *sum += scale * chance * weight as f32;
                // Written always and counted if new, since a branch here would be mispredicted.
                self.reached[count] = synset as u32;
                count += usize::from(!was_reached & (*sum != 0.0));
            }
        }
        count
    }
}
