//! Attention over a band of neighbours: `sum of softmax(query · key + score by distance) * value`.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::tile::{LANES, Lanes, Strip, Tile, exp};
use crate::format::{ATTENTION_REACH, ATTENTION_SPAN, ArchivedLayer, HEADS, WIDTH};

const HEAD_WIDTH: usize = WIDTH / HEADS;
/// Where in a strip the furthest keys before the middle tile's tokens start.
const FURTHEST: usize = LANES - ATTENTION_REACH;
/// What a place without a token loses of its score.
const ABSENT: f32 = 1e4;
/// So many sums are kept in registers at once.
const KEYS_AT_ONCE: usize = ATTENTION_SPAN / 3;
const FEATURES_AT_ONCE: usize = 8;

/// What the middle tile attends to.
#[derive(Clone, Copy)]
pub struct Band<'a> {
    pub keys: &'a [Strip; WIDTH],
    pub values: &'a [Strip; WIDTH],
    /// 1 where there is a token, else 0.
    pub present: &'a Strip,
}

#[inline(always)]
pub fn attend<S: Simd>(simd: S, layer: &ArchivedLayer, queries: &Tile, band: Band, heard: &mut Tile) {
    for (head, by_distance) in layer.by_distance.iter().enumerate() {
        let own = head * HEAD_WIDTH..(head + 1) * HEAD_WIDTH;
        let mut scores = [f32x16::splat(simd, 0.0); ATTENTION_SPAN];
        for (distance, score) in scores.iter_mut().enumerate() {
            *score = (band.present.load(simd, FURTHEST + distance) - 1.0)
                .mul_add(ABSENT, by_distance[distance].to_native());
        }
        add_products(simd, &queries[own.clone()], &band.keys[own.clone()], &mut scores);
        softmax(simd, &mut scores);
        blend(simd, &scores, &band.values[own.clone()], &mut heard[own]);
    }
}

#[inline(always)]
fn add_products<S: Simd>(
    simd: S,
    queries: &[Lanes],
    keys: &[Strip],
    scores: &mut [f32x16<S>; ATTENTION_SPAN],
) {
    for (part, scores) in scores.as_chunks_mut::<KEYS_AT_ONCE>().0.iter_mut().enumerate() {
        let mut sums = *scores;
        for (query, key) in queries.iter().zip(keys) {
            let query = query.load(simd);
            for (distance, sum) in sums.iter_mut().enumerate() {
                *sum = query.mul_add(key.load(simd, FURTHEST + part * KEYS_AT_ONCE + distance), *sum);
            }
        }
        *scores = sums;
    }
}

#[inline(always)]
fn softmax<S: Simd>(simd: S, scores: &mut [f32x16<S>; ATTENTION_SPAN]) {
    let mut best = scores[0];
    for &score in &*scores {
        best = best.max(score);
    }
    let mut total = f32x16::splat(simd, 0.0);
    for score in &mut *scores {
        *score = exp(simd, *score - best);
        total += *score;
    }
    let scale = total.recip();
    for score in scores {
        *score *= scale;
    }
}

#[inline(always)]
fn blend<S: Simd>(simd: S, shares: &[f32x16<S>; ATTENTION_SPAN], values: &[Strip], heard: &mut [Lanes]) {
    for (values, heard) in
        values.as_chunks::<FEATURES_AT_ONCE>().0.iter().zip(heard.as_chunks_mut::<FEATURES_AT_ONCE>().0)
    {
        let mut sums = [f32x16::splat(simd, 0.0); FEATURES_AT_ONCE];
        for (distance, share) in shares.iter().enumerate() {
            for (sum, value) in sums.iter_mut().zip(values) {
                *sum = share.mul_add(value.load(simd, FURTHEST + distance), *sum);
            }
        }
        for (heard, sum) in heard.iter_mut().zip(sums) {
            heard.store(sum);
        }
    }
}
