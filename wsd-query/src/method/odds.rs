//! The arithmetic of log odds.

/// The natural logarithm of a positive number, to within 0.0001, with the same bits on every machine.
#[inline(always)]
pub fn ln(value: f32) -> f32 {
    let exponent = (value.to_bits() >> 23) as i32 - 127;
    let mantissa = f32::from_bits(value.to_bits() & 0x007f_ffff | 0x3f80_0000);
    // ln(m) = ln(√2) + 2 atanh(z), and z is small for m from 1 to 2.
    let z = (mantissa - std::f32::consts::SQRT_2) / (mantissa + std::f32::consts::SQRT_2);
    (exponent as f32 + 0.5) * std::f32::consts::LN_2 + z * (2.0 + z * z * (2.0 / 3.0 + 0.4 * z * z))
}

/// Turns log odds into probabilities.
#[inline]
pub fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - best).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

/// The logarithm of the sum of the exponentials.
#[inline]
pub fn log_sum(scores: &[f32]) -> f32 {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    best + ln(scores.iter().map(|score| (score - best).exp()).sum())
}

/// The place of the highest score; the first of equals.
#[inline]
pub fn first_best(scores: &[f32]) -> usize {
    (0..scores.len()).fold(0, |best, next| if scores[next] > scores[best] { next } else { best })
}

/// What stands in for the count of a sense with `earlier` others before it in WordNet's order.
#[inline]
pub fn unseen(earlier: usize) -> f32 {
    (1.0 + earlier as f32).sqrt().recip()
}

#[test]
fn the_logarithm_is_close() {
    for value in (-40..40).map(|step| 1.37_f32.powi(step)) {
        assert!((ln(value) - value.ln()).abs() < 1e-4, "{value}");
    }
}
