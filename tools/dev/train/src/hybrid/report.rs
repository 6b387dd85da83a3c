//! What each kind of evidence adds.

use fastrand::Rng;
use wsd_index::raw::parallel;
use wsd_query::raw::method::hybrid::combiner::INPUTS;
use wsd_query::raw::method::hybrid::{COSINE_SCALE, input};

use super::cases::Case;
use super::combiner;

/// Prints what each kind of evidence adds, with the combiner trained on half of the folds at a time.
pub fn print(cases: &[Case], seed: u64) {
    let walk = Vec::from_iter(
        [input::COUNTS.start, input::STANDING.start]
            .into_iter()
            .chain(input::SHARE)
            .chain(input::WALK_COSINES),
    );
    let linear = combiner::train(cases.iter().collect(), &walk, true, 1, &mut Rng::with_seed(seed));
    let exponent = |&place: &usize| {
        linear[place][0] * if input::WALK_COSINES.contains(&place) { COSINE_SCALE } else { 1.0 }
    };
    eprintln!("The best exponents for `walk`: {:.2?}", Vec::from_iter(walk.iter().map(exponent)));

    let rows = [
        ("prior", walk[..1].to_vec(), true),
        ("degree and share of the walks", walk[..3].to_vec(), true),
        ("walk vectors", walk, true),
        ("other counts, and gloss vectors", Vec::from_iter(0..input::GLOSS_COSINES.end), true),
        ("mean contexts", Vec::from_iter(0..input::MEANS.end), true),
        ("local features", Vec::from_iter(0..INPUTS), true),
        ("a hidden layer", Vec::from_iter(0..INPUTS), false),
    ];
    let lines = parallel::map(
        rows.into_iter(),
        || (),
        |(), (name, used, linear)| {
            let halves = [0, 1].map(|half| {
                let (test, training): (Vec<&Case>, _) = cases.iter().partition(|case| case.fold % 2 == half);
                combiner::measure(
                    &combiner::train(
                        training,
                        &used,
                        linear,
                        if linear { 1 } else { 4 },
                        &mut Rng::with_seed(seed),
                    ),
                    &test,
                )
            });
            format!(
                "| {name} | {:.2} | {:.4} |",
                (halves[0].0 + halves[1].0) / 2.0,
                (halves[0].1 + halves[1].1) / 2.0
            )
        },
    );
    println!("| evidence added | right | loss |\n|---|--:|--:|\n{}", lines.join("\n"));
}
