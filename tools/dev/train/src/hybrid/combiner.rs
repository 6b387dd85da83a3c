//! Trains the combiner by Adam.

use fastrand::Rng;
use wsd_query::raw::method::first_best;
use wsd_query::raw::method::hybrid::combiner::{HIDDEN, INPUTS, Weights, hidden, output};

use super::cases::{Case, gradient};

const BATCH: usize = 64;
const RATE: f32 = 0.006;
const DECAY: f32 = 0.01;
const ZERO: Weights = [[0.0; HIDDEN]; INPUTS + 1];

/// Inputs outside `used` keep a weight of zero. With `linear`, so do the rectified units.
pub fn train(
    mut cases: Vec<&Case>,
    used: &[usize],
    linear: bool,
    passes: usize,
    random: &mut Rng,
) -> Weights {
    let free: Weights = std::array::from_fn(|input| {
        std::array::from_fn(|unit| {
            f32::from(if input == INPUTS { unit > 0 && !linear } else { used.contains(&input) })
        })
    });
    let mut weights = free.map(|row| row.map(|free| free * 0.3 * (random.f32() - 0.5)));
    weights[INPUTS][0] = 1.0;

    let (mut momenta, mut squares, mut step) = (ZERO, ZERO, 0);
    let steps = passes * cases.len().div_ceil(BATCH);
    for _ in 0..passes {
        random.shuffle(&mut cases);
        for batch in cases.chunks(BATCH) {
            let gradients = gradients(&weights, batch);
            step += 1;
            let rate = RATE * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
            for (row, unit) in (0..=INPUTS).flat_map(|row| (0..HIDDEN).map(move |unit| (row, unit))) {
                let (gradient, momentum, square) =
                    (gradients[row][unit], &mut momenta[row][unit], &mut squares[row][unit]);
                *momentum += 0.1 * (gradient - *momentum) + 1e-20;
                *square += 0.01 * (gradient * gradient - *square) + 1e-20;
                weights[row][unit] -= free[row][unit]
                    * rate
                    * (*momentum / (square.sqrt() + 1e-4) + DECAY * weights[row][unit]);
            }
        }
    }
    weights
}

fn gradients(weights: &Weights, batch: &[&Case]) -> Weights {
    let (mut gradients, mut values, mut scores) = (ZERO, Vec::new(), Vec::new());
    for case in batch {
        values.clear();
        values.extend(case.inputs.iter().map(|inputs| hidden(weights, inputs)));
        scores.clear();
        scores.extend(values.iter().map(|values| output(weights, values)));
        gradient(&mut scores, &case.right);
        for ((inputs, values), &error) in
            case.inputs.iter().zip(&values).zip(&scores).filter(|(_, error)| error.abs() > 1e-3)
        {
            let errors: [f32; HIDDEN] = std::array::from_fn(|unit| {
                if unit == 0 || values[unit] > 0.0 { error * weights[INPUTS][unit] } else { 0.0 }
            });
            for (row, input) in gradients.iter_mut().zip(inputs) {
                row.iter_mut().zip(&errors).for_each(|(gradient, error)| *gradient += input * error);
            }
            gradients[INPUTS].iter_mut().zip(values).for_each(|(gradient, value)| *gradient += value * error);
        }
    }
    gradients
}

pub fn log_odds(weights: &Weights, case: &Case) -> Vec<f32> {
    case.inputs.iter().map(|inputs| output(weights, &hidden(weights, inputs))).collect()
}

/// The percentage of cases that are answered right, and the mean loss.
pub fn measure(weights: &Weights, cases: &[&Case]) -> (f32, f32) {
    let (mut right, mut loss) = (0.0, 0.0);
    for case in cases {
        let mut scores = log_odds(weights, case);
        right += f64::from(case.right[first_best(&scores)]);
        loss += f64::from(gradient(&mut scores, &case.right));
    }
    ((100.0 * right / cases.len() as f64) as f32, (loss / cases.len() as f64) as f32)
}
