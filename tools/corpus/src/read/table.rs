//! A table as a spreadsheet saves it, or as a person types it.

use std::io::{self, BufRead, Cursor, Read};

use csv_core::ReadRecordResult;

use super::source::RECORD_LIMIT;
use crate::Error;

const SEPARATORS: [u8; 3] = *b"\t;,";
/// A table starts within so many lines that are not blank.
const MAX_TITLE_LINES: usize = 20;
/// It is looked for in so many bytes.
const OPENING_BYTES: u64 = 64 << 10;

/// One record that is not blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// Where it starts, from 1.
    pub line: u64,
    /// Without the blank ones at its end.
    pub cells: Vec<String>,
}

impl Row {
    /// The cell in a column, trimmed, or else an empty one.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    /// Whether a space follows its first separator, as it does a comma in a title. `None` if it has one cell.
    fn is_spaced(&self) -> Option<bool> {
        self.cells.get(1).map(|cell| cell.starts_with(' '))
    }

    /// An error about this row.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error { line: self.line, message: message.into(), is_skippable: false }
    }
}

/// A table's rows, from the one that starts it. It holds one at a time, and ends after an error.
pub struct Table<R> {
    /// The lines before its first row, each as one cell.
    pub titles: Vec<Row>,
    /// The first of those that has as many cells as its first row and is spaced alike, and so may be a header.
    pub header_above: Option<Row>,
    rows: Rows<io::Chain<Cursor<Vec<u8>>, R>>,
}

impl<R: BufRead> Table<R> {
    /// Reads UTF-8 with cells parted by tabs, semicolons, commas, or what a first line `sep=` names.
    ///
    /// The table starts at the first row of which `starts` approves, and that settles the separator. If there
    /// is none, it starts at the first that looks like a header, or else at the first line, with the separator
    /// that gives that the most cells.
    pub fn open(mut input: R, starts: impl Fn(&Row) -> bool) -> Self {
        let mut opening = Vec::new();
        // A failure to read is met again, with its line, by the rows.
        let _ = input.by_ref().take(OPENING_BYTES).read_to_end(&mut opening);
        let start = Start::find(&opening, starts);
        let header_above = start.header_above(&opening);
        opening.drain(..start.byte);
        let rows = Rows::new(Cursor::new(opening).chain(input), start.separator, start.line);
        Self { titles: start.titles, header_above, rows }
    }
}

impl<R: BufRead> Iterator for Table<R> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.rows.next()
    }
}

/// Like [`Table::open`], for a whole file in UTF-8, or in UTF-16 with its byte-order mark.
pub fn read_table(bytes: &[u8], starts: impl Fn(&Row) -> bool) -> Result<Table<Cursor<String>>, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let before = text.split('\u{fffd}').next().unwrap_or_default();
        let line = 1 + line_ends(before.as_bytes(), &mut false);
        return Err(Row { line, cells: Vec::new() }.error(NOT_UTF_8));
    }
    Ok(Table::open(Cursor::new(text.into_owned()), starts))
}

const NOT_UTF_8: &str = "the text is not UTF-8; save the file as UTF-8, or as \"CSV UTF-8\"";

/// Where a table starts in its file.
struct Start {
    titles: Vec<Row>,
    byte: usize,
    line: u64,
    separator: u8,
}

impl Start {
    fn find(opening: &[u8], starts: impl Fn(&Row) -> bool) -> Self {
        let mut separators = SEPARATORS.to_vec();
        let mut titles = Vec::new();
        let (mut first, mut header) = (None, None);
        let (mut byte, mut line, mut after_return) = (0, 1, false);
        for own in opening.split_inclusive(is_line_end) {
            let text = String::from_utf8_lossy(own);
            let row_with = |separator| Rows::new(&opening[byte..], separator, line).next()?.ok();
            if let Some(declared) = declared_separator(&text).filter(|_| first.is_none()) {
                separators = vec![declared];
            } else if !text.trim().is_empty() {
                let opens = |&&own: &&u8| row_with(own).is_some_and(|row| row.line == line && starts(&row));
                if let Some(&separator) = separators.iter().find(opens) {
                    return Self { titles, byte, line, separator };
                }
                let width = |&&separator: &&u8| row_with(separator).map(|row| row.cells.len());
                let separator = separators.iter().rev().max_by_key(width).copied().unwrap_or(b'\t');
                let here = || Self { titles: Vec::new(), byte, line, separator };
                first.get_or_insert_with(here);
                if row_with(separator).is_some_and(|row| row.is_spaced() == Some(false)) {
                    header.get_or_insert_with(here);
                }
                if titles.len() == MAX_TITLE_LINES {
                    break;
                }
                titles.push(Row { line, cells: vec![text.trim().to_owned()] });
            }
            byte += own.len();
            line += line_ends(own, &mut after_return);
        }
        header.or(first).unwrap_or(Self { titles, byte, line, separator: separators[0] })
    }

    fn header_above(&self, opening: &[u8]) -> Option<Row> {
        let row_of = |bytes: &[u8], line| Rows::new(bytes, self.separator, line).next()?.ok();
        let layout = |row: &Row| Some((row.cells.len(), row.is_spaced()?));
        let own = layout(&row_of(&opening[self.byte..], self.line)?)?;
        let mut titles = self.titles.iter().filter_map(|title| row_of(title.cell(0).as_bytes(), title.line));
        titles.find(|title| layout(title) == Some(own))
    }
}

