//! Linear maps in integers. Each token's inputs are rounded to bytes, on a scale of its own.
//!
//! The sums are exact, so every kernel gives the same bits.

use fearless_simd::{Simd, f32x16, i16x32, i32x16, prelude::*};

use super::tile::Lanes;
use crate::format::ArchivedUnit;

/// The most that two neighbouring inputs add up to before rounding. With more, their products with two weights
/// could overflow the 16 bits in which AVX2 adds them.
const LARGEST_PAIR: f32 = 254.0;

/// Sets `outputs` to the units' values. Their number is a multiple of 16.
#[inline(always)]
pub fn apply<S: Simd, const INPUTS: usize>(
    simd: S,
    units: &[ArchivedUnit<INPUTS>],
    inputs: &[Lanes; INPUTS],
    outputs: &mut [Lanes],
) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return x86::with_avx512(avx512, units, inputs, outputs);
    } else if let Some(avx2) = simd.level().as_avx2() {
        return x86::with_avx2(avx2, units, inputs, outputs);
    }
    simd.vectorize(
        #[inline(always)]
        || by_pairs(simd, units, inputs, outputs),
    );
}

/// Per token: a byte `b` stands for `least + b * step`.
#[derive(Clone, Copy)]
struct Scale<S: Simd> {
    least: f32x16<S>,
    step: f32x16<S>,
    per_step: f32x16<S>,
}

impl<S: Simd> Scale<S> {
    #[inline(always)]
    fn of(simd: S, inputs: &[Lanes]) -> Self {
        let (mut least, mut most) = (f32x16::splat(simd, f32::MAX), f32x16::splat(simd, f32::MIN));
        for inputs in inputs.as_chunks::<4>().0 {
            let (a, b, c, d) =
                (inputs[0].load(simd), inputs[1].load(simd), inputs[2].load(simd), inputs[3].load(simd));
            least = least.min(a.min(b).min(c.min(d)));
            most = most.max((a + b).max(c + d));
        }
        let step = (most - least - least).max(f32::EPSILON) / LARGEST_PAIR;
        Self { least, step, per_step: step.recip() }
    }

    #[inline(always)]
    fn byte(self, input: &Lanes) -> i32x16<S> {
        ((input.load(self.step.simd) - self.least) * self.per_step).round_ties_even().to_int()
    }

    /// A unit's value, from the sum of the bytes times its weights.
    #[inline(always)]
    fn value<const INPUTS: usize>(self, unit: &ArchivedUnit<INPUTS>, sum: i32x16<S>) -> f32x16<S> {
        let base = self.least * unit.sum.to_native() as f32;
        sum.to_float::<f32x16<S>>()
            .mul_add(self.step, base)
            .mul_add(unit.scale.to_native(), unit.bias.to_native())
    }
}

/// For any processor: multiplies and adds two 16-bit inputs in each lane.
#[inline(always)]
fn by_pairs<S: Simd, const INPUTS: usize>(
    simd: S,
    units: &[ArchivedUnit<INPUTS>],
    inputs: &[Lanes; INPUTS],
    outputs: &mut [Lanes],
) {
    const UNITS: usize = 4;
    let scale = Scale::of(simd, inputs);
    let mut pairs = [i32x16::splat(simd, 0); INPUTS];
    for (pair, [low, high]) in pairs.iter_mut().zip(inputs.as_chunks().0) {
        *pair = scale.byte(low) | scale.byte(high) << 16;
    }
    let mut wide = [[[0_u8; 2]; INPUTS]; UNITS];
    for (units, outputs) in units.as_chunks::<UNITS>().0.iter().zip(outputs.as_chunks_mut::<UNITS>().0) {
        for (wide, unit) in wide.iter_mut().zip(units) {
            wide.iter_mut()
                .zip(&unit.weights)
                .for_each(|(wide, &weight)| *wide = i16::from(weight).to_le_bytes());
        }
        let mut sums = [i32x16::splat(simd, 0); UNITS];
        for (place, pair) in pairs[..INPUTS / 2].iter().enumerate() {
            for (sum, wide) in sums.iter_mut().zip(&wide) {
                let weights =
                    i32x16::splat(simd, i32::from_le_bytes(wide.as_flattened().as_chunks().0[place]));
                *sum += pair.bitcast::<i16x32<S>>().pairwise_dot_product(weights.bitcast::<i16x32<S>>());
            }
        }
        for ((output, unit), sum) in outputs.iter_mut().zip(units).zip(sums) {
            output.store(scale.value(unit, sum));
        }
    }
}

