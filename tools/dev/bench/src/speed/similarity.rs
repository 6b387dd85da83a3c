//! The similarity measures on random pairs of senses, one call a pair.

use std::collections::HashMap;
use std::hint::black_box;

use anyhow::Result;
use wsd_query::{Measure, Pos, Sense};

use super::{Bench, best_seconds, peers, ratio};
use crate::table;

/// Enough to touch the whole taxonomy in each pass.
const PAIRS: usize = 200_000;
const NLTK_PAIRS: usize = 3_000;

pub fn run(bench: &Bench) -> Result<()> {
    let pairs = random_pairs(bench);
    let names: Vec<_> =
        pairs[..NLTK_PAIRS].iter().map(|pair| pair.map(|sense| sense.synset().to_string())).collect();
    let time_nltk = |python| peers::run(python, include_str!("../../similarities.py"), &names);
    let nltk: HashMap<String, f64> = bench.python.as_deref().map(time_nltk).transpose()?.unwrap_or_default();
    let fastest = nltk.values().copied().reduce(f64::min);

    table::start("Similarity", &["measure", "pairs/s", "NLTK's pairs/s", "against NLTK's fastest"]);
    for &measure in Measure::ALL {
        let mut comparer = bench.engine.comparer(measure)?;
        let pass = best_seconds(|| {
            for &[a, b] in &pairs {
                black_box(comparer.senses(a, b));
            }
            Ok(())
        })?;
        let (seconds, theirs) = (pass / PAIRS as f64, nltk.get(measure.name()));
        let their_rate = theirs.map_or("-".into(), |seconds| table::rate(1.0 / seconds));
        table::row(
            measure.name(),
            [table::rate(1.0 / seconds), their_rate, ratio(theirs.and(fastest), seconds)],
        );
    }
    Ok(())
}

/// Two nouns or two verbs, so that every measure has a value to work out.
pub fn random_pairs(bench: &Bench) -> Vec<[Sense<'_>; 2]> {
    let senses = [Pos::Noun, Pos::Verb].map(|pos| -> Vec<Sense> {
        bench
            .engine
            .synsets()
            .filter(|synset| synset.pos() == pos)
            .flat_map(|synset| synset.senses())
            .collect()
    });
    let mut random = fastrand::Rng::with_seed(1);
    let pair = || {
        let is_verb = random.usize(..senses[0].len() + senses[1].len()) < senses[1].len();
        let pool = &senses[usize::from(is_verb)];
        [(); 2].map(|()| pool[random.usize(..pool.len())])
    };
    std::iter::repeat_with(pair).take(PAIRS).collect()
}
