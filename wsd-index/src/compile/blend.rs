//! The rows that stand for words in a context: their senses' rows, blended by prior.

use wsd_query::raw::Index;
use wsd_query::raw::format::{UNIT, Vectors};
use wsd_query::raw::lexicon::{SenseId, WordId};

/// A word with this count says half as much about its context as a rare one.
const COMMON: f32 = 400.0;
/// A word of one sense that is rarer than this needs no row of its own.
const RARE: u32 = 20;

pub struct Blends {
    /// Per sense: the row of its word.
    pub word_rows: Vec<u32>,
    /// For each row after the synsets': how much its word says, and its synsets with their priors.
    pub words: Vec<(f32, Vec<(usize, f32)>)>,
}

impl Blends {
    pub fn new(index: &Index) -> Self {
        let senses = (0..index.senses.synsets.len() as u32).map(SenseId);
        let mut blends =
            Self { word_rows: senses.map(|sense| index.synset_of(sense).0).collect(), words: Vec::new() };
        for word in (0..index.words.counts.len() as u32).map(WordId) {
            if index.senses_of(word).len() > 1 || index.word_count(word) >= RARE {
                let row = (index.synset_count() + blends.words.len()) as u32;
                index.senses_of(word).for_each(|sense| blends.word_rows[sense.0 as usize] = row);
                let weights = index.senses_of(word).map(|sense| {
                    (index.synset_of(sense).0 as usize, index.sense(sense).count() as f32 + 1.0)
                });
                let total: f32 = weights.clone().map(|weight| weight.1).sum();
                blends.words.push((
                    COMMON / (COMMON + total),
                    weights.map(|(synset, weight)| (synset, weight / total)).collect(),
                ));
            }
        }
        blends
    }

    /// The table of the synsets' vectors, made unit length, followed by the words'.
    pub fn vectors(&self, dimensions: usize, mut cells: Vec<f32>) -> Vectors {
        cells.chunks_mut(dimensions).for_each(normalise);
        let mut table = Vectors { dimensions: dimensions as u32, cells: quantise(&cells, 1.0).collect() };
        for (say, synsets) in &self.words {
            let mut blend = vec![0.0; dimensions];
            for &(synset, prior) in synsets {
                add_scaled(&mut blend, &cells[synset * dimensions..], prior);
            }
            table.cells.extend(quantise(&blend, *say));
        }
        table
    }
}

pub fn add_scaled(sum: &mut [f32], vector: &[f32], scale: f32) {
    sum.iter_mut().zip(vector).for_each(|(sum, cell)| *sum += scale * cell);
}

/// Makes a vector's length 1, unless it is 0.
pub fn normalise(vector: &mut [f32]) {
    let scale = vector.iter().map(|cell| cell * cell).sum::<f32>().sqrt().max(1e-20).recip();
    vector.iter_mut().for_each(|cell| *cell *= scale);
}

pub fn quantise(cells: &[f32], scale: f32) -> impl Iterator<Item = i8> {
    cells.iter().map(move |cell| (cell * scale * UNIT + 0.5_f32.copysign(*cell)) as i8)
}
