//! Runs the network over a text, a layer at a time.

use fearless_simd::{Level, Simd, dispatch, f32x16, prelude::*};

use super::attention::{Band, attend};
use super::linear;
use super::pieces::Pieces;
use super::tile::{LANES, Lanes, Strip, Tile, normalise};
use crate::format::{
    ATTENTION_REACH, ArchivedEmbedding, ArchivedLayer, ArchivedNetwork, EXTRA_OUTPUTS, HIDDEN, UNIT, WIDTH,
};
use crate::memory::make_room;

/// A sense's score is this times its cosine with the word.
const SHARPNESS: f32 = 16.0;
const TAGS: usize = EXTRA_OUTPUTS - 2;

/// What the network is told of a token.
#[derive(Debug, Clone, Copy)]
pub struct Input<'a> {
    /// Its word pieces.
    pub pieces: Pieces,
    /// Its place in [`Network::looks`](crate::raw::format::Network::looks).
    pub look: u8,
    /// Its place in [`Network::listings`](crate::raw::format::Network::listings).
    pub listing: u8,
    /// The vector of its commonest synset, or of no sense.
    pub gist: &'a [i8; WIDTH],
}

/// What the network makes of a token.
#[derive(Debug, Clone)]
pub struct Output {
    /// It points where the vector of the token's sense does.
    pub vector: [f32; WIDTH],
    /// The log odds of each tag.
    pub tags: [f32; TAGS],
    /// What it adds to the log odds of an entry that it opens.
    pub opens_entry: f32,
    /// Likewise for one that it closes.
    pub closes_entry: f32,
}

impl Default for Output {
    fn default() -> Self {
        Self { vector: [0.0; WIDTH], tags: [0.0; TAGS], opens_entry: 0.0, closes_entry: 0.0 }
    }
}

/// How many tokens on each side can change a token's output.
pub fn reach(network: &ArchivedNetwork) -> usize {
    network.layers.len() * (ATTENTION_REACH + 1)
}

/// The network's scratch.
#[derive(Debug)]
pub struct Reader {
    level: Level,
    states: Vec<Tile>,
    /// Of these, the last text has the first `count`.
    outputs: Vec<Output>,
    count: usize,
    work: Box<Work>,
}

/// What one tile needs on its way through a layer.
#[derive(Debug)]
struct Work {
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

const BLANK: Tile = [Lanes([0.0; LANES]); WIDTH];

impl Default for Reader {
    fn default() -> Self {
        Self::with_level(Level::new())
    }
}

impl Reader {
    pub(super) fn with_level(level: Level) -> Self {
        let work = Work {
            normal: BLANK,
            inner: BLANK,
            change: BLANK,
            wide: [Lanes::default(); 3 * WIDTH],
            queries: BLANK,
            keys: [Strip::EMPTY; WIDTH],
            values: [Strip::EMPTY; WIDTH],
            present: Strip::EMPTY,
        };
        Self { level, states: Vec::new(), outputs: Vec::new(), count: 0, work: Box::new(work) }
    }

    /// Reads a text of `count` tokens, and gives an output for each.
    pub fn read<'a>(
        &mut self,
        network: &ArchivedNetwork,
        count: usize,
        input: &dyn Fn(usize) -> Input<'a>,
    ) -> &[Output] {
        let tiles = count.div_ceil(LANES);
        self.states.resize(tiles.max(self.states.len()), BLANK);
        make_room(&mut self.outputs, count);
        self.count = count;
        let (states, outputs, work) =
            (&mut self.states[..tiles], &mut self.outputs[..count], &mut *self.work);
        dispatch!(self.level, simd => embed(simd, network, count, input, states, work));
        for layer in network.layers.iter() {
            dispatch!(self.level, simd => add_attention(simd, layer, count, states, work));
            dispatch!(self.level, simd => add_feed_forward(simd, layer, count, states, work));
        }
        dispatch!(self.level, simd => finish(simd, network, states, work, outputs));
        outputs
    }

