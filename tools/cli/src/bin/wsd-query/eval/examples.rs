//! Files of examples as test sets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use wsd_corpus::example_row;
use wsd_host::escape::printable;
use wsd_query::{Engine, Example, Options, Trial};

use super::report::table;

pub fn is_table(path: &Path) -> bool {
    let is = |name| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(name));
    ["tsv", "csv", "tab", "txt"].into_iter().any(is)
}

/// How one method did.
#[derive(Serialize)]
pub struct Outcome {
    name: String,
    instances: usize,
    right: usize,
    accuracy: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<Vec<Miss>>,
}

#[derive(Serialize)]
struct Miss {
    file: PathBuf,
    line: usize,
    text: String,
    wanted: String,
    got: String,
    score: Option<f32>,
    #[serde(skip)]
    example: Example,
}

impl Outcome {
    pub fn new(name: String, lists_misses: bool) -> Self {
        Self { name, instances: 0, right: 0, accuracy: 0.0, misses: lists_misses.then(Vec::new) }
    }

    /// Tries every row of a file.
    pub fn add(
        &mut self,
        engine: &Engine,
        options: &Options,
        file: &Path,
        leave_one_out: bool,
    ) -> Result<()> {
        let examples = wsd_corpus::load_examples(file)?;
        let mut count = |example: &Example, trial: Trial| self.count(file, example, trial);
        let tried = if leave_one_out {
            engine.leave_out_each(&examples, options, count)
        } else {
            let mut worker = engine.worker_with(options)?;
            examples
                .iter()
                .try_for_each(|example| worker.try_example(example).map(|trial| count(example, trial)))
        };
        tried.with_context(|| file.display().to_string())
    }

    fn count(&mut self, file: &Path, example: &Example, trial: Trial) {
        self.instances += 1;
        self.right += usize::from(trial.is_right);
        self.accuracy = 100.0 * self.right as f64 / self.instances as f64;
        if let Some(misses) = self.misses.as_mut().filter(|_| !trial.is_right) {
            misses.push(Miss {
                file: file.to_owned(),
                line: example.line(),
                text: example.marked(),
                wanted: example.answer().to_owned(),
                got: trial.word.map_or("none".to_owned(), |word| word.sense().to_string()),
                score: trial.word.map(|word| word.score()),
                example: example.clone(),
            });
        }
    }
}

/// The misses, as rows that can be pasted into a file of examples, and then the scores.
pub fn tables(outcomes: &[Outcome]) -> String {
    let mut text = String::new();
    let mut rows = vec![["system", "instances", "right", "percent"].map(String::from).to_vec()];
    for Outcome { name, instances, right, accuracy, misses } in outcomes {
        for miss in misses.iter().flatten() {
            let score = miss.score.map(|score| format!(" at {score:.2}")).unwrap_or_default();
            let row =
                example_row(&miss.example, &format!("line {}: {name} gave {}{score}", miss.line, miss.got));
            text += &(Vec::from_iter(row.split('\t').map(printable)).join("\t") + "\n");
        }
        rows.push(vec![name.clone(), instances.to_string(), right.to_string(), format!("{accuracy:.2}")]);
    }
    let gap = if text.is_empty() { "" } else { "\n" };
    text + gap + &table(&rows)
}

pub fn json(outcomes: &[Outcome]) -> Result<String> {
    #[derive(Serialize)]
    struct Results<'a> {
        #[serde(flatten)]
        first: &'a Outcome,
        systems: &'a [Outcome],
    }
    Ok(serde_json::to_string(&Results { first: &outcomes[0], systems: outcomes })? + "\n")
}
