//! The integer network against a naive one in floats, on seeded random weights.

use fearless_simd::Level;
use rkyv::rancor::Panic;

use super::pieces::Pieces;
use super::reader::reach;
use super::tile::{Lanes, Tile};
use super::{Input, Output, Reader, Text};
use crate::format::{
    ATTENTION_REACH, ArchivedNetwork, Embedding, HEADS, HIDDEN, Layer, Network, Spellings, Unit, WIDTH,
};

struct Random(fastrand::Rng);

impl Random {
    fn cells<const N: usize>(&mut self) -> [i8; N] {
        std::array::from_fn(|_| self.0.i8(-127..=127))
    }

    fn signed(&mut self) -> f32 {
        2.0 * self.0.f32() - 1.0
    }

    fn units<const N: usize>(&mut self, count: usize, gain: f32) -> Vec<Unit<N>> {
        let unit = |_| {
            let weights: [i8; N] = self.cells();
            let sum = weights.iter().map(|&weight| i32::from(weight)).sum();
            Unit {
                weights,
                sum,
                scale: gain * (0.5 + self.0.f32()) / (73.0 * (N as f32).sqrt()),
                bias: self.signed() / 4.0,
            }
        };
        (0..count).map(unit).collect()
    }

    fn embeddings(&mut self, count: usize) -> Vec<Embedding> {
        (0..count).map(|_| Embedding { cells: self.cells(), scale: self.0.f32() / 70.0 }).collect()
    }

    fn network(&mut self) -> Network {
        let layer = |_| Layer {
            project: self.units(3 * WIDTH, 0.6),
            by_distance: std::array::from_fn(|_| std::array::from_fn(|_| self.signed())),
            mix: self.units(WIDTH, 2.0),
            taps: (0..WIDTH).map(|_| std::array::from_fn(|_| self.signed())).collect(),
            widen: self.units(HIDDEN, 1.0),
            narrow: self.units(WIDTH, 1.0),
        };
        Network {
            layers: (0..2).map(layer).collect(),
            vocabulary: Spellings::new(&["a"]),
            pieces: self.embeddings(50),
            looks: self.embeddings(4),
            listings: self.embeddings(4),
            gist: self.units(WIDTH, 0.01),
            output: self.units(WIDTH + 32, 1.0),
            no_sense: [0; WIDTH],
            join_by_senses: 0.0,
        }
    }

    fn inputs<'a>(&mut self, gists: &'a [[i8; WIDTH]]) -> Vec<Input<'a>> {
        let input = |gist| {
            let pieces: Pieces = (0..self.0.usize(..4)).map(|_| self.0.u32(..50)).collect();
            Input { pieces, look: self.0.u8(..4), listing: self.0.u8(..4), gist }
        };
        gists.iter().map(input).collect()
    }
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn linear<const N: usize>(units: &[Unit<N>], input: &[f32]) -> Vec<f32> {
    units.iter().map(|unit| unit.scale * dot(&unit.weights.map(f32::from), input) + unit.bias).collect()
}

fn norm(state: &[f32]) -> Vec<f32> {
    let mean = state.iter().sum::<f32>() / WIDTH as f32;
    let variance = state.iter().map(|cell| (cell - mean).powi(2)).sum::<f32>() / WIDTH as f32;
    state.iter().map(|cell| (cell - mean) / (variance + 1e-5).sqrt()).collect()
}

fn add(state: &mut [f32], change: &[f32], scale: f32) {
    state.iter_mut().zip(change).for_each(|(cell, change)| *cell += scale * change);
}

fn naive(network: &Network, inputs: &[Input]) -> Vec<Vec<f32>> {
    let embed = |input: &Input| {
        let mut state = linear(&network.gist, &input.gist.map(f32::from));
        let pieces = input
            .pieces
            .iter()
            .map(|&piece| (&network.pieces[piece as usize], (input.pieces.len() as f32).powf(-0.5)));
        for (row, share) in pieces.chain([
            (&network.looks[input.look as usize], 1.0),
            (&network.listings[input.listing as usize], 1.0),
        ]) {
            add(&mut state, &row.cells.map(f32::from), row.scale * share);
        }
        state
    };
    let mut states: Vec<_> = inputs.iter().map(embed).collect();
    for layer in &network.layers {
        let projected: Vec<_> = states.iter().map(|state| linear(&layer.project, &norm(state))).collect();
        for (token, state) in states.iter_mut().enumerate() {
            let mut heard = [0.0; WIDTH];
            for (head, heard) in heard.chunks_mut(WIDTH / HEADS).enumerate() {
                let part = |token: usize, part: usize| {
                    &projected[token][part * WIDTH + head * WIDTH / HEADS..][..WIDTH / HEADS]
                };
                let others = (0..inputs.len()).filter(|other| other.abs_diff(token) <= ATTENTION_REACH);
                let odds = |other| {
                    (dot(part(token, 0), part(other, 1))
                        + layer.by_distance[head][other + ATTENTION_REACH - token])
                        .exp()
                };
                let total: f32 = others.clone().map(odds).sum();
                others.for_each(|other| add(heard, part(other, 2), odds(other) / total));
            }
            add(state, &linear(&layer.mix, &heard), 1.0);
        }
        let normal: Vec<_> = states.iter().map(|state| norm(state)).collect();
        for (token, state) in states.iter_mut().enumerate() {
            let tap = |feature: usize, tap: usize| {
                normal
                    .get((token + tap).wrapping_sub(1))
                    .map_or(0.0, |other| other[feature] * layer.taps[feature][tap])
            };
            let local: Vec<f32> =
                (0..WIDTH).map(|feature| (0..3).map(|place| tap(feature, place)).sum()).collect();
            let hidden: Vec<_> = linear(&layer.widen, &local).iter().map(|unit| unit.max(0.0)).collect();
            add(state, &linear(&layer.narrow, &hidden), 1.0);
        }
    }
    states.iter().map(|state| linear(&network.output, &norm(state))).collect()
}

