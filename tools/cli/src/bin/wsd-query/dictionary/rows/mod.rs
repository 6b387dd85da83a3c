//! Files of queries: a word or a pair on each row, answered as the rows arrive.

mod header;
mod row;

use anyhow::{Result, ensure};
use wsd_host::dictionary::Miss;
use wsd_query::Engine;

use self::row::Row;
use crate::input::Input;
use crate::input::faults::{fault, report, report_line};
use crate::input::lines::{Part, Sink, read_lines};
use crate::output::print;

const ROW_LIMIT: usize = 64 << 10;
/// Answers are printed once this much has gathered, and whenever the input pauses.
const PRINT_BYTES: usize = 64 << 10;
/// Room for titles, a header and the row under it.
const OPENING_ROWS: usize = 8;
const UNCLOSED_QUOTE: &str = "a quote opens in this row and is not closed; close or remove it";
const UNCLEAR_PAIR: &str = "the row has three words or more; put a tab or a comma between the pair";
const TAKEN_AS_PAIR: &str = "taken as a pair; if it is a header, name its columns word1 and word2";

/// Has `answer` append a row for each row's `N` cells, or for the whole line if `N` is 1.
///
/// With the cells comes the reason why they cannot be trusted, if there is one.
///
/// Blank lines, `#` comments and a heading over pairs are skipped. A miss, whose row `answer` has marked,
/// is reported with its line, and is an error once all rows are answered.
pub fn answer_rows<const N: usize>(
    engine: &Engine,
    input: Input,
    answer: impl FnMut([&str; N], Option<&'static str>, &mut String) -> Result<(), Miss>,
) -> Result<()> {
    let name = input.name().to_owned();
    let mut reader = Reader {
        engine,
        row: Row::default(),
        in_quotes: false,
        separator: None,
        opening: (N > 1).then(Vec::new),
        answers: Answers {
            name: &name,
            answer,
            out: String::new(),
            reports: String::new(),
            columns: [0, 1],
            rows: 0,
            misses: 0,
        },
    };
    let read = read_lines(input, &mut reader, Reader::take);
    // What was read before a fault is answered before the fault is reported.
    reader.answer_opening();
    reader.flush().and(read)?;
    ensure!(!reader.in_quotes, fault(&name, reader.row.line, UNCLOSED_QUOTE));
    let Answers { rows, misses, .. } = reader.answers;
    ensure!(misses == 0, "{name}: no answer for {misses} of {rows} rows");
    Ok(())
}

struct Reader<'a, F, const N: usize> {
    engine: &'a Engine,
    row: Row,
    in_quotes: bool,
    separator: Option<u8>,
    /// The first rows, until it is decided which of them are a heading.
    opening: Option<Vec<Row>>,
    answers: Answers<'a, F, N>,
}

impl<F: FnMut([&str; N], Option<&'static str>, &mut String) -> Result<(), Miss>, const N: usize>
    Reader<'_, F, N>
{
    fn take(&mut self, Part { line, mut text, ends_line }: Part) -> Result<()> {
        if self.row.text.is_empty() {
            (self.row.line, text) = (line, text.trim_start_matches('\u{feff}'));
        }
        self.row.text.push_str(text);
        if self.row.text.len() > ROW_LIMIT {
            let too_long = format!("the line is over {} KiB; write one query a line", ROW_LIMIT >> 10);
            let message = if self.in_quotes { UNCLOSED_QUOTE } else { &too_long };
            return Err(fault(self.answers.name, self.row.line, message));
        }
        if !ends_line {
            return Ok(());
        }
        if self.in_quotes || !self.row.text.trim_start().starts_with('#') {
            self.in_quotes = N > 1 && !self.row.divide();
            if self.in_quotes {
                self.row.text.push(' ');
                return Ok(());
            }
            self.end_row();
        }
        self.row.clear(self.separator);
        if self.answers.out.len() >= PRINT_BYTES { self.flush() } else { Ok(()) }
    }

    fn end_row(&mut self) {
        match &mut self.opening {
            Some(_) if self.row.is_blank(usize::MAX) => {}
            None => self.answers.push(&self.row),
            Some(rows) => match wsd_corpus::declared_separator(&self.row.text) {
                None => rows.push(self.row.clone()),
                declared => self.separator = declared,
            },
        }
        if self.opening.as_ref().is_some_and(|rows| rows.len() == OPENING_ROWS) {
            self.answer_opening();
        }
    }

    fn answer_opening(&mut self) {
        if let Some(rows) = self.opening.take_if(|rows| !rows.is_empty()) {
            let header::Layout { first_row, columns, is_doubtful } = header::layout(self.engine, &rows);
            self.answers.columns = columns;
            if is_doubtful {
                self.answers.reports += &report_line(self.answers.name, rows[0].line, TAKEN_AS_PAIR);
            }
            for row in &rows[first_row..] {
                self.answers.push(row);
            }
        }
    }
}

impl<F: FnMut([&str; N], Option<&'static str>, &mut String) -> Result<(), Miss>, const N: usize> Sink
    for Reader<'_, F, N>
{
    fn flush(&mut self) -> Result<()> {
        // A caller who stops between rows may be waiting for an answer before sending more.
        if self.row.text.is_empty() {
            self.answer_opening();
        }
        report(&std::mem::take(&mut self.answers.reports));
        print(self.answers.out.as_bytes())?;
        self.answers.out.clear();
        Ok(())
    }
}

struct Answers<'a, F, const N: usize> {
    name: &'a str,
    answer: F,
    out: String,
    reports: String,
    /// Where a pair stands.
    columns: [usize; 2],
    rows: u64,
    misses: u64,
}

impl<F: FnMut([&str; N], Option<&'static str>, &mut String) -> Result<(), Miss>, const N: usize>
    Answers<'_, F, N>
{
    fn push(&mut self, row: &Row) {
        let cells = row.cells_at(self.columns);
        // A row that has a number but no pair is a miss, so that answers stay level with the rows.
        if cells.iter().all(|cell| cell.is_empty()) && row.is_blank(self.columns[0].min(self.columns[1])) {
            return;
        }
        self.rows += 1;
        let is_unclear = N > 1 && !row.has_separator() && row.cells().nth(N).is_some_and(header::is_text);
        if let Err(miss) = (self.answer)(cells, is_unclear.then_some(UNCLEAR_PAIR), &mut self.out) {
            self.misses += 1;
            self.reports += &report_line(self.name, row.line, miss);
        }
    }
}
