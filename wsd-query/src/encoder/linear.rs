//! Linear maps in integers. Each token's inputs are rounded to eight bits, by a scale of its own.
//!
//! The sums are exact, so both kernels give the same bits.

use fearless_simd::{Simd, f32x16, i16x32, i32x16, prelude::*};

use super::tile::Lanes;
use crate::format::ArchivedUnit;

const LARGEST_INPUT: f32 = 127.0;

/// Sets `outputs` to the units' values. Their number is a multiple of 16.
#[inline(always)]
pub fn apply<S: Simd, const INPUTS: usize>(
    simd: S,
    units: &[ArchivedUnit<INPUTS>],
    inputs: &[Lanes; INPUTS],
    outputs: &mut [Lanes],
) {
    let mut largest = [f32x16::splat(simd, f32::EPSILON); 4];
    for inputs in inputs.as_chunks::<4>().0 {
        for part in 0..4 {
            largest[part] = largest[part].max(inputs[part].load(simd).abs());
        }
    }
    let step = largest[0].max(largest[1]).max(largest[2].max(largest[3])) / LARGEST_INPUT;
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return by_fours(avx512, units, inputs, step.to_array(), outputs);
    }
    simd.vectorize(
        #[inline(always)]
        || by_pairs(simd, units, inputs, step, outputs),
    );
}

#[inline(always)]
fn rounded<S: Simd>(input: &Lanes, per_step: f32x16<S>) -> i32x16<S> {
    (input.load(per_step.simd) * per_step).round_ties_even().to_int()
}

#[inline(always)]
fn value<S: Simd, const INPUTS: usize>(
    unit: &ArchivedUnit<INPUTS>,
    sum: i32x16<S>,
    step: f32x16<S>,
) -> f32x16<S> {
    (sum.to_float::<f32x16<S>>() * step).mul_add(unit.scale.to_native(), unit.bias.to_native())
}

/// For any processor: multiplies and adds two 16-bit inputs in each lane.
#[inline(always)]
fn by_pairs<S: Simd, const INPUTS: usize>(
    simd: S,
    units: &[ArchivedUnit<INPUTS>],
    inputs: &[Lanes; INPUTS],
    step: f32x16<S>,
    outputs: &mut [Lanes],
) {
    /// As many sums as fit AVX2's registers.
    const UNITS: usize = 4;
    let per_step = step.recip();
    let mut pairs = [i32x16::splat(simd, 0); INPUTS];
    for (pair, [low, high]) in pairs.iter_mut().zip(inputs.as_chunks().0) {
        *pair = rounded(low, per_step) & 0xffff | rounded(high, per_step) << 16;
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
            output.store(value(unit, sum, step));
        }
    }
}

/// For AVX-512 VNNI, whose instruction takes four bytes in each lane. It wants them unsigned, so 128 is added.
#[cfg(target_arch = "x86_64")]
#[inline(never)]
fn by_fours<const INPUTS: usize>(
    simd: fearless_simd::Avx512,
    units: &[ArchivedUnit<INPUTS>],
    inputs: &[Lanes; INPUTS],
    step: [f32; super::tile::LANES],
    outputs: &mut [Lanes],
) {
    use std::arch::x86_64::_mm512_dpbusd_epi32;

    use fearless_simd::Avx512;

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
    /// Enough sums to hide the instruction's latency.
    const UNITS: usize = 16;
    const OFFSET: i32 = 128;

    simd.vectorize(
        #[inline(always)]
        || {
            let step = f32x16::load_array(simd, step);
            let per_step = step.recip();
            let mut fours = [i32x16::splat(simd, 0); crate::format::HIDDEN / 4];
            for (four, inputs) in fours.iter_mut().zip(inputs.as_chunks::<4>().0) {
                for (input, shift) in inputs.iter().zip([0, 8, 16, 24]) {
                    *four |= (rounded(input, per_step) + OFFSET) << shift;
                }
            }
            for (units, outputs) in
                units.as_chunks::<UNITS>().0.iter().zip(outputs.as_chunks_mut::<UNITS>().0)
            {
                let mut sums = [i32x16::splat(simd, 0); UNITS];
                for (sum, unit) in sums.iter_mut().zip(units) {
                    *sum = i32x16::splat(simd, unit.sum.to_native().wrapping_mul(-OFFSET));
                }
                for (place, &four) in fours[..INPUTS / 4].iter().enumerate() {
                    for (sum, unit) in sums.iter_mut().zip(units) {
                        let weights =
                            i32::from_le_bytes(unit.weights.as_chunks::<4>().0[place].map(i8::cast_unsigned));
                        *sum = add_products(simd, *sum, four, i32x16::splat(simd, weights));
                    }
                }
                for ((output, unit), sum) in outputs.iter_mut().zip(units).zip(sums) {
                    output.store(value(unit, sum, step));
                }
            }
        },
    );
}