fn read(reader: &mut Reader, network: &Network, inputs: &[Input]) -> Vec<Vec<f32>> {
    let bytes = rkyv::to_bytes::<Panic>(network).unwrap();
    let stored = rkyv::access::<ArchivedNetwork, Panic>(&bytes).unwrap();
    assert_eq!(reach(stored), 34);
    let text = Text { count: inputs.len(), input: &|token| inputs[token] };
    flat(reader.read(stored, text, 0..text.count))
}

fn flat(outputs: &[Output]) -> Vec<Vec<f32>> {
    let cells = |output: &Output| {
        [&output.vector[..], &output.tags, &[output.opens_entry, output.closes_entry]].concat()
    };
    outputs.iter().map(cells).collect()
}

/// The best that this processor has, and what it has below that.
fn levels() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels
}

#[test]
fn every_kernel_agrees_with_floats() {
    let mut random = Random(fastrand::Rng::with_seed(1));
    let network = random.network();
    for count in [0, 1, 15, 16, 17, 50] {
        let gists: Vec<_> = (0..count).map(|_| random.cells()).collect();
        let inputs = random.inputs(&gists);
        let expected = naive(&network, &inputs);
        for level in levels() {
            let found = read(&mut Reader::with_level(level), &network, &inputs);
            assert_eq!(found.len(), count);
            for (mut error, expected) in found.into_iter().zip(&expected) {
                add(&mut error, expected, -1.0);
                let share = (dot(&error, &error) / dot(expected, expected)).sqrt();
                assert!(share < 0.05, "{level:?} is off by {share} on {count} tokens");
            }
        }
    }
}

#[test]
fn no_kernel_overflows_on_the_largest_weights_and_inputs() {
    let mut random = Random(fastrand::Rng::with_seed(4));
    let unit = |weight: i8| Unit {
        weights: [weight; WIDTH],
        sum: i32::from(weight) * WIDTH as i32,
        scale: 1.0,
        bias: 0.0,
    };
    let units = Vec::from_iter([127, -127].repeat(8).into_iter().map(unit));
    let bytes = rkyv::to_bytes::<Panic>(&units).unwrap();
    let stored = rkyv::access::<rkyv::Archived<Vec<Unit<WIDTH>>>, Panic>(&bytes).unwrap();
    let inputs: Tile = std::array::from_fn(|_| Lanes(std::array::from_fn(|_| random.signed().signum())));
    for level in levels() {
        let mut outputs = [Lanes::default(); 16];
        fearless_simd::dispatch!(level, simd => super::linear::apply(simd, stored, &inputs, &mut outputs));
        for (unit, output) in units.iter().zip(outputs) {
            for (lane, found) in output.0.into_iter().enumerate() {
                let expected: f32 =
                    inputs.iter().map(|input| input.0[lane] * f32::from(unit.weights[0])).sum();
                assert!((found - expected).abs() < 0.1, "{level:?} gives {found}, not {expected}");
            }
        }
    }
}

#[test]
fn a_token_depends_only_on_those_in_reach() {
    let mut random = Random(fastrand::Rng::with_seed(2));
    let network = random.network();
    let gists: Vec<_> = (0..120).map(|_| random.cells()).collect();
    let inputs = random.inputs(&gists);
    let mut reader = Reader::default();
    let whole = read(&mut reader, &network, &inputs);
    for token in [34, 41, 63, 85] {
        assert_eq!(read(&mut reader, &network, &inputs[token - 34..=token + 34])[34], whole[token]);
        assert_ne!(read(&mut reader, &network, &inputs[token - 10..=token + 10])[10], whole[token]);
    }
}

#[test]
fn reading_a_part_or_a_change_gives_the_bits_of_reading_everything() {
    let mut random = Random(fastrand::Rng::with_seed(3));
    let network = random.network();
    let bytes = rkyv::to_bytes::<Panic>(&network).unwrap();
    let stored = rkyv::access::<ArchivedNetwork, Panic>(&bytes).unwrap();
    let count = 150;
    let gists: Vec<_> = (0..2 * count).map(|_| random.cells()).collect();
    let inputs = random.inputs(&gists);
    let mut reader = Reader::default();
    let trace = reader.trace(stored, Text { count, input: &|token| inputs[token] });
    for _ in 0..40 {
        let [changed, wanted] = [3, 40].map(|longest| {
            let start = random.0.usize(..count);
            start..count.min(start + random.0.usize(1..=longest))
        });
        let input = |token| inputs[if changed.contains(&token) { count + token } else { token }];
        let text = Text { count, input: &input };
        let expected = flat(Reader::default().read(stored, text, 0..count));
        let found = flat(reader.read_changed(stored, text, wanted.clone(), changed.clone(), &trace));
        assert_eq!(found, expected[wanted.clone()]);
        assert_eq!(flat(Reader::default().read(stored, text, wanted.clone())), expected[wanted]);
    }
}
