//! The network's steps.

use std::ops::Range;

use fearless_simd::{Simd, f32x16, prelude::*};

use super::attention::{Band, attend};
use super::linear;
use super::tile::{BLANK, LANES, Lanes, Strip, Tile, normalise};
use super::token::{Input, Output, TAGS};
use crate::format::{ArchivedEmbedding, ArchivedLayer, ArchivedNetwork, HIDDEN, WIDTH};

/// What one tile needs on its way through a layer.
#[derive(Debug)]
pub struct Work {
    normal: Tile,
    inner: Tile,
    change: Tile,
    /// The widest of the linear maps' outputs.
    wide: [Lanes; 3 * WIDTH],
    queries: Tile,
    keys: [Strip; WIDTH],
    values: [Strip; WIDTH],
    present: Strip,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            normal: BLANK,
            inner: BLANK,
            change: BLANK,
            wide: [Lanes::default(); 3 * WIDTH],
            queries: BLANK,
            keys: [Strip::EMPTY; WIDTH],
            values: [Strip::EMPTY; WIDTH],
            present: Strip::EMPTY,
        }
    }
}

/// The states of a whole text, of which a step updates some.
pub struct States<'a> {
    pub all: &'a mut [Tile],
    /// How many tokens they hold.
    pub count: usize,
    /// The tiles that the step computes. It may read one more on each side.
    pub updated: Range<usize>,
}

#[inline(always)]
pub fn embed<'a, S: Simd>(
    simd: S,
    network: &ArchivedNetwork,
    input: &dyn Fn(usize) -> Input<'a>,
    States { all: states, count, updated }: States,
    work: &mut Work,
) {
    for tile in updated {
        let (state, first) = (&mut states[tile], tile * LANES);
        (*state, work.inner) = (BLANK, BLANK);
        for lane in 0..LANES.min(count - first) {
            let Input { pieces, look, listing, gist } = input(first + lane);
            let mut sum = [0.0; WIDTH];
            add_embedding(&mut sum, network.looks.get(usize::from(look)), 1.0);
            add_embedding(&mut sum, network.listings.get(usize::from(listing)), 1.0);
            for &piece in &pieces {
                add_embedding(
                    &mut sum,
                    network.pieces.get(piece as usize),
                    (pieces.len() as f32).sqrt().recip(),
                );
            }
            for feature in 0..WIDTH {
                state[feature].0[lane] = sum[feature];
                work.inner[feature].0[lane] = gist[feature].into();
            }
        }
        linear::apply(simd, &network.gist, &work.inner, &mut work.change);
        add(simd, state, &work.change);
    }
}

#[inline(always)]
fn add_embedding(sum: &mut [f32; WIDTH], embedding: Option<&ArchivedEmbedding>, share: f32) {
    if let Some(embedding) = embedding {
        let scale = embedding.scale.to_native() * share;
        sum.iter_mut().zip(&embedding.cells).for_each(|(sum, &cell)| *sum += scale * f32::from(cell));
    }
}

#[inline(always)]
fn add<S: Simd>(simd: S, state: &mut Tile, change: &Tile) {
    for (state, change) in state.iter_mut().zip(change) {
        state.store(state.load(simd) + change.load(simd));
    }
}

/// 1 in each lane of that tile that has one of the text's `count` tokens, else 0.
#[inline(always)]
fn presence<S: Simd>(simd: S, tile: usize, count: usize) -> f32x16<S> {
    f32x16::from_fn(simd, |lane| f32::from(tile * LANES + lane < count))
}

/// A tile is updated once the next one's keys and values are in the strips.
#[inline(always)]
pub fn add_attention<S: Simd>(
    simd: S,
    layer: &ArchivedLayer,
    States { all: states, count, updated }: States,
    work: &mut Work,
) {
    (work.keys, work.values, work.present) = ([Strip::EMPTY; WIDTH], [Strip::EMPTY; WIDTH], Strip::EMPTY);
    for next in updated.start.saturating_sub(1)..=updated.end {
        if let Some(state) = states.get(next) {
            normalise(simd, state, &mut work.normal);
            // A tile that is not updated only lends its keys and values.
            let first = if updated.contains(&next) { 0 } else { WIDTH };
            let units = layer.project.get(first..).unwrap_or_default();
            linear::apply(simd, units, &work.normal, &mut work.wide[first..]);
        }
        let [queries, keys, values] = work.wide.as_chunks::<WIDTH>().0 else { return };
        let present = presence(simd, next, count);
        work.present.push(present);
        for feature in 0..WIDTH {
            work.keys[feature].push(keys[feature].load(simd) * present);
            work.values[feature].push(values[feature].load(simd) * present);
        }
        if next > updated.start {
            let band = Band { keys: &work.keys, values: &work.values, present: &work.present };
            attend(simd, layer, &work.queries, band, &mut work.inner);
            linear::apply(simd, &layer.mix, &work.inner, &mut work.change);
            add(simd, &mut states[next - 1], &work.change);
        }
        work.queries = *queries;
    }
}

#[inline(always)]
pub fn add_feed_forward<S: Simd>(
    simd: S,
    layer: &ArchivedLayer,
    States { all: states, count, updated }: States,
    work: &mut Work,
) {
    let strips = &mut work.values;
    *strips = [Strip::EMPTY; WIDTH];
    for next in updated.start.saturating_sub(1)..=updated.end {
        if let Some(state) = states.get(next) {
            normalise(simd, state, &mut work.normal);
        }
        let present = presence(simd, next, count);
        for (strip, normal) in strips.iter_mut().zip(&work.normal) {
            strip.push(normal.load(simd) * present);
        }
        if next <= updated.start {
            continue;
        }
        for ((local, strip), taps) in work.inner.iter_mut().zip(&*strips).zip(layer.taps.iter()) {
            let mut sum = f32x16::splat(simd, 0.0);
            for (tap, first) in taps.iter().zip(LANES - 1..) {
                sum = strip.load(simd, first).mul_add(tap.to_native(), sum);
            }
            local.store(sum);
        }
        let Some(hidden) = work.wide.first_chunk_mut::<HIDDEN>() else { return };
        linear::apply(simd, &layer.widen, &work.inner, hidden);
        for unit in &mut *hidden {
            unit.store(unit.load(simd).max(0.0));
        }
        linear::apply(simd, &layer.narrow, hidden, &mut work.change);
        add(simd, &mut states[next - 1], &work.change);
    }
}

#[inline(always)]
pub fn finish<S: Simd>(
    simd: S,
    network: &ArchivedNetwork,
    states: &[Tile],
    work: &mut Work,
    outputs: &mut [Output],
) {
    for (state, outputs) in states.iter().zip(outputs.chunks_mut(LANES)) {
        normalise(simd, state, &mut work.normal);
        linear::apply(simd, &network.output, &work.normal, &mut work.wide);
        for (lane, output) in (0..LANES).zip(outputs) {
            let cells = output.vector.iter_mut().chain(&mut output.tags);
            cells.zip(&work.wide).for_each(|(cell, feature)| *cell = feature.0[lane]);
            output.opens_entry = work.wide[WIDTH + TAGS].0[lane];
            output.closes_entry = work.wide[WIDTH + TAGS + 1].0[lane];
        }
    }
}
