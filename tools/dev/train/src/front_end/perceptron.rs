//! An averaged perceptron that learns from sets of right answers.
//!
//! Corpora often say less than our classes do: SemCor tags every verb `VB`, and MASC does not tell
//! people from other names. A mistake is corrected towards the best class that the corpus allows.

use rustc_hash::FxHashMap;
use wsd_index::raw::Weights;
use wsd_query::raw::format::LANES;
use wsd_query::raw::text::TagSet;

#[derive(Default)]
struct Row {
    weights: [i32; LANES],
    /// Each change times the step at which it was made, from which the average follows.
    timed: [i64; LANES],
}

#[derive(Default)]
pub struct Perceptron {
    rows: FxHashMap<u32, Row>,
    steps: i64,
}

impl Perceptron {
    /// Learns from one case, unless it is right by `margin`. Returns what it would have answered.
    pub fn learn(&mut self, features: &[u32], allowed: TagSet, right: TagSet, margin: i32) -> usize {
        let mut scores = [0; LANES];
        for row in features.iter().filter_map(|feature| self.rows.get(feature)) {
            scores.iter_mut().zip(row.weights).for_each(|(score, weight)| *score += weight);
        }
        self.steps += 1;
        let (right, wrong) = (TagSet(allowed.0 & right.0), TagSet(allowed.0 & !right.0));
        if right.0 != 0 && wrong.0 != 0 {
            let (towards, away) = (right.best(&scores), wrong.best(&scores));
            if scores[towards] <= scores[away] + margin {
                for &feature in features {
                    let row = self.rows.entry(feature).or_default();
                    for (class, change) in [(towards, 1), (away, -1)] {
                        row.weights[class] += change;
                        row.timed[class] += i64::from(change) * self.steps;
                    }
                }
            }
        }
        allowed.best(&scores)
    }

    /// The averaged weights times `scale`, without the features whose largest is under `least`.
    pub fn average(&self, scale: f64, least: f64) -> Weights {
        let mut weights: Weights = Vec::new();
        for (&feature, row) in &self.rows {
            let mean =
                |class: usize| f64::from(row.weights[class]) - row.timed[class] as f64 / self.steps as f64;
            if (0..LANES).any(|class| mean(class).abs() >= least) {
                let cells = (0..LANES).map(|class| (class as u8, (mean(class) * scale).round() as i8));
                weights.push((feature, cells.filter(|cell| cell.1 != 0).collect()));
            }
        }
        weights.sort_unstable();
        weights
    }
}
