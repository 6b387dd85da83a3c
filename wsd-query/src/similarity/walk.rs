//! `walk` relatedness: how alike the places are that walks from two synsets reach.
//!
//! It is the cosine of the square roots of their signatures. Stored signatures are too short for distant
//! synsets to overlap, so each is first continued by the signatures of the synsets in it. A word is the sum
//! of its senses, weighted by their counts.

use multiversion::multiversion;

use crate::format::{ArchivedWalks, Column, SIGNATURE_LENGTH};
use crate::index::Index;
use crate::lexicon::SenseId;
use crate::memory::{make_room, refill, replace};

/// The length of a vector of roots. They are integers, so that swapping two sides gives the same bits.
const ROOT_UNIT: f32 = (1 << 24) as f32;
/// How many signatures ahead memory is asked for.
const LOOK_AHEAD: usize = 4;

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
    /// Where the senses' own walks end.
    halfway: Sums,
    /// Where the walks from there do.
    ends: Sums,
    /// Beside the synsets that `ends` has reached.
    roots: Vec<u32>,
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
        follow(self, index, walks, senses);
        self.ends.reached.drain(..).zip(&self.roots).for_each(|(synset, &root)| visit(synset, root));
        self.roots.iter().map(|&root| u64::from(root).pow(2)).sum()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn follow(signature: &mut LongSignature, index: &Index<'_>, walks: &ArchivedWalks, senses: &[SenseId]) {
    let LongSignature { halfway, ends, roots } = signature;
    make_room(&mut halfway.weights, walks.degrees.len());
    make_room(&mut ends.weights, walks.degrees.len());
    for &sense in senses {
        // Alone, a sense's count would only scale it.
        let prior = if senses.len() > 1 { index.sense(sense).count() as f32 + 1.0 } else { 1.0 };
        // A signature holds p(v) / sqrt(degree(v)), and the walk goes on from v with p(v).
        let (vias, weights) = walks.unpack(index.synset_of(sense).0, 1);
        let chances: [f32; SIGNATURE_LENGTH] = std::array::from_fn(|place| {
            weights[place] as f32 * walks.degrees.at(vias[place] as usize).sqrt()
        });
        let scale = prior / chances.iter().sum::<f32>().max(1.0);
        halfway.add(&vias, &chances.map(|chance| scale * chance));
    }

    let mut total = 0.0;
    for (place, &via) in halfway.reached.iter().enumerate() {
        halfway.reached.get(place + LOOK_AHEAD).inspect(|&&soon| walks.prefetch_signature(soon));
        let chance = std::mem::take(&mut halfway.weights[via as usize]);
        let (synsets, weights) = walks.unpack(via, 1);
        ends.add(&synsets, &weights.map(|weight| chance * weight as f32));
        total += f64::from(chance) * f64::from(weights.iter().sum::<i32>());
    }
    halfway.reached.clear();

    let scale = ROOT_UNIT / (total as f32).sqrt();
    let weights = ends.reached.iter().map(|&synset| std::mem::take(&mut ends.weights[synset as usize]));
    replace(roots, weights.map(|weight| (weight.sqrt() * scale + 0.5).min(ROOT_UNIT) as u32));
}

/// A sum of signatures.
#[derive(Debug, Default)]
struct Sums {
    /// Per synset: its weight. All are 0 between uses.
    weights: Vec<f32>,
    /// The synsets that have one.
    reached: Vec<u32>,
}

impl Sums {
    #[inline(always)]
    fn add(&mut self, synsets: &[u32; SIGNATURE_LENGTH], amounts: &[f32; SIGNATURE_LENGTH]) {
        // A bit for each new synset, since listing them at once would make every load wait for the one before.
        let mut fresh = 0_u32;
        for (&synset, &amount) in synsets.iter().zip(amounts).rev() {
            fresh <<= 1;
            if let Some(sum) = self.weights.get_mut(synset as usize) {
                fresh |= u32::from((*sum == 0.0) & (amount > 0.0));
                *sum += amount;
            }
        }
        self.reached.extend((0..fresh.count_ones()).map(|_| {
            let place = fresh.trailing_zeros();
            fresh &= fresh - 1;
            synsets[place as usize]
        }));
    }
}
