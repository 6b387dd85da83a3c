//! Sixteen tokens at a time, one in each lane of a vector, so that no step sums across lanes.

use fearless_simd::{Simd, f32x16, i32x16, prelude::*};

use crate::format::{ATTENTION_REACH, WIDTH};

pub const LANES: usize = 16;
const _: () = assert!(ATTENTION_REACH <= LANES, "a strip holds one tile on each side");

/// One feature of sixteen tokens.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub struct Lanes(pub [f32; LANES]);

/// Every feature of sixteen tokens.
pub type Tile = [Lanes; WIDTH];

pub const BLANK: Tile = [Lanes([0.0; LANES]); WIDTH];

impl Lanes {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> f32x16<S> {
        f32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn store<S: Simd>(&mut self, values: f32x16<S>) {
        values.store_array(&mut self.0);
    }
}

/// One feature of three tiles in a row, so that the middle one can be read with its neighbours.
#[derive(Debug, Clone, Copy)]
#[repr(align(64))]
pub struct Strip([f32; 3 * LANES]);

impl Strip {
    pub const EMPTY: Self = Self([0.0; 3 * LANES]);

    /// Moves on by a tile.
    #[inline(always)]
    pub fn push<S: Simd>(&mut self, next: f32x16<S>) {
        self.0.copy_within(LANES.., 0);
        next.store_slice(&mut self.0[2 * LANES..]);
    }

    /// The sixteen tokens from this one on. The middle tile starts at [`LANES`].
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S, first: usize) -> f32x16<S> {
        f32x16::from_slice(simd, &self.0[first..first + LANES])
    }
}

/// Gives each token's features a mean of 0 and a variance of 1.
#[inline(always)]
pub fn normalise<S: Simd>(simd: S, tile: &Tile, normal: &mut Tile) {
    const EPSILON: f32 = 1e-5;
    // Several running totals, so that no addition waits for the last.
    let mut sums = [f32x16::splat(simd, 0.0); 4];
    let mut squares = sums;
    for features in tile.as_chunks::<4>().0 {
        for part in 0..4 {
            let values = features[part].load(simd);
            sums[part] += values;
            squares[part] = values.mul_add(values, squares[part]);
        }
    }
    let mean = (sums[0] + sums[1] + sums[2] + sums[3]) / WIDTH as f32;
    let mean_square = (squares[0] + squares[1] + squares[2] + squares[3]) / WIDTH as f32;
    let scale = ((mean_square - mean * mean).max(0.0) + EPSILON).sqrt().recip();
    for (normal, feature) in normal.iter_mut().zip(tile) {
        normal.store((feature.load(simd) - mean) * scale);
    }
}

/// `e` to a power of at most 0, to within 0.02%.
#[inline(always)]
pub fn exp<S: Simd>(simd: S, power: f32x16<S>) -> f32x16<S> {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    // Small enough to count for nothing, and large enough that no product is subnormal and slow.
    const LEAST_EXPONENT: f32 = -60.0;
    // Of a cubic that is close to 2^x from 0 to 1.
    const COEFFICIENTS: [f32; 3] = [0.695_424, 0.226_308, 0.078_024];
    let exponent = (power * std::f32::consts::LOG2_E).max(LEAST_EXPONENT);
    let whole = exponent.floor();
    let fraction = exponent - whole;
    let [linear, square, cube] = COEFFICIENTS;
    let mantissa =
        fraction.mul_add(cube, square).mul_add(fraction, linear).mul_add(fraction, f32x16::splat(simd, 1.0));
    (mantissa.bitcast::<i32x16<S>>() + (whole.to_int::<i32x16<S>>() << MANTISSA_BITS)).bitcast()
}
