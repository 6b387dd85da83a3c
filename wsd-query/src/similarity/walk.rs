//! `walk` relatedness: how alike the places are that walks from two synsets reach.
//!
//! It is the cosine of the square roots of their signatures. Stored
//! signatures are too short for distant synsets to overlap, so each is first continued by the signatures of
//! the synsets in it. A word is the sum of its senses, weighted by their counts.

use crate::format::{ArchivedWalks, Column};
use crate::index::Index;
use crate::lexicon::SenseId;
use crate::memory::make_room;

/// Scratch for two long signatures.
#[derive(Debug, Default)]
pub struct Relatedness {
    /// Per synset: its weight on each side.
    weights: Vec<[f32; 2]>,
    touched: Vec<usize>,
}

impl Relatedness {
    /// The relatedness of two sets of senses, from 0 to 1.
    pub fn between(&mut self, index: &Index, a: &[SenseId], b: &[SenseId]) -> Option<f64> {
        let walks = index.walks.get()?;
        make_room(&mut self.weights, walks.degrees.len());
        for (side, senses) in [a, b].into_iter().enumerate() {
            for &sense in senses {
                self.add(walks, side, index.synset_of(sense).0, index.sense(sense).count() as f32 + 1.0);
            }
        }
        // In order, so that swapping the sides gives the same bits.
        self.touched.sort_unstable();
        let (mut product, mut squares) = (0.0, [0.0; 2]);
        for synset in self.touched.drain(..) {
            let [x, y] = std::mem::take(&mut self.weights[synset]).map(|weight| f64::from(weight.sqrt()));
            (product, squares) = (product + x * y, [squares[0] + x * x, squares[1] + y * y]);
        }
        Some((product / (squares[0] * squares[1]).sqrt().max(f64::MIN_POSITIVE)).min(1.0))
    }

    fn add(&mut self, walks: &ArchivedWalks, side: usize, row: u32, prior: f32) {
        // A signature holds p(v) / sqrt(degree(v)), and the walk goes on from v with p(v).
        let chances =
            walks.entries(row).map(|(via, weight)| (via, weight as f32 * walks.degrees.at(via).sqrt()));
        let scale = prior / chances.clone().map(|(_, chance)| chance).sum::<f32>().max(1.0);
        for (via, chance) in chances.filter(|&(_, chance)| chance > 0.0) {
            for (synset, weight) in walks.entries(via as u32).filter(|&(_, weight)| weight > 0) {
                let Some(weights) = self.weights.get_mut(synset) else { continue };
                if *weights == [0.0; 2] {
                    self.touched.push(synset);
                }
                weights[side] += scale * chance * weight as f32;
            }
        }
    }
}
