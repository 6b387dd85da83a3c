//! The stored form of what `hybrid` uses. Senses are named by the hash of their key, never by number.

use bincode::{Decode, Encode};
use wsd_query::raw::method::ByReach;
use xxhash_rust::xxh3::xxh3_64;

/// The length of gloss vectors.
pub const DIMENSIONS: usize = 128;
/// The four values that describe a normal variable best, and the threshold between the outer and the inner.
const LEVELS: [f32; 4] = [-1.510, -0.453, 0.453, 1.510];
const THRESHOLD: f32 = 0.982;

/// The hash of a sense key or a lemma. It is never 0.
pub fn hash(text: &str) -> u32 {
    (xxh3_64(text.as_bytes()) as u32).max(1)
}

/// A direction, at two bits a dimension.
#[derive(Encode, Decode, Debug, Clone)]
pub struct Code([u8; DIMENSIONS / 4]);

impl Code {
    /// The code of a vector whose cells vary about equally.
    pub fn new(vector: &[f32; DIMENSIONS]) -> Self {
        let deviation = (vector.iter().map(|cell| cell * cell).sum::<f32>() / DIMENSIONS as f32).sqrt();
        let level = |cell: f32| {
            [-THRESHOLD, 0.0, THRESHOLD].iter().filter(|&&bound| cell > bound * deviation).count() as u8
        };
        Self(std::array::from_fn(|byte| {
            (0..4).fold(0, |bits, part| bits | level(vector[byte * 4 + part]) << (2 * part))
        }))
    }

    /// The unit vector.
    pub fn decode(&self) -> [f32; DIMENSIONS] {
        let cells: [f32; DIMENSIONS] =
            std::array::from_fn(|cell| LEVELS[usize::from(self.0[cell / 4] >> (2 * (cell % 4)) & 3)]);
        let length = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
        cells.map(|cell| cell / length)
    }
}

/// For each synset: its first sense key, and the meaning of its gloss.
#[derive(Encode, Decode, Debug, Default)]
pub struct GlossVectors(pub Vec<(u32, Code)>);

/// Where the training text has one synset: per reach, the sum over documents of its unit mean context.
#[derive(Encode, Decode, Debug, Clone)]
pub struct MeanContexts {
    /// Its first sense key.
    pub key: u32,
    /// How many documents have it.
    pub documents: u16,
    /// The sums' directions.
    pub directions: ByReach<Code>,
    /// The sums' lengths, in 255ths of `documents`.
    pub agreements: ByReach<u8>,
}

impl MeanContexts {
    /// The length of one reach's sum.
    pub fn length(&self, reach: usize) -> f32 {
        f32::from(self.documents) * f32::from(self.agreements[reach]) / 255.0
    }
}

/// A table of weights that are mostly zero: one byte for each that is not.
///
/// A byte's high half counts the zeros before it, and its low half picks its value from sixteen.
#[derive(Encode, Decode, Debug, Default, Clone)]
pub struct LocalWeights {
    length: u32,
    bytes: Vec<u8>,
}

impl LocalWeights {
    /// The first only carries a run of zeros on.
    const VALUES: [i8; 16] = [0, 7, 10, 15, 22, 33, 50, 80, 125, -7, -10, -15, -23, -36, -60, -105];

    /// Rounds each weight to the nearest value that can be stored.
    pub fn new(weights: impl ExactSizeIterator<Item = f32>) -> Self {
        let (mut table, mut zeros) = (Self { length: weights.len() as u32, bytes: Vec::new() }, 0);
        for weight in weights {
            let error = |code: &u8| (f32::from(Self::VALUES[usize::from(*code)]) - weight).abs().to_bits();
            let code = if weight == 0.0 { 0 } else { (0..16).min_by_key(error).unwrap_or(0) };
            if code != 0 || zeros == 15 {
                table.bytes.push(std::mem::take(&mut zeros) << 4 | code);
            } else {
                zeros += 1;
            }
        }
        table
    }

    /// Every weight.
    pub fn decode(&self) -> Vec<i8> {
        let mut weights = Vec::with_capacity(self.length as usize);
        for byte in &self.bytes {
            weights.resize(weights.len() + usize::from(byte >> 4), 0);
            weights.push(Self::VALUES[usize::from(byte & 15)]);
        }
        weights.resize(self.length as usize, 0);
        weights
    }
}

/// What SemCor teaches.
#[derive(Encode, Decode, Debug, Default)]
pub struct HybridModel {
    /// The version of the features that it was trained on.
    pub features: u32,
    /// The mean contexts of the synsets that it has.
    pub means: Vec<MeanContexts>,
    /// The weights of local features.
    pub local: LocalWeights,
    /// The combiner's weights.
    pub combiner: Vec<f32>,
}

#[test]
fn stored_weights_come_back_rounded() {
    let weights = [vec![0.0; 40], vec![7.2, -55.0, 1.0, 999.0], vec![0.0; 16]].concat();
    let expected = [vec![0; 40], vec![7, -60, 0, 125], vec![0; 16]].concat();
    assert_eq!(LocalWeights::new(weights.into_iter()).decode(), expected);
}
