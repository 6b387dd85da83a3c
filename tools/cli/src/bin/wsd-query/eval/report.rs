//! Scores as tables and as JSON.

use std::collections::BTreeMap;

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str};
use serde::Serialize;
use wsd_corpus::{Keys, Report, Score, agreement};
use wsd_host::dictionary::pos_name;
use wsd_host::escape::one_line;

use super::System;

/// A report's scores by part of speech, then by test set.
fn parts(report: &Report) -> impl Iterator<Item = (&str, Score)> {
    let by_pos = report.by_pos.iter().map(|(&pos, &score)| (pos_name(pos), score));
    by_pos.chain(report.by_set.iter().map(|(set, &score)| (set.as_str(), score)))
}

fn percent(value: f64) -> String {
    format!("{value:.2}")
}

fn figures(score: Score) -> [String; 3] {
    [score.precision(), score.recall(), score.f1()].map(percent)
}

fn row<T: ToString>(label: &str, cells: impl IntoIterator<Item = T>) -> Vec<String> {
    [one_line(label)].into_iter().chain(cells.into_iter().map(|cell| one_line(&cell.to_string()))).collect()
}

/// One system in detail, or several side by side with their agreement.
pub fn tables(gold: &Keys, systems: &[System]) -> String {
    let reports: Vec<_> = systems.iter().map(|system| Report::new(gold, &system.answers)).collect();
    if let ([system], [report]) = (systems, reports.as_slice()) {
        let mut rows = vec![row(&system.name, ["instances", "answered", "precision", "recall", "F1"])];
        for (name, score) in [("all", report.overall)].into_iter().chain(parts(report)) {
            let counts = [score.instances, score.answered].map(|count| count.to_string());
            rows.push(row(name, counts.into_iter().chain(figures(score))));
        }
        return table(&rows);
    }

    let headings = ["precision", "recall", "F1"].into_iter().chain(parts(&reports[0]).map(|part| part.0));
    let mut scores = vec![row("system", headings)];
    let mut agreements = vec![row("agreement", 1..=systems.len())];
    for (number, (system, report)) in (1..).zip(systems.iter().zip(&reports)) {
        let name = format!("{number} {}", system.name);
        let by_part = parts(report).map(|(_, score)| percent(score.f1()));
        scores.push(row(&name, figures(report.overall).into_iter().chain(by_part)));
        agreements.push(row(&name, agreements_of(gold, system, systems).map(percent)));
    }
    format!("{}\n{}", table(&scores), table(&agreements))
}

fn agreements_of(gold: &Keys, system: &System, others: &[System]) -> impl Iterator<Item = f64> {
    others.iter().map(move |other| agreement(gold, &system.answers, &other.answers))
}

/// Labels to the left, figures to the right.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    let mut text = String::new();
    for row in rows {
        text += &pad_str(&row[0], widths[0], Alignment::Left, None);
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            text += &pad_str(cell, width + 2, Alignment::Right, None);
        }
        text.push('\n');
    }
    text
}

#[derive(Serialize)]
struct Figures {
    precision: f64,
    recall: f64,
    f1: f64,
    instances: usize,
    answered: usize,
}

impl From<Score> for Figures {
    fn from(score: Score) -> Self {
        let Score { instances, answered, .. } = score;
        Self { precision: score.precision(), recall: score.recall(), f1: score.f1(), instances, answered }
    }
}

#[derive(Serialize)]
struct SystemFigures<'a> {
    name: &'a str,
    #[serde(flatten)]
    overall: Figures,
    by_pos: BTreeMap<&'static str, Figures>,
    by_set: BTreeMap<String, Figures>,
}

impl<'a> SystemFigures<'a> {
    fn new(gold: &Keys, system: &'a System) -> Self {
        let report = Report::new(gold, &system.answers);
        Self {
            name: &system.name,
            overall: report.overall.into(),
            by_pos: report.by_pos.into_iter().map(|(pos, score)| (pos.name(), score.into())).collect(),
            by_set: report.by_set.into_iter().map(|(set, score)| (set, score.into())).collect(),
        }
    }
}

pub fn json(gold: &Keys, systems: &[System]) -> Result<String> {
    #[derive(Serialize)]
    struct Results<'a> {
        #[serde(flatten)]
        first: &'a SystemFigures<'a>,
        systems: &'a [SystemFigures<'a>],
        agreement: Vec<Vec<f64>>,
    }

    let figures: Vec<_> = systems.iter().map(|system| SystemFigures::new(gold, system)).collect();
    let agreement = systems.iter().map(|system| agreements_of(gold, system, systems).collect()).collect();
    Ok(serde_json::to_string(&Results { first: &figures[0], systems: &figures, agreement })? + "\n")
}