/// For processors that multiply four unsigned bytes by four signed ones in each lane.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{
        _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_set1_epi16, _mm512_dpbusd_epi32,
    };

    use fearless_simd::{Avx2, Avx512, Simd, i32x8, i32x16, prelude::*};

    use super::{ArchivedUnit, Lanes, Scale};
    use crate::format::HIDDEN;

    #[inline(never)]
    pub fn with_avx512<const INPUTS: usize>(
        simd: Avx512,
        units: &[ArchivedUnit<INPUTS>],
        inputs: &[Lanes; INPUTS],
        outputs: &mut [Lanes],
    ) {
        fearless_simd::kernel!(
            #[inline(always)]
            fn add_products(
                simd: Avx512,
                sums: i32x16<Avx512>,
                inputs: i32x16<Avx512>,
                weights: i32x16<Avx512>,
            ) -> i32x16<Avx512> {
                _mm512_dpbusd_epi32(sums.into(), inputs.into(), weights.into()).simd_into(simd)
            }
        );
        // Enough sums to hide the instruction's latency.
        simd.vectorize(
            #[inline(always)]
            || by_fours::<_, INPUTS, 16>(simd, units, inputs, outputs, add_products),
        );
    }

    #[inline(never)]
    pub fn with_avx2<const INPUTS: usize>(
        simd: Avx2,
        units: &[ArchivedUnit<INPUTS>],
        inputs: &[Lanes; INPUTS],
        outputs: &mut [Lanes],
    ) {
        fearless_simd::kernel!(
            #[inline(always)]
            fn products(simd: Avx2, inputs: i32x8<Avx2>, weights: i32x8<Avx2>) -> i32x8<Avx2> {
                let pairs = _mm256_maddubs_epi16(inputs.into(), weights.into());
                _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)).simd_into(simd)
            }
        );
        #[inline(always)]
        fn add_products(
            simd: Avx2,
            sums: i32x16<Avx2>,
            inputs: i32x16<Avx2>,
            weights: i32x16<Avx2>,
        ) -> i32x16<Avx2> {
            let ((low, high), (weights, _)) = (inputs.split(), weights.split());
            sums + products(simd, low, weights).combine(products(simd, high, weights))
        }
        // As many sums as fit the registers.
        simd.vectorize(
            #[inline(always)]
            || by_fours::<_, INPUTS, 4>(simd, units, inputs, outputs, add_products),
        );
    }

    #[inline(always)]
    fn by_fours<S: Simd, const INPUTS: usize, const UNITS: usize>(
        simd: S,
        units: &[ArchivedUnit<INPUTS>],
        inputs: &[Lanes; INPUTS],
        outputs: &mut [Lanes],
        add_products: impl Fn(S, i32x16<S>, i32x16<S>, i32x16<S>) -> i32x16<S>,
    ) {
        let scale = Scale::of(simd, inputs);
        let mut fours = [i32x16::splat(simd, 0); HIDDEN / 4];
        for (four, [a, b, c, d]) in fours.iter_mut().zip(inputs.as_chunks().0) {
            *four = scale.byte(a) | scale.byte(b) << 8 | scale.byte(c) << 16 | scale.byte(d) << 24;
        }
        for (units, outputs) in units.as_chunks::<UNITS>().0.iter().zip(outputs.as_chunks_mut::<UNITS>().0) {
            let mut sums = [i32x16::splat(simd, 0); UNITS];
            for (place, &four) in fours[..INPUTS / 4].iter().enumerate() {
                for (sum, unit) in sums.iter_mut().zip(units) {
                    let weights =
                        i32::from_le_bytes(unit.weights.as_chunks::<4>().0[place].map(i8::cast_unsigned));
                    *sum = add_products(simd, *sum, four, i32x16::splat(simd, weights));
                }
            }
            for ((output, unit), sum) in outputs.iter_mut().zip(units).zip(sums) {
                output.store(scale.value(unit, sum));
            }
        }
    }
}
