//! How well each measure orders pairs of words as people do.

use anyhow::{Context, Result};
use wsd_query::{Engine, Measure};

use crate::data::Data;
use crate::spearman::spearman;
use crate::table;

const FILES: [&str; 2] = ["reference/wordsim353.tsv", "reference/simlex999.txt"];

struct Rated {
    words: [String; 2],
    rating: f64,
}

pub fn run(engine: &Engine, data: &Data) -> Result<()> {
    let sets = FILES.iter().map(|name| read(data, name)).collect::<Result<Vec<_>>>()?;
    table::start(
        "Spearman's rho against people's ratings",
        &["measure (pairs with a value)", "WordSim-353", "SimLex-999"],
    );
    for &measure in Measure::ALL {
        let mut comparer = engine.comparer(measure)?;
        let cells = sets.iter().map(|set| {
            let values: Vec<_> = (set.iter())
                .map(|Rated { words: [a, b], .. }| comparer.words(a, b, None).map(|best| best.value))
                .collect();
            // Every measure is scored on every pair: one without a value counts as not similar at all.
            let pairs: Vec<_> =
                values.iter().zip(set).map(|(value, pair)| [value.unwrap_or(0.0), pair.rating]).collect();
            format!("{:.3} ({})", spearman(&pairs), values.iter().flatten().count())
        });
        table::row(measure.name(), cells);
    }
    Ok(())
}

fn read(data: &Data, name: &str) -> Result<Vec<Rated>> {
    let path = data.0.join(name);
    let text = std::fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    let parse = |line: &str| {
        let mut cells = line.split('\t');
        let words = [cells.next()?, cells.next()?].map(String::from);
        Some(Rated { words, rating: cells.next()?.trim().parse().ok()? })
    };
    let rows = (1..).zip(text.lines()).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    rows.map(|(number, line)| {
        parse(line).with_context(|| {
            format!("{}:{number}: expected two words and a rating, between tabs", path.display())
        })
    })
    .collect()
}
