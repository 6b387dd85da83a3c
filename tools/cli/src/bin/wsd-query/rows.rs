//! Files of queries: a word or a pair on each line, answered as the lines arrive.

use std::io::Write;

use anyhow::{Result, ensure};
use wsd_query::Engine;

use crate::input::Input;
use crate::lines::{Sink, fault, read_lines};
use crate::miss::Miss;

const LINE_LIMIT: usize = 64 << 10;
/// Answers are printed once this much has gathered, and whenever the input pauses.
const PRINT_BYTES: usize = 64 << 10;
/// In order of precedence: where the comma is a decimal point, semicolons part the columns.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

struct Answers(String);

impl Sink for Answers {
    fn flush(&mut self) -> Result<()> {
        crate::print(self.0.as_bytes())?;
        self.0.clear();
        Ok(())
    }
}

/// Has `answer` append a row for each line's first `N` cells, or for the whole line if `N` is 1.
///
/// Blank lines, `#` comments and a header over pairs are skipped. A miss, whose row `answer` has marked,
/// is reported with its line, and is an error once all lines are answered.
pub fn answer_rows<const N: usize>(
    engine: &Engine,
    input: Input,
    mut answer: impl FnMut([&str; N], &mut String) -> Result<(), Miss>,
) -> Result<()> {
    let name = input.name().to_owned();
    let (mut answers, mut line, mut rows, mut misses, mut may_be_header) =
        (Answers(String::new()), String::new(), 0, 0, N > 1);
    let read = read_lines(input, &mut answers, |answers, part| {
        line.push_str(part.text);
        if line.len() > LINE_LIMIT {
            return Err(fault(&name, part.line, "the line is over 64 KiB; write one query a line"));
        }
        if !part.ends_line {
            return Ok(());
        }
        let text = line.trim_start_matches('\u{feff}');
        let cells = cells::<N>(text);
        let is_blank = cells.iter().all(|cell| cell.is_empty()) || text.trim_start().starts_with('#');
        let is_skipped = is_blank || std::mem::take(&mut may_be_header) && is_header(engine, text);
        if !is_skipped {
            rows += 1;
            if let Err(miss) = answer(cells, &mut answers.0) {
                misses += 1;
                let report = wsd_cli::printable(&fault(&name, part.line, miss).to_string());
                // The rows go on even if nobody reads about them.
                let _ = writeln!(std::io::stderr(), "{report}");
            }
        }
        line.clear();
        if answers.0.len() >= PRINT_BYTES { answers.flush() } else { Ok(()) }
    });
    // What was read before a fault is answered before the fault is reported.
    answers.flush().and(read)?;
    ensure!(misses == 0, "{name}: no answer for {misses} of {rows} rows");
    Ok(())
}

/// Missing cells are empty. A line without a separator is split at spaces.
fn cells<const N: usize>(line: &str) -> [&str; N] {
    let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator));
    let (mut separated, mut spaced) =
        (separator.map(|separator| line.split(separator)), line.split_whitespace());
    std::array::from_fn(|_| {
        let cell = match &mut separated {
            _ if N == 1 => Some(line),
            Some(cells) => cells.next(),
            None => spaced.next(),
        };
        cell.unwrap_or_default().trim().trim_matches('"').trim()
    })
}

/// Column names such as `word1` and `word2` or `a` and `b`, or two unknown words over a column of scores.
fn is_header(engine: &Engine, line: &str) -> bool {
    let [a, b, third] = cells(line).map(str::to_lowercase);
    let is_unknown = |cell: &str| engine.lookup(cell, None).len() == 0;
    let are_named = |ends: [char; 2]| {
        let stem = a.strip_suffix(ends[0]).filter(|&stem| Some(stem) == b.strip_suffix(ends[1]));
        stem.is_some_and(|stem| stem.is_empty() || is_unknown(&a) && !stem.contains(['#', '.']))
    };
    let names_scores = !third.is_empty() && third.replace(',', ".").parse::<f64>().is_err();
    are_named(['1', '2']) || are_named(['a', 'b']) || names_scores && is_unknown(&a) && is_unknown(&b)
}
