//! Every method and ranker on ALL, and every measure on Senseval-3 beside the published precision.

use std::time::{Duration, Instant};

use anyhow::Result;
use wsd_corpus::{Report, TestSet};
use wsd_query::{Engine, Measure, Method, Options, Pos, Ranker};

use crate::data::Data;
use crate::table;

/// Precision for nouns, verbs, adjectives and all.
const PUBLISHED: [(Measure, [f64; 4]); 7] = [
    (Measure::Lch, [25.0, 45.0, 55.0, 39.0]),
    (Measure::Wup, [29.0, 43.0, 52.0, 45.0]),
    (Measure::Resnik, [27.0, 50.0, 55.0, 41.0]),
    (Measure::Lin, [27.0, 50.0, 55.0, 41.0]),
    (Measure::Jcn, [21.0, 45.0, 55.0, 37.5]),
    (Measure::Lesk, [9.0, 40.0, 38.0, 25.0]),
    (Measure::AdaptedLesk, [27.0, 45.0, 48.0, 44.0]),
];

pub fn run(engine: &Engine, data: &Data) -> Result<()> {
    let all = data.test_set("ALL")?;
    let graph = |method, measure| Options { method: Some(method), measure, ..Options::default() };
    table::start("Each method's defaults on ALL", &["method", "F1", "nouns", "instances/s"]);
    for &method in Method::ALL {
        let (report, rate) = measure(engine, &all, &graph(method, None))?;
        let f1 = [report.overall, report.by_pos[&Pos::Noun]].map(|score| format!("{:.1}", score.f1()));
        table::row(&format!("`{method}`"), f1.into_iter().chain([table::rate(rate)]));
    }

    let senseval3 = data.test_set("senseval3")?;
    table::start("Measures on Senseval-3", &["precision (published)", "noun", "verb", "adjective", "all"]);
    for &each in Measure::ALL {
        let (report, _) = measure(engine, &senseval3, &graph(Method::Similarity, Some(each)))?;
        let scores = [Pos::Noun, Pos::Verb, Pos::Adjective]
            .map(|pos| report.by_pos[&pos])
            .into_iter()
            .chain([report.overall]);
        let published = PUBLISHED.iter().find(|row| row.0 == each);
        let beside = |column: usize| published.map_or(String::new(), |row| format!(" ({})", row.1[column]));
        table::row(
            each.name(),
            scores.enumerate().map(|(column, score)| format!("{:.1}{}", score.precision(), beside(column))),
        );
    }

    // Last, because betweenness on `paths` takes minutes.
    let graphs = [
        ("`network`", graph(Method::Network, None)),
        ("`paths`", graph(Method::Paths, None)),
        ("`similarity`, jcn", graph(Method::Similarity, Some(Measure::Jcn))),
        ("`similarity`, adapted-lesk", graph(Method::Similarity, Some(Measure::AdaptedLesk))),
    ];
    let headings: Vec<_> =
        ["F1 (instances/s)"].into_iter().chain(graphs.iter().map(|(name, _)| *name)).collect();
    table::start("Graph methods and rankers on ALL", &headings);
    for &rank in Ranker::ALL {
        let cells = graphs.iter().map(|(_, options)| {
            let (report, rate) = measure(engine, &all, &Options { rank: Some(rank), ..options.clone() })?;
            Ok(format!("{:.1} ({})", report.overall.f1(), table::rate(rate)))
        });
        table::row(rank.name(), cells.collect::<Result<Vec<_>>>()?);
    }

    Ok(())
}

/// The scores, and the instances a second of the fastest pass within a second, or of one slow pass.
pub fn measure(engine: &Engine, test: &TestSet, options: &Options) -> Result<(Report, f64)> {
    let (mut worker, began, mut best) = (engine.worker_with(options)?, Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let answers = test.answers(&mut worker)?;
        best = best.min(start.elapsed());
        if began.elapsed() > Duration::from_secs(1) {
            return Ok((
                Report::new(&test.gold, &answers),
                test.gold.iter().len() as f64 / best.as_secs_f64(),
            ));
        }
    }
}
