//! Precision, recall and F1, in percent.
//!
//! An answer is right if it is one of the gold keys. Several answers to one instance share its
//! point. Answers to instances that the gold standard lacks are ignored.

use std::collections::BTreeMap;

use wsd_query::Pos;

use super::keys::key_pos;
use crate::Keys;

/// The counts behind one row of results.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Score {
    /// Instances in the gold standard.
    pub instances: usize,
    /// Those that have an answer.
    pub answered: usize,
    /// Points earned.
    pub correct: f64,
}

impl Score {
    /// Points per answered instance.
    pub fn precision(self) -> f64 {
        percent(self.correct, self.answered)
    }

    /// Points per instance.
    pub fn recall(self) -> f64 {
        percent(self.correct, self.instances)
    }

    /// The harmonic mean of precision and recall.
    pub fn f1(self) -> f64 {
        percent(2.0 * self.correct, self.answered + self.instances)
    }

    fn add(&mut self, gold: &[String], answers: &[String]) {
        self.instances += 1;
        if !answers.is_empty() {
            self.answered += 1;
            let right = answers.iter().filter(|key| gold.binary_search(key).is_ok()).count();
            self.correct += right as f64 / answers.len() as f64;
        }
    }
}

fn percent(part: f64, whole: usize) -> f64 {
    if whole == 0 { 0.0 } else { 100.0 * part / whole as f64 }
}

/// One system's scores.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// Over every instance.
    pub overall: Score,
    /// By the part of speech of the gold key.
    pub by_pos: BTreeMap<Pos, Score>,
    /// By test set, for ids of the form `set.document.sentence.token`.
    pub by_set: BTreeMap<String, Score>,
}

impl Report {
    /// Scores `answers` against `gold`.
    pub fn new(gold: &Keys, answers: &Keys) -> Self {
        let mut report = Self::default();
        for (id, keys) in gold.iter() {
            let answers = answers.get(id);
            report.overall.add(keys, answers);
            if let Some(pos) = keys.iter().find_map(|key| key_pos(key)) {
                report.by_pos.entry(pos).or_default().add(keys, answers);
            }
            if let Some(set) = test_set_of(id) {
                report.by_set.entry(set.to_owned()).or_default().add(keys, answers);
            }
        }
        report
    }
}

/// What precedes the document, the sentence and the token in an id.
fn test_set_of(id: &str) -> Option<&str> {
    let (rest, _token) = id.rsplit_once('.')?;
    let (rest, _sentence) = rest.rsplit_once('.')?;
    let (set, _document) = rest.rsplit_once('.')?;
    Some(set)
}

/// The percentage of `gold`'s instances to which two systems give the same answer, or both none.
pub fn agreement(gold: &Keys, first: &Keys, second: &Keys) -> f64 {
    let same = gold.iter().filter(|(id, _)| first.get(id) == second.get(id)).count();
    percent(same as f64, gold.iter().len())
}
