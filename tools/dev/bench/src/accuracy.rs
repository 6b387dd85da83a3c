//! F1 of the network's six variants, beside the figures published for the method.

use anyhow::Result;
use wsd_corpus::{Keys, Report, TestSet, agreement};
use wsd_query::{Engine, Options, Pos};

use crate::data::Data;
use crate::{table, variants};

struct Published {
    /// For each of [`variants::network`]: noun, verb, adjective, adverb, all.
    f1: [[f64; 5]; 6],
    /// For each of [`PAIRS`].
    agreement: [f64; 3],
}

const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];

const SENSEVAL_2: Published = Published {
    f1: [
        [67.78, 35.43, 61.03, 67.18, 58.75],
        [67.19, 35.43, 56.41, 69.11, 57.88],
        [64.63, 32.00, 54.61, 69.11, 55.55],
        [62.56, 36.00, 60.51, 66.80, 56.33],
        [65.91, 35.05, 61.28, 66.02, 57.70],
        [63.74, 33.52, 59.23, 66.02, 55.96],
    ],
    agreement: [87.17, 75.07, 80.37],
};

const SENSEVAL_3: Published = Published {
    f1: [
        [56.20, 40.35, 59.42, 100.0, 51.22],
        [55.60, 39.76, 58.12, 100.0, 50.51],
        [54.31, 28.13, 58.12, 100.0, 45.64],
        [54.10, 37.56, 60.71, 100.0, 49.43],
        [54.90, 38.73, 55.84, 100.0, 49.43],
        [54.55, 32.55, 54.87, 100.0, 46.83],
    ],
    agreement: [90.02, 71.61, 75.60],
};

const SEMCOR: Published = Published {
    f1: [
        [61.39, 41.53, 66.37, 72.86, 58.12],
        [61.24, 41.17, 66.71, 72.96, 58.01],
        [59.62, 34.32, 65.21, 73.06, 55.21],
        [60.67, 41.73, 65.75, 72.55, 57.70],
        [60.28, 40.77, 63.29, 71.54, 56.77],
        [58.66, 35.79, 61.78, 71.44, 54.44],
    ],
    agreement: [88.65, 75.16, 79.31],
};

pub fn run(engine: &Engine, data: &Data) -> Result<()> {
    let sets = [
        ("Senseval-2", data.test_set("senseval2")?, SENSEVAL_2),
        ("Senseval-3", data.test_set("senseval3")?, SENSEVAL_3),
        ("SemCor", data.semcor(10)?, SEMCOR),
    ];
    let mut agreements = Vec::new();
    for (name, test, published) in sets {
        let test = TestSet { gold: test.gold.respelled(engine), ..test };
        let title = format!("{name}, {} words", test.gold.iter().len());
        table::start(&title, &["F1 (published)", "noun", "verb", "adjective", "adverb", "all"]);
        let answer = |options: &Options| anyhow::Ok(test.answers(&mut engine.worker_with(options)?)?);
        let mut answers = Vec::new();
        for ((label, options), figures) in variants::network().zip(published.f1) {
            let keys = answer(&options)?;
            table::row(&label, f1_by_pos(&test.gold, &keys).zip(figures).map(beside));
            answers.push(keys);
        }
        let baseline = answer(&variants::first_sense())?;
        table::row("first-sense", f1_by_pos(&test.gold, &baseline).map(|f1| format!("{f1:.2}")));
        let ours = PAIRS.map(|(first, second)| agreement(&test.gold, &answers[first], &answers[second]));
        agreements.push((name, ours.into_iter().zip(published.agreement)));
    }
    let headings = ["percent (published)", "indegree, pagerank", "indegree, hits", "pagerank, hits"];
    table::start("Agreement, without weights", &headings);
    for (name, figures) in agreements {
        table::row(name, figures.map(beside));
    }
    Ok(())
}

/// Each part of speech, then all.
fn f1_by_pos(gold: &Keys, answers: &Keys) -> impl Iterator<Item = f64> {
    let Report { overall, by_pos, .. } = Report::new(gold, answers);
    Pos::ALL.iter().map(move |pos| by_pos.get(pos).copied().unwrap_or_default().f1()).chain([overall.f1()])
}

fn beside((ours, published): (f64, f64)) -> String {
    format!("{ours:.2} ({published:.2})")
}
