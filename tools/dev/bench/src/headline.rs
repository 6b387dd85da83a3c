//! The default method and its rivals on every test set, with how well its scores are calibrated.

use anyhow::Result;
use wsd_corpus::{Report, TestSet};
use wsd_query::{Engine, Method, Options, Pos};

use crate::data::Data;
use crate::table;

const SETS: [&str; 5] = ["semeval2007", "senseval2", "senseval3", "semeval2013", "semeval2015"];
const BINS: usize = 10;

pub fn run(engine: &Engine, data: &Data) -> Result<()> {
    let all = data.test_set("ALL")?;
    let methods = [Method::Neural, Method::Hybrid, Method::Walk, Method::FirstSense];
    let worker = |method| engine.worker_with(&Options { method: Some(method), ..Options::default() });
    let headings = [
        "F1",
        "ALL",
        "SemEval-2007",
        "Senseval-2",
        "Senseval-3",
        "SemEval-2013",
        "SemEval-2015",
        "nouns",
        "verbs",
        "adjectives",
        "adverbs",
    ];
    table::start("By test set and part of speech", &headings);
    for method in methods {
        let report = Report::new(&all.gold, &all.answers(&mut worker(method)?)?);
        let scores = [report.overall]
            .into_iter()
            .chain(SETS.map(|set| report.by_set[set]))
            .chain(Pos::ALL.iter().map(|pos| report.by_pos[pos]));
        table::row(&format!("`{method}`"), scores.map(|score| format!("{:.1}", score.f1())));
    }

    table::start(
        "Rarer senses and calibration, on ALL",
        &["method", "F1 where the first sense is wrong", "expected calibration error"],
    );
    for method in methods {
        let outcomes = outcomes(&all, &mut worker(method)?);
        let rarer: Vec<_> = outcomes.iter().filter(|outcome| !outcome.first_is_right).collect();
        let f1 = 100.0 * rarer.iter().filter(|outcome| outcome.right).count() as f64 / rarer.len() as f64;
        table::row(method.name(), [format!("{f1:.1}"), format!("{:.3}", calibration_error(&outcomes))]);
    }
    Ok(())
}

struct Outcome {
    score: f64,
    right: bool,
    first_is_right: bool,
}

fn outcomes(test: &TestSet, worker: &mut wsd_query::Worker) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    test.each_answer(worker, |id, word| {
        let is_right = |sense: wsd_query::Sense| test.gold.get(id).iter().any(|key| key == sense.key());
        let first_is_right = word.candidates().next().is_some_and(|(sense, _)| is_right(sense));
        outcomes.push(Outcome { score: word.score().into(), right: is_right(word.sense()), first_is_right });
    })
    .expect("the index can tag");
    outcomes
}

/// The gap between score and accuracy in bins of equal width, weighted by the bins' sizes.
fn calibration_error(outcomes: &[Outcome]) -> f64 {
    let mut gaps = [0.0_f64; BINS];
    for outcome in outcomes {
        gaps[((outcome.score * BINS as f64) as usize).min(BINS - 1)] +=
            outcome.score - f64::from(outcome.right);
    }
    gaps.iter().map(|gap| gap.abs()).sum::<f64>() / outcomes.len() as f64
}

#[test]
fn gaps_in_different_bins_do_not_cancel() {
    let outcome = |score, right| Outcome { score, right, first_is_right: false };
    assert_eq!(calibration_error(&[outcome(0.75, false), outcome(0.25, true)]), 0.75);
    assert_eq!(calibration_error(&[outcome(0.5, false), outcome(0.5, true)]), 0.0);
}
