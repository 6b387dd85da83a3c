//! Runs the network over a text, a step at a time.

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::steps::{self, States, Work};
use super::tile::{BLANK, LANES, Tile};
use super::token::{Input, Output};
use crate::format::{ATTENTION_REACH, ArchivedNetwork, UNIT, WIDTH};
use crate::memory::make_room;

/// A sense's score is this times its cosine with the word.
const SHARPNESS: f32 = 16.0;

/// How many tokens on each side can change a token's output.
pub fn reach(network: &ArchivedNetwork) -> usize {
    network.layers.len() * (ATTENTION_REACH + 1)
}

/// A text as the network is told it.
#[derive(Clone, Copy)]
pub struct Text<'t, 'a> {
    /// How many tokens it has.
    pub count: usize,
    pub input: &'t dyn Fn(usize) -> Input<'a>,
}

/// A text's states after each step.
#[derive(Debug)]
pub struct Trace(Vec<Vec<Tile>>);

/// The network's scratch.
#[derive(Debug)]
pub struct Reader {
    level: Level,
    states: Vec<Tile>,
    /// Per token. Only those that were last wanted are of the last text.
    outputs: Vec<Output>,
    wanted: Range<usize>,
    work: Box<Work>,
}

impl Default for Reader {
    fn default() -> Self {
        Self::with_level(Level::new())
    }
}

impl Reader {
    pub(super) fn with_level(level: Level) -> Self {
        Self { level, states: Vec::new(), outputs: Vec::new(), wanted: 0..0, work: Box::default() }
    }

    /// Reads as much of a text as the `wanted` tokens depend on, and gives their outputs.
    pub(crate) fn read(&mut self, network: &ArchivedNetwork, text: Text, wanted: Range<usize>) -> &[Output] {
        self.run(network, text, wanted, 0..text.count, |_, _| ())
    }

    /// Reads a whole text, so that [`Self::read_changed`] can be quick.
    pub(crate) fn trace(&mut self, network: &ArchivedNetwork, text: Text) -> Trace {
        let mut trace = Vec::new();
        self.run(network, text, 0..text.count, 0..text.count, |states, _| trace.push(states.all.to_vec()));
        Trace(trace)
    }

    /// Gives what [`Self::read`] does, for a text that differs from a traced one in the `changed` tokens alone.
    pub(crate) fn read_changed(
        &mut self,
        network: &ArchivedNetwork,
        text: Text,
        wanted: Range<usize>,
        changed: Range<usize>,
        Trace(trace): &Trace,
    ) -> &[Output] {
        let mut trace = trace.iter();
        self.run(network, text, wanted, changed, |states, needed| {
            let Some(known) = trace.next() else { return };
            needed
                .filter(|tile| !states.updated.contains(tile))
                .for_each(|tile| states.all[tile] = known[tile]);
        })
    }

    /// With each step a change spreads further, and fewer tokens can still matter to the wanted ones. Only tiles
    /// that have tokens of both kinds are computed. `after_step` is told which tiles have any that matter.
    fn run(
        &mut self,
        network: &ArchivedNetwork,
        Text { count, input }: Text,
        wanted: Range<usize>,
        changed: Range<usize>,
        mut after_step: impl FnMut(States, Range<usize>),
    ) -> &[Output] {
        let tiles = count.div_ceil(LANES);
        self.states.resize(tiles.max(self.states.len()), BLANK);
        make_room(&mut self.outputs, count);
        self.wanted = wanted.start.min(count)..wanted.end.min(count);
        let (level, all, work) = (self.level, &mut self.states[..tiles], &mut *self.work);

        let mut spread = 0;
        let mut step = |step_reach: usize, apply: &mut dyn FnMut(States)| {
            spread += step_reach;
            let needed = widened(&wanted, reach(network) - spread, count);
            let moved = widened(&changed, spread, count);
            let updated = tiles_of(needed.start.max(moved.start)..needed.end.min(moved.end));
            apply(States { all, count, updated: updated.clone() });
            after_step(States { all, count, updated }, tiles_of(needed));
        };
        step(0, &mut |states| dispatch!(level, simd => steps::embed(simd, network, input, states, work)));
        for layer in network.layers.iter() {
            step(ATTENTION_REACH, &mut |states| {
                dispatch!(level, simd => steps::add_attention(simd, layer, states, work));
            });
            step(
                1,
                &mut |states| dispatch!(level, simd => steps::add_feed_forward(simd, layer, states, work)),
            );
        }
        let last = tiles_of(self.wanted.clone());
        let outputs = &mut self.outputs[last.start * LANES..count];
        dispatch!(level, simd => steps::finish(simd, network, &all[last], work, outputs));
        &self.outputs[self.wanted.clone()]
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

    /// The output of a token of the last text, which must be one of those that were wanted.
    pub fn output(&self, token: usize) -> &Output {
        debug_assert!(self.wanted.contains(&token));
        &self.outputs[token]
    }
}

fn widened(tokens: &Range<usize>, by: usize, count: usize) -> Range<usize> {
    tokens.start.saturating_sub(by)..count.min(tokens.end + by)
}

fn tiles_of(tokens: Range<usize>) -> Range<usize> {
    if tokens.is_empty() { 0..0 } else { tokens.start / LANES..tokens.end.div_ceil(LANES) }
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
