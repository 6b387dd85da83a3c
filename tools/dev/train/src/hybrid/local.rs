//! Trains the weights of local features by Adagrad, on top of what the other evidence already says.

use fastrand::Rng;
use wsd_index::raw::LocalWeights;
use wsd_query::raw::format::ArchivedHybrid;
use wsd_query::raw::method::hybrid::input;
use wsd_query::raw::method::hybrid::local::{GROUPS, WEIGHT_STEP};

use super::cases::{Case, gradient};

const PASSES: usize = 3;
const RATES: [f32; GROUPS] = [0.06, 0.045, 0.02];
/// Where each sum of squared gradients starts, so that a first small gradient takes a small step.
const FIRST_SQUARES: f32 = 0.5;
const SLOTS: usize = 1 << 23;
/// How many weights are kept.
const KEPT: usize = 2_000_000;
/// Smaller gradients are not worth their cache misses.
const NEGLIGIBLE: f32 = 0.01;

/// Each case comes with its candidates' log odds without local features.
pub fn train(model: &ArchivedHybrid, mut cases: Vec<(&Case, Vec<f32>)>, random: &mut Rng) -> LocalWeights {
    // Per slot: its weight, and the sum of its squared gradients.
    let mut table = vec![[0.0_f32, FIRST_SQUARES]; SLOTS];
    let (mut slots, mut ends, mut scores) = (Vec::<u32>::new(), Vec::new(), Vec::new());
    for _ in 0..PASSES {
        random.shuffle(&mut cases);
        for (case, base) in &cases {
            slots.clear();
            ends.clear();
            for (candidate, &sense) in case.senses.iter().enumerate() {
                let (profile, prior) = (model.profile(sense.0), case.inputs[candidate][input::COUNTS.start]);
                case.features.each_cross(&profile, prior, SLOTS - 1, |place, _, crossed| {
                    ends.push((candidate, place / 2, slots.len()..slots.len() + crossed.len()));
                    slots.extend(crossed);
                });
            }
            scores.clone_from(base);
            for (candidate, _, range) in &ends {
                scores[*candidate] +=
                    slots[range.clone()].iter().map(|&slot| table[slot as usize][0]).sum::<f32>();
            }
            gradient(&mut scores, &case.right);
            for (candidate, group, range) in ends.drain(..).filter(|end| scores[end.0].abs() > NEGLIGIBLE) {
                for &slot in &slots[range] {
                    let [weight, squares] = &mut table[slot as usize];
                    *squares += scores[candidate] * scores[candidate];
                    *weight -= RATES[group] * scores[candidate] / squares.sqrt();
                }
            }
        }
    }
    let mut sizes: Vec<u32> = table.iter().map(|slot| slot[0].abs().to_bits()).collect();
    let least = f32::from_bits(*sizes.select_nth_unstable(SLOTS - KEPT).1);
    LocalWeights::new(
        table.iter().map(|slot| if slot[0].abs() > least { slot[0] / WEIGHT_STEP } else { 0.0 }),
    )
}
