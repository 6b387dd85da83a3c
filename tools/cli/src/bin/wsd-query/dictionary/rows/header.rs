//! Telling a header, and titles above it, from pairs, and finding the pairs' columns.

use wsd_query::Engine;

use super::row::Row;

const SCORE_NAMES: [&str; 16] = [
    "score",
    "similarity",
    "sim",
    "relatedness",
    "rating",
    "mean",
    "gold",
    "label",
    "strength",
    "value",
    "weight",
    "average",
    "avg",
    "human",
    "distance",
    "rank",
];
const WORD_NAMES: [&str; 6] = ["word", "term", "lemma", "concept", "sense", "synset"];
/// Data frames write their row numbers under the first three.
const NUMBER_NAMES: [&str; 8] = ["", "index", "unnamed: 0", "id", "no", "no.", "row", "pair_id"];
/// The pair is looked for among so many.
const MOST_COLUMNS: usize = 256;
/// These stand for a number, so they name no column.
const MISSING_VALUES: [&str; 5] = ["na", "n/a", "null", "none", "undefined"];

/// Where a file's pairs stand.
pub struct Layout {
    pub first_row: usize,
    pub columns: [usize; 2],
    /// Whether that row could be a header too, since it has text where the next has a number.
    pub is_doubtful: bool,
}

pub fn layout(engine: &Engine, rows: &[Row]) -> Layout {
    let after_header = |row: usize| {
        let columns = other_columns(engine, &rows[row], rows.get(row + 1))?;
        let is_first = rows[..row].iter().all(|above| is_title(engine, above, &rows[row]));
        is_first.then_some(Layout { first_row: row + 1, columns, is_doubtful: false })
    };
    (0..rows.len()).find_map(after_header).unwrap_or_else(|| {
        let first_row = heading_length(engine, rows);
        let is_doubtful =
            matches!(rows, [first, next, ..] if first_row == 0 && has_text_over_number(first, next));
        Layout { first_row, columns: [0, 1], is_doubtful }
    })
}

/// The pair's columns, if this row is a header that does not put them first.
fn other_columns(engine: &Engine, header: &Row, next: Option<&Row>) -> Option<[usize; 2]> {
    let names = Vec::from_iter(header.cells().take(MOST_COLUMNS).map(str::to_lowercase));
    let numbers_rows = || {
        matches!(&names[..], [first, a, b, ..] if NUMBER_NAMES.contains(&first.as_str()) && is_text(a) && is_text(b))
            && next.is_some_and(
                |row| matches!(row.cells_from(0), [number, _, b] if is_number(number) && is_text(b)),
            )
    };
    let firsts =
        (0..names.len()).filter(|&place| WORD_NAMES.iter().any(|name| names[place].starts_with(name)));
    let mut pairs = firsts.flat_map(|a| (0..names.len()).map(move |b| [a, b]));
    let named = pairs.find(|&[a, b]| names_pair(engine, &names[a], &names[b]));
    named
        .or_else(|| numbers_rows().then_some([1, 2]))
        .filter(|&columns| columns != [0, 1] && header.has_separator())
}

/// How many of a file's opening rows come before its first pair.
fn heading_length(engine: &Engine, rows: &[Row]) -> usize {
    let is_heading = |&last: &usize| {
        names_columns(engine, &rows[last])
            && rows[..last].iter().all(|above| is_title(engine, above, &rows[last]))
    };
    (0..rows.len()).rfind(is_heading).map_or(0, |last| last + 1)
}

/// Whether a row above a header is no pair.
fn is_title(engine: &Engine, row: &Row, header: &Row) -> bool {
    let [a, b] = row.cells_from(0);
    b.is_empty()
        || header.has_separator() && !row.has_separator()
        || is_unknown(engine, a) && is_unknown(engine, b)
}

/// Names such as `word1` and `word2`, or `a` and `b`.
fn names_pair(engine: &Engine, a: &str, b: &str) -> bool {
    [['1', '2'], ['a', 'b']].into_iter().any(|ends| {
        let stem = a.strip_suffix(ends[0]).filter(|&stem| Some(stem) == b.strip_suffix(ends[1]));
        stem.is_some_and(|stem| stem.is_empty() || is_unknown(engine, a) && !stem.contains(['#', '.']))
    })
}

/// A pair's names, a later one such as `score`, or three that are no pair and score.
fn names_columns(engine: &Engine, row: &Row) -> bool {
    let [a, b, third] = row.cells_from(0).map(str::to_lowercase);
    names_pair(engine, &a, &b)
        || row.cells().skip(2).any(|name| SCORE_NAMES.iter().any(|own| own.eq_ignore_ascii_case(name)))
        || is_text(&third) && is_unknown(engine, &a) && is_unknown(engine, &b)
}

fn has_text_over_number(row: &Row, next: &Row) -> bool {
    row.cells().zip(next.cells()).skip(2).any(|(above, below)| is_text(above) && is_number(below))
}

fn is_unknown(engine: &Engine, cell: &str) -> bool {
    engine.lookup(cell, None).len() == 0
}

pub fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !is_number(cell)
        && !MISSING_VALUES.iter().any(|missing| missing.eq_ignore_ascii_case(cell))
}

fn is_number(cell: &str) -> bool {
    cell.replace(',', ".").parse::<f64>().is_ok()
}
