//! Rounds the student's weights, as `encoder/weights.py` wrote them, and stores them for the compiler.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use wsd_index::raw::{EncoderModel, LayerModel, Row, SenseVector, encode};
use wsd_query::Engine;
use wsd_query::raw::format::{Encoder, WIDTH};
use wsd_query::raw::lexicon::SynsetId;

type Matrix = Vec<Vec<f32>>;

#[derive(Deserialize)]
struct Linear {
    weights: Matrix,
    biases: Vec<f32>,
}

#[derive(Deserialize)]
struct Layer {
    project: Linear,
    by_distance: Matrix,
    mix: Linear,
    taps: Vec<[f32; 3]>,
    widen: Linear,
    narrow: Linear,
}

#[derive(Deserialize)]
struct Student {
    vocabulary: Vec<String>,
    pieces: Matrix,
    looks: Matrix,
    listings: Matrix,
    gist: Linear,
    layers: Vec<Layer>,
    output: Linear,
    join_by_senses: f32,
    /// One for each synset, then that of no sense.
    senses: Matrix,
}

impl Linear {
    fn rows(&self) -> Vec<Row> {
        self.weights.iter().zip(&self.biases).map(|(weights, &bias)| Row::new(weights, bias)).collect()
    }
}

fn table(rows: &Matrix) -> Vec<Row> {
    rows.iter().map(|row| Row::new(row, 0.0)).collect()
}

fn array<T: Copy, const N: usize>(cells: &[T]) -> Result<[T; N]> {
    cells
        .try_into()
        .with_context(|| format!("the engine has {N} numbers where the student has {}", cells.len()))
}

/// Writes `encoder/model.bin` and `senses/model.bin` under `data`. `engine` is the one that was exported.
pub fn pack(engine: &Engine, weights: &Path, data: &Path) -> Result<()> {
    let text = fs::read(weights).with_context(|| format!("cannot read {}", weights.display()))?;
    let student: Student = serde_json::from_slice(&text)?;
    let (no_sense, senses) = student.senses.split_last().context("the student has no senses")?;
    ensure!(senses.len() == engine.synsets().len(), "the student was trained on another wordnet");

    let layer = |layer: &Layer| {
        let by_distance = layer.by_distance.iter().map(|head| array(head)).collect::<Result<Vec<_>>>()?;
        Ok(LayerModel {
            project: layer.project.rows(),
            by_distance: array(&by_distance)?,
            mix: layer.mix.rows(),
            taps: layer.taps.clone(),
            widen: layer.widen.rows(),
            narrow: layer.narrow.rows(),
        })
    };
    let model = EncoderModel {
        features: Encoder::FEATURES,
        vocabulary: student.vocabulary.clone(),
        pieces: table(&student.pieces),
        looks: table(&student.looks),
        listings: table(&student.listings),
        gist: student.gist.rows(),
        layers: student.layers.iter().map(layer).collect::<Result<_>>()?,
        output: student.output.rows(),
        no_sense: array(no_sense)?,
        join_by_senses: student.join_by_senses,
    };
    let vector = |(vector, number): (&Vec<f32>, u32)| {
        let first =
            engine.index().synset(SynsetId(number)).senses().next().context("a synset has no word")?;
        Ok(SenseVector::new(first.key(), &array::<_, WIDTH>(vector)?))
    };
    let vectors = senses.iter().zip(0..).map(vector).collect::<Result<Vec<_>>>()?;
    fs::write(data.join("encoder/model.bin"), encode(&model)?)?;
    Ok(fs::write(data.join("senses/model.bin"), encode(&vectors)?)?)
}
