//! A context as the sum of its words' vectors.

use std::hint::black_box;

use super::slide::{ByReach, REACHES};
use crate::format::{ArchivedVectors, MAX_DIMENSIONS, UNIT};

/// Every table's dimensions are a multiple of this.
const BLOCK: usize = 128;
/// The length of a unit vector whose cells are `i16`.
const FINE_UNIT: f32 = 16384.0;
/// Adding this to a small float leaves the nearest integer in the sum's low bits. That vectorises; `as` does not.
const ROUNDER: f32 = 1.5 * (1 << 23) as f32;

/// Sums of vectors from one table, and their directions as seen from the word at hand.
#[derive(Debug)]
pub struct DenseContext {
    sums: ByReach<[i32; MAX_DIMENSIONS]>,
    /// Unit vectors, or zero where there is no context.
    pub directions: ByReach<[i16; MAX_DIMENSIONS]>,
}

impl Default for DenseContext {
    fn default() -> Self {
        Self { sums: [[0; MAX_DIMENSIONS]; REACHES.len()], directions: [[0; MAX_DIMENSIONS]; REACHES.len()] }
    }
}

/// The cosines of a stored unit vector with some directions.
#[inline(always)]
pub fn cosines<const N: usize>(vector: &[i8], directions: [&[i16; MAX_DIMENSIONS]; N]) -> [f32; N] {
    let mut sums = [0_i32; N];
    for (block, cells) in vector.as_chunks::<BLOCK>().0.iter().enumerate().take(MAX_DIMENSIONS / BLOCK) {
        let mut wide = [0_i16; BLOCK];
        wide.iter_mut().zip(cells).for_each(|(wide, &cell)| *wide = cell.into());
        // Only when it sees two arrays of `i16` does the compiler use its multiply-and-add instruction.
        let wide = &*black_box(&mut wide);
        for (sum, direction) in sums.iter_mut().zip(directions) {
            let products = wide
                .iter()
                .zip(&direction[block * BLOCK..][..BLOCK])
                .map(|(&a, &b)| i32::from(a) * i32::from(b));
            *sum = products.fold(*sum, i32::wrapping_add);
        }
    }
    sums.map(|sum| sum as f32 * (1.0 / (UNIT * FINE_UNIT)))
}

impl DenseContext {
    pub fn clear(&mut self) {
        self.sums.as_flattened_mut().fill(0);
    }

    /// Adds a row so many times at one reach.
    #[inline(always)]
    pub fn change(&mut self, table: &ArchivedVectors, reach: usize, row: u32, times: i32) {
        let cells = self.sums[reach].iter_mut().zip(table.row(row));
        match times {
            1 => cells.for_each(|(sum, &cell)| *sum = sum.wrapping_add(cell.into())),
            -1 => cells.for_each(|(sum, &cell)| *sum = sum.wrapping_sub(cell.into())),
            _ => cells.for_each(|(sum, &cell)| *sum = sum.wrapping_add(times * i32::from(cell))),
        }
    }

    /// Sets the directions, leaving out the word's own row, which each reach holds so many times.
    #[inline(always)]
    pub fn set_directions(&mut self, table: &ArchivedVectors, row: u32, times: ByReach<i32>) {
        let own = table.row(row);
        let mut others = [0.0_f32; MAX_DIMENSIONS];
        for ((sums, direction), times) in self.sums.iter().zip(&mut self.directions).zip(times) {
            for ((other, &sum), &cell) in others.iter_mut().zip(sums).zip(own) {
                *other = sum as f32 - times as f32 * f32::from(cell);
            }
            // Sixteen running totals, because the compiler may not reorder a sum of floats.
            let mut squares = [0.0_f32; 16];
            for block in others[..own.len()].as_chunks::<16>().0 {
                squares.iter_mut().zip(block).for_each(|(square, cell)| *square += cell * cell);
            }
            let scale = FINE_UNIT / squares.iter().sum::<f32>().max(1.0).sqrt();
            for (cell, other) in direction.iter_mut().zip(&others[..own.len()]) {
                *cell = (other * scale + ROUNDER).to_bits() as i16;
            }
        }
    }

    /// The cosine of a row with each reach's direction.
    #[inline(always)]
    pub fn cosines(&self, table: &ArchivedVectors, row: u32) -> ByReach<f32> {
        cosines(table.row(row), self.directions.each_ref())
    }
}
