//! A table as a spreadsheet saves it, or as a person types it.

use crate::Error;

const SEPARATORS: [u8; 3] = *b"\t;,";
/// A table starts within so many lines.
const MAX_TITLE_LINES: usize = 20;

/// One record that is not blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// Where it starts, from 1.
    pub line: u64,
    /// Trimmed, and without the empty ones at its end.
    pub cells: Vec<String>,
}

impl Row {
    /// The cell in a column, or else an empty one.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// An error about this row.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error { line: self.line, message: message.into(), is_skippable: false }
    }
}

/// What [`read_table`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    /// The lines before the first row, each as one cell.
    pub titles: Vec<Row>,
    /// The rows, from the one that starts the table.
    pub rows: Vec<Row>,
}

/// Reads UTF-8, or UTF-16 with its byte-order mark, with cells parted by tabs, semicolons or commas.
///
/// The table starts at the first row of which `starts` approves, and that settles the separator. If there is
/// none, it starts at the first line and has tabs.
pub fn read_table(bytes: &[u8], starts: impl Fn(&Row) -> bool) -> Result<Table, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_malformed {
        let line = 1 + text.split('\u{fffd}').next().unwrap_or_default().matches('\n').count() as u64;
        let message = "the text is not UTF-8; save the file as UTF-8, or as \"CSV UTF-8\"".to_owned();
        return Err(Error { line, message, is_skippable: false });
    }
    let mut titles = Vec::new();
    let mut rest = text.as_str();
    for (own, line) in text.split_inclusive('\n').zip(1..) {
        let opens = |&separator: &u8| {
            let first = rows(rest, separator, line).next();
            first.is_some_and(|row| row.is_ok_and(|row| row.line == line && starts(&row)))
        };
        if !own.trim().is_empty() {
            if let Some(separator) = SEPARATORS.into_iter().find(opens) {
                return Ok(Table { titles, rows: rows(rest, separator, line).collect::<Result<_, _>>()? });
            }
            if titles.len() == MAX_TITLE_LINES {
                break;
            }
            titles.push(Row { line, cells: vec![own.trim().to_owned()] });
        }
        rest = &rest[own.len()..];
    }
    Ok(Table { titles: Vec::new(), rows: rows(&text, b'\t', 1).collect::<Result<_, _>>()? })
}

fn rows(text: &str, separator: u8, first_line: u64) -> impl Iterator<Item = Result<Row, Error>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    let next = move || {
        let start = reader.position().clone();
        let record = reader.records().next()?.ok()?;
        let source = &text[start.byte() as usize..reader.position().byte() as usize];
        let blank_lines = source.len() - source.trim_start_matches('\n').len();
        let mut cells: Vec<_> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        let row = Row { line: first_line + start.line() - 1 + blank_lines as u64, cells };
        let runs_on = record.iter().any(|cell| cell.contains('\n')) && source.matches('"').count() % 2 == 1;
        Some(if runs_on {
            Err(row.error("a quotation mark opens a cell and is never closed"))
        } else {
            Ok(row)
        })
    };
    std::iter::from_fn(next).filter(|row| !row.as_ref().is_ok_and(|row| row.cells.is_empty()))
}
