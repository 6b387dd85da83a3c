//! The stored form of the encoder and of its synsets' vectors.

use bincode::{Decode, Encode};
use wsd_query::raw::format::{self, ATTENTION_SPAN, Embedding, HEADS, Spellings, Unit, WIDTH};
use xxhash_rust::xxh3::xxh3_64;

use crate::compile::blend::{normalise, quantise};

/// A row of a matrix at eight bits a cell, and the row's bias.
#[derive(Encode, Decode, Debug, Clone)]
pub struct Row {
    cells: Vec<i8>,
    scale: f32,
    bias: f32,
}

impl Row {
    /// Rounds the weights, so that the largest becomes 127.
    pub fn new(weights: &[f32], bias: f32) -> Self {
        let scale = weights.iter().fold(f32::EPSILON, |largest, weight| largest.max(weight.abs()))
            / f32::from(i8::MAX);
        Self { cells: weights.iter().map(|weight| (weight / scale).round() as i8).collect(), scale, bias }
    }

    fn cells<const N: usize>(&self) -> [i8; N] {
        std::array::from_fn(|place| self.cells.get(place).copied().unwrap_or_default())
    }
}

fn units<const N: usize>(rows: &[Row]) -> Vec<Unit<N>> {
    let unit = |row: &Row| {
        let sum = row.cells.iter().map(|&cell| i32::from(cell)).sum();
        Unit { weights: row.cells(), sum, scale: row.scale, bias: row.bias }
    };
    rows.iter().map(unit).collect()
}

fn embeddings(rows: &[Row]) -> Vec<Embedding> {
    rows.iter().map(|row| Embedding { cells: row.cells(), scale: row.scale }).collect()
}

/// The fields of [`format::Layer`].
#[derive(Encode, Decode, Debug)]
#[allow(missing_docs)]
pub struct LayerModel {
    pub project: Vec<Row>,
    pub by_distance: [[f32; ATTENTION_SPAN]; HEADS],
    pub mix: Vec<Row>,
    pub taps: Vec<[f32; 3]>,
    pub widen: Vec<Row>,
    pub narrow: Vec<Row>,
}

/// The fields of [`format::Network`], and the version of its inputs and layers.
#[derive(Encode, Decode, Debug)]
#[allow(missing_docs)]
pub struct EncoderModel {
    pub features: u32,
    pub vocabulary: Vec<String>,
    pub pieces: Vec<Row>,
    pub looks: Vec<Row>,
    pub listings: Vec<Row>,
    pub gist: Vec<Row>,
    pub layers: Vec<LayerModel>,
    pub output: Vec<Row>,
    pub no_sense: [f32; WIDTH],
    pub join_by_senses: f32,
}

impl EncoderModel {
    /// The run-time form.
    pub fn network(&self) -> format::Network {
        let layer = |layer: &LayerModel| format::Layer {
            project: units(&layer.project),
            by_distance: layer.by_distance,
            mix: units(&layer.mix),
            taps: layer.taps.clone(),
            widen: units(&layer.widen),
            narrow: units(&layer.narrow),
        };
        format::Network {
            vocabulary: Spellings::new(&self.vocabulary),
            pieces: embeddings(&self.pieces),
            looks: embeddings(&self.looks),
            listings: embeddings(&self.listings),
            gist: units(&self.gist),
            layers: self.layers.iter().map(layer).collect(),
            output: units(&self.output),
            no_sense: stored_direction(self.no_sense),
            join_by_senses: self.join_by_senses,
        }
    }
}

/// A vector's direction as the index has it.
pub fn stored_direction(mut vector: [f32; WIDTH]) -> [i8; WIDTH] {
    normalise(&mut vector);
    let mut cells = [0; WIDTH];
    cells.iter_mut().zip(quantise(&vector, 1.0)).for_each(|(cell, rounded)| *cell = rounded);
    cells
}

/// The sixteen values that describe a normal variable best, after Max (1960).
const LEVELS: [f32; 16] = [
    -2.733, -2.069, -1.618, -1.256, -0.942, -0.657, -0.388, -0.128, 0.128, 0.388, 0.657, 0.942, 1.256, 1.618,
    2.069, 2.733,
];

/// A synset's vector, at four bits a dimension.
#[derive(Encode, Decode, Debug, Clone)]
pub struct SenseVector {
    /// The [`key_hash`] of its first sense.
    pub key: [u8; 8],
    levels: [u8; WIDTH / 2],
}

/// What names a sense in any wordnet that keeps its key.
pub fn key_hash(key: &str) -> [u8; 8] {
    xxh3_64(key.as_bytes()).to_le_bytes()
}

impl SenseVector {
    /// For a unit vector whose cells vary about equally.
    pub fn new(key: &str, vector: &[f32; WIDTH]) -> Self {
        let level = |cell: f32| {
            let deviations = cell * (WIDTH as f32).sqrt();
            LEVELS.array_windows().filter(|&&[below, above]| deviations > f32::midpoint(below, above)).count()
                as u8
        };
        let levels = std::array::from_fn(|byte| level(vector[2 * byte]) | level(vector[2 * byte + 1]) << 4);
        Self { key: key_hash(key), levels }
    }

    /// Its direction, at some length.
    pub fn decode(&self) -> [f32; WIDTH] {
        std::array::from_fn(|cell| LEVELS[usize::from(self.levels[cell / 2] >> (4 * (cell % 2)) & 15)])
    }
}

#[test]
fn a_stored_vector_keeps_its_direction() {
    let mut vector: [f32; WIDTH] =
        std::array::from_fn(|cell| (cell as f32).sin() + (0.37 * cell as f32).cos());
    normalise(&mut vector);
    let mut stored = SenseVector::new("key", &vector).decode();
    normalise(&mut stored);
    assert!(stored.iter().zip(vector).map(|(stored, cell)| stored * cell).sum::<f32>() > 0.99);
}
