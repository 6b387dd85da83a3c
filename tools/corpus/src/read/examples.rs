//! Files of examples: in each row a text with one word in square brackets, and then its sense.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use wsd_query::{Engine, Example};

use super::table::{Row, read_table};
use crate::{Error, FileError};

/// The largest file that [`load_examples`] reads.
pub const EXAMPLES_LIMIT: u64 = 64 << 20;

/// Reads a table of examples. A title and a header are passed over, and so are further columns.
pub fn read_examples(bytes: &[u8]) -> Result<Vec<Example>, Error> {
    let mut table = read_table(bytes, |row| is_answer(row.cell(1)) && !is_dated_title(row))?;
    let marked_titles =
        std::mem::take(&mut table.titles).into_iter().filter(|title| title.cell(0).contains('['));
    marked_titles.map(Ok).chain(table).map(|row| example(&row?)).collect()
}

/// Whether a cell could be an id: every kind has a digit or a `#`, and a column's name has neither.
fn is_answer(cell: &str) -> bool {
    let looks_like_id =
        cell.contains(|mark: char| mark == '#' || mark.is_ascii_digit()) && !cell.contains(' ');
    looks_like_id || cell.eq_ignore_ascii_case("none")
}

fn is_dated_title(row: &Row) -> bool {
    !row.cell(0).contains('[') && !row.cell(1).contains(char::is_alphabetic)
}

fn example(row: &Row) -> Result<Example, Error> {
    if row.cell(1).is_empty() && row.cell(0).contains('[') {
        return Err(row.error("the sense is missing; after the text put a tab, and an id such as bank#n#2"));
    }
    Example::parse(row.cell(0), row.cell(1), row.line as usize).map_err(|cause| match cause {
        wsd_query::Error::Example { problem, .. } => row.error(problem),
        other => row.error(other.to_string()),
    })
}

/// Reads a file of examples, which must have some.
pub fn load_examples(path: &Path) -> Result<Vec<Example>, FileError> {
    let load = || -> Result<_, Box<dyn std::error::Error + Send + Sync>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(EXAMPLES_LIMIT + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > EXAMPLES_LIMIT {
            Err(format!("it is over the limit of {} MiB for examples", EXAMPLES_LIMIT >> 20))?;
        }
        let examples = Some(read_examples(&bytes)?).filter(|examples| !examples.is_empty());
        Ok(examples.ok_or("there are no examples in it")?)
    };
    load().map_err(|reason| FileError { path: path.to_owned(), reason })
}

/// An engine that is [taught](Engine::with_examples) by a file of examples.
pub fn teach(engine: &Engine, path: &Path) -> Result<Engine, FileError> {
    let taught = engine.with_examples(&load_examples(path)?);
    taught.map_err(|cause| FileError { path: path.to_owned(), reason: cause.into() })
}

/// An example as a line that [`read_examples`] reads, with a remark for people in a third column.
pub fn example_row(example: &Example, remark: &str) -> String {
    let cell = |text: &str| {
        let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
        // The reader trims the space that keeps a spreadsheet from taking this for a formula.
        let guard = if flat.starts_with(['=', '+', '-', '@']) { " " } else { "" };
        if flat.starts_with('"') {
            format!("\"{}\"", flat.replace('"', "\"\""))
        } else {
            format!("{guard}{flat}")
        }
    };
    format!("{}\t{}\t{}", cell(&example.marked()), cell(example.answer()), cell(remark))
}
