//! The small network that turns a candidate's evidence into its log odds: a linear term plus one hidden layer.

/// How many numbers describe a candidate.
pub const INPUTS: usize = 26;
/// The hidden units. The first is not rectified, so it carries the linear term.
pub const HIDDEN: usize = 24;
/// A row of weights for each input, then the output weights.
pub const WEIGHTS: usize = (INPUTS + 1) * HIDDEN;

/// The numbers that describe a candidate. See [`input`](super::input) for their places.
pub type Inputs = [f32; INPUTS];
/// The network's weights.
pub type Weights = [[f32; HIDDEN]; INPUTS + 1];

/// The hidden units' values.
#[inline(always)]
pub fn hidden(weights: &Weights, inputs: &Inputs) -> [f32; HIDDEN] {
    let mut sums = [0.0; HIDDEN];
    for (row, input) in weights.iter().zip(inputs) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * input);
    }
    sums[1..].iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
    sums
}

/// The log odds, up to a constant that a word's candidates share.
#[inline(always)]
pub fn output(weights: &Weights, hidden: &[f32; HIDDEN]) -> f32 {
    hidden.iter().zip(&weights[INPUTS]).map(|(value, weight)| value * weight).sum()
}