/// What Excel's `sep=;` line names.
pub fn declared_separator(line: &str) -> Option<u8> {
    match line.trim_matches([' ', '"', '\r', '\n']).as_bytes().split_at_checked(4)? {
        (key, &[separator]) if key.eq_ignore_ascii_case(b"sep=") => Some(separator),
        _ => None,
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Counts LF, CRLF and CR.
fn line_ends(bytes: &[u8], after_return: &mut bool) -> u64 {
    let follows_return =
        |place: usize| place.checked_sub(1).map_or(*after_return, |before| bytes[before] == b'\r');
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes);
    let count = ends.filter(|&place| bytes[place] == b'\r' || !follows_return(place)).count();
    *after_return = bytes.last().map_or(*after_return, |&last| last == b'\r');
    count as u64
}

struct Rows<R> {
    input: R,
    parser: csv_core::Reader,
    separator: u8,
    line: u64,
    after_return: bool,
    has_ended: bool,
    /// The record as it was written.
    source: Vec<u8>,
    /// Its cells, end to end, and where each ends.
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl<R: BufRead> Rows<R> {
    fn new(input: R, separator: u8, line: u64) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let (text, ends) = (vec![0; 256], vec![0; 16]);
        Self {
            input,
            parser,
            separator,
            line,
            after_return: false,
            has_ended: false,
            source: Vec::new(),
            text,
            ends,
        }
    }

    /// Reads a record into the buffers, and tells how many cells it has.
    fn parse(&mut self) -> Result<Option<usize>, String> {
        let (mut bytes, mut cells) = (0, 0);
        loop {
            let available = self.input.fill_buf().map_err(|cause| cause.to_string())?;
            // A line's end closes the last record, unless a quotation mark is open.
            self.has_ended = available.is_empty();
            let given = if self.has_ended { b"\n" } else { available };
            let (state, read, written, ended) =
                self.parser.read_record(given, &mut self.text[bytes..], &mut self.ends[cells..]);
            (bytes, cells) = (bytes + written, cells + ended);
            let blank = if self.source.is_empty() {
                given[..read].iter().take_while(|byte| is_line_end(byte)).count()
            } else {
                0
            };
            self.line += line_ends(&given[..blank], &mut self.after_return);
            self.source.extend(&given[blank..read]);
            self.input.consume(if self.has_ended { 0 } else { read });
            if self.source.len() > RECORD_LIMIT {
                return Err(format!(
                    "a row is over {} MiB; is a quotation mark never closed?",
                    RECORD_LIMIT >> 20
                ));
            }
            match state {
                ReadRecordResult::Record => return Ok(Some(cells)),
                ReadRecordResult::OutputFull => self.text.resize(2 * self.text.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                _ if !self.has_ended => {}
                _ if self.source.is_empty() => return Ok(None),
                _ => return Err("a quotation mark opens a cell and is never closed".into()),
            }
        }
    }

    fn cells(&mut self) -> Result<Option<Vec<String>>, String> {
        self.source.clear();
        let Some(count) = self.parse()? else { return Ok(None) };
        let mut cells = Vec::with_capacity(count);
        let mut start = 0;
        for &end in &self.ends[..count] {
            let cell =
                str::from_utf8(&self.text[std::mem::replace(&mut start, end)..end]).map_err(|_| NOT_UTF_8)?;
            cells.push(cell.to_owned());
        }
        if self.source.contains(&b'"') {
            self.restore_quotations(&mut cells)?;
        }
        while cells.pop_if(|cell| cell.trim().is_empty()).is_some() {}
        Ok(Some(cells))
    }

    /// A cell such as `"Run," she said.` opens with a quotation and is not in quotes, so it stays as written.
    fn restore_quotations(&self, cells: &mut [String]) -> Result<(), String> {
        let count = |wanted: u8, bytes: &[u8]| memchr::memchr_iter(wanted, bytes).count();
        let mut rest = &self.source[..];
        for cell in cells {
            let end = memchr::memchr_iter(self.separator, rest).nth(count(self.separator, cell.as_bytes()));
            let written = rest[..end.unwrap_or(rest.len())].trim_ascii_end();
            rest = &rest[end.map_or(rest.len(), |end| end + 1)..];
            let is_in_quotes =
                written.ends_with(b"\"") && count(b'"', written) == 2 + 2 * count(b'"', cell.as_bytes());
            if written.starts_with(b"\"") && !is_in_quotes {
                // Two stray marks would make one cell of all the rows between them.
                if cell.contains(['\n', '\r']) {
                    return Err("a quotation mark opens a cell and is never closed at a cell's end".into());
                }
                *cell = String::from_utf8_lossy(written).into_owned();
            } else if self.separator == b'\t' && holds_rows(cell) {
                return Err(
                    "a quotation mark opens a cell that takes in the next rows; write it twice, in quotes"
                        .into(),
                );
            }
        }
        Ok(())
    }
}

/// Whether a cell has further lines, and each has a tab inside. Most programs write tabbed rows without any quoting.
fn holds_rows(cell: &str) -> bool {
    let mut further = cell.lines().skip(1).peekable();
    further.peek().is_some() && further.all(|line| line.trim().contains('\t'))
}

impl<R: BufRead> Iterator for Rows<R> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            let cells = self.cells().transpose()?;
            let mut row = Row { line: self.line, cells: Vec::new() };
            self.line += line_ends(&self.source, &mut self.after_return);
            match cells {
                Ok(cells) if cells.is_empty() => {}
                Ok(cells) => {
                    row.cells = cells;
                    return Some(Ok(row));
                }
                Err(message) => {
                    self.has_ended = true;
                    return Some(Err(row.error(message)));
                }
            }
        }
        None
    }
}
