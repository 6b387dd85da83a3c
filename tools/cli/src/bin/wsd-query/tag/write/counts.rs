//! What `count` gathers and prints.

use std::collections::HashMap;
use std::io::{IsTerminal, stdout};

use console::{Alignment, Term, measure_text_width, pad_str, truncate_str};
use wsd_host::escape::{one_line, push_json};
use wsd_host::records::Delimiter;
use wsd_host::tally::{By, Count, Tally};
use wsd_query::{Engine, Words};

use super::records::kept_name;
use crate::tag::job::{Piece, Value};

const BAR_COLUMNS: u64 = 20;
/// A bar's last column, by how many eighths of it are filled.
const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/// One long key does not push all the others' counts to the right.
const MOST_KEY_COLUMNS: usize = 32;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum CountFormat {
    /// For people, with bars on a terminal
    Pretty,
    /// One JSON object a row
    Jsonl,
    /// Columns between tabs, under a header
    Tsv,
    /// Columns between commas, under a header
    Csv,
}

/// What is counted apart.
pub struct Group {
    pub by_document: bool,
    /// The names of the kept fields.
    pub kept: Vec<String>,
}

pub struct Counts {
    engine: Engine,
    by: By,
    group: Group,
    limit: Option<usize>,
    format: CountFormat,
    /// Each group's tally, after the place in the input of its first piece.
    groups: HashMap<Vec<Value>, (u64, Tally)>,
}

impl Counts {
    pub fn new(engine: &Engine, by: By, group: Group, limit: Option<usize>, format: CountFormat) -> Self {
        Self { engine: engine.clone(), by, group, limit, format, groups: HashMap::new() }
    }

    pub fn add(&mut self, piece: &Piece, words: Words) {
        let document = self.group.by_document.then(|| piece.document.clone());
        let values = document.into_iter().chain(piece.kept.iter().cloned()).collect();
        let (first, tally) = self.groups.entry(values).or_insert_with(|| (piece.number, Tally::new(self.by)));
        *first = piece.number.min(*first);
        words.for_each(|word| tally.add(word.sense()));
    }

    /// The groups in the order of the input, and in each the commonest first.
    pub fn render(&self) -> String {
        let mut groups = Vec::from_iter(&self.groups);
        groups.sort_unstable_by_key(|(_, (first, _))| *first);
        let columns = self.by.columns();
        let document = self.group.by_document.then(|| "doc".to_owned());
        let names = Vec::from_iter(
            document.into_iter().chain(self.group.kept.iter().map(|own| kept_name(own, columns))),
        );
        let delimiter = if self.format == CountFormat::Csv { Delimiter::Comma } else { Delimiter::Tab };

        let mut out = String::new();
        if matches!(self.format, CountFormat::Tsv | CountFormat::Csv) {
            delimiter.push_row(&mut out, names.iter().map(String::as_str).chain(columns.iter().copied()));
        }
        for (values, (_, tally)) in groups {
            let mut counts = tally.counts(&self.engine);
            counts.truncate(self.limit.unwrap_or(usize::MAX));
            match self.format {
                CountFormat::Pretty => write_pretty(&mut out, values, &counts),
                CountFormat::Jsonl => {
                    counts.iter().for_each(|count| write_json(&mut out, &names, values, columns, count))
                }
                CountFormat::Tsv | CountFormat::Csv => {
                    for cells in counts.iter().map(Count::cells) {
                        let own = cells.iter().take(columns.len()).map(String::as_str);
                        delimiter.push_row(&mut out, values.iter().map(Value::as_cell).chain(own));
                    }
                }
            }
        }
        out
    }
}

fn write_json(out: &mut String, names: &[String], values: &[Value], columns: &[&str], count: &Count) {
    let own = columns
        .iter()
        .zip(count.cells())
        .map(|(&name, text)| (name, Value { text, is_json: name == "count" }));
    let all = names.iter().map(String::as_str).zip(values.iter().cloned()).chain(own);
    for (place, (name, value)) in all.enumerate() {
        out.push(if place == 0 { '{' } else { ',' });
        push_json(out, name);
        out.push(':');
        value.push_json(out);
    }
    out.push_str("}\n");
}

fn write_pretty(out: &mut String, group: &[Value], counts: &[Count]) {
    let Some(most) = counts.first().map(|first| first.count) else { return };
    if !group.is_empty() {
        let gap = if out.is_empty() { "" } else { "\n" };
        out.extend([
            gap,
            "[",
            &one_line(&Vec::from_iter(group.iter().map(Value::as_cell)).join(", ")),
            "]\n",
        ]);
    }
    let key_width =
        counts.iter().map(|own| measure_text_width(&own.key)).max().unwrap_or(0).min(MOST_KEY_COLUMNS);
    let count_width = most.to_string().len();
    let screen = stdout().is_terminal().then(|| usize::from(Term::stdout().size().1));
    for Count { key, count, words, definition } in counts {
        let mut line =
            format!("{}  {count:>count_width$}  ", pad_str(&one_line(key), key_width, Alignment::Left, None));
        if screen.is_some() {
            let eighths = (8 * BAR_COLUMNS * count).div_ceil(most) as usize;
            let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
            line += &format!("{bar:<width$}  ", width = BAR_COLUMNS as usize);
        }
        // A sense's key has its word already.
        if !words.is_empty() && !key.contains('#') {
            line += &format!("{}: ", one_line(words));
        }
        line += &one_line(definition);
        out.extend([truncate_str(line.trim_end(), screen.unwrap_or(usize::MAX), "…").as_ref(), "\n"]);
    }
}