    /// Visits the score of each vector for the tokens from `first` to `last`, taken as one word.
    pub fn score<'v>(
        &self,
        [first, last]: [usize; 2],
        vectors: impl Iterator<Item = &'v [i8; WIDTH]>,
        scores: &mut [f32],
    ) {
        let ends = [&self.outputs[first].vector, &self.outputs[last].vector];
        dispatch!(self.level, _ => score(ends, vectors, scores));
    }

    /// What the last [`Self::read`] gave.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs[..self.count]
    }
}

#[inline(always)]
fn score<'v>(
    [first, last]: [&[f32; WIDTH]; 2],
    vectors: impl Iterator<Item = &'v [i8; WIDTH]>,
    scores: &mut [f32],
) {
    let mut word = *first;
    word.iter_mut().zip(last).for_each(|(own, other)| *own += other);
    let scale = SHARPNESS / (UNIT * dot(&word, &word).sqrt().max(f32::EPSILON));
    for (score, vector) in scores.iter_mut().zip(vectors) {
        *score = scale * dot(&word, vector);
    }
}

/// Summed lane by lane, in the same order on every processor.
#[inline(always)]
pub fn dot<T: Copy + Into<f32>>(left: &[f32; WIDTH], right: &[T; WIDTH]) -> f32 {
    let mut sums = [0.0; LANES];
    for (left, right) in left.as_chunks::<LANES>().0.iter().zip(right.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane].into();
        }
    }
    sums.iter().sum()
}

#[inline(always)]
fn embed<'a, S: Simd>(
    simd: S,
    network: &ArchivedNetwork,
    count: usize,
    input: &dyn Fn(usize) -> Input<'a>,
    states: &mut [Tile],
    work: &mut Work,
) {
    for (state, first) in states.iter_mut().zip((0..count).step_by(LANES)) {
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
fn add_attention<S: Simd>(
    simd: S,
    layer: &ArchivedLayer,
    count: usize,
    states: &mut [Tile],
    work: &mut Work,
) {
    (work.keys, work.values, work.present) = ([Strip::EMPTY; WIDTH], [Strip::EMPTY; WIDTH], Strip::EMPTY);
    for next in 0..=states.len() {
        if let Some(state) = states.get(next) {
            normalise(simd, state, &mut work.normal);
            linear::apply(simd, &layer.project, &work.normal, &mut work.wide);
        }
        let [queries, keys, values] = work.wide.as_chunks::<WIDTH>().0 else { return };
        let present = presence(simd, next, count);
        work.present.push(present);
        for feature in 0..WIDTH {
            work.keys[feature].push(keys[feature].load(simd) * present);
            work.values[feature].push(values[feature].load(simd) * present);
        }
        if let Some(tile) = next.checked_sub(1) {
            let band = Band { keys: &work.keys, values: &work.values, present: &work.present };
            attend(simd, layer, &work.queries, band, &mut work.inner);
            linear::apply(simd, &layer.mix, &work.inner, &mut work.change);
            add(simd, &mut states[tile], &work.change);
        }
        work.queries = *queries;
    }
}

#[inline(always)]
fn add_feed_forward<S: Simd>(
    simd: S,
    layer: &ArchivedLayer,
    count: usize,
    states: &mut [Tile],
    work: &mut Work,
) {
    let strips = &mut work.values;
    *strips = [Strip::EMPTY; WIDTH];
    for next in 0..=states.len() {
        if let Some(state) = states.get(next) {
            normalise(simd, state, &mut work.normal);
        }
        let present = presence(simd, next, count);
        for (strip, normal) in strips.iter_mut().zip(&work.normal) {
            strip.push(normal.load(simd) * present);
        }
        let Some(tile) = next.checked_sub(1) else { continue };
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
        add(simd, &mut states[tile], &work.change);
    }
}

#[inline(always)]
fn finish<S: Simd>(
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
