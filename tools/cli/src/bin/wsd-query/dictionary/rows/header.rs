//! Telling a header, and titles above it, from pairs, and finding the pairs' columns.

use wsd_query::Engine;

use super::row::Row;

const SCORE_NAMES: [&str; 8] =
    ["score", "similarity", "sim", "relatedness", "rating", "mean", "gold", "label"];
const WORD_NAMES: [&str; 6] = ["word", "term", "lemma", "concept", "sense", "synset"];
/// Data frames write their row numbers under the first three.
const NUMBER_NAMES: [&str; 8] = ["", "index", "unnamed: 0", "id", "no", "no.", "row", "pair_id"];
/// These stand for a number, so they name no column.
const MISSING_VALUES: [&str; 5] = ["na", "n/a", "null", "none", "undefined"];

/// The row and the column at which the first pair stands.
pub fn first_pair(engine: &Engine, rows: &[Row]) -> (usize, usize) {
    let after_header = |row: usize| {
        let column = later_column(engine, &rows[row], rows.get(row + 1))?;
        rows[..row].iter().all(|above| is_title(engine, above, &rows[row], true)).then_some((row + 1, column))
    };
    (0..rows.len()).find_map(after_header).unwrap_or_else(|| (heading_length(engine, rows), 0))
}

/// The pair's column, if this row is a header that puts others before it.
fn later_column(engine: &Engine, header: &Row, next: Option<&Row>) -> Option<usize> {
    let names = Vec::from_iter(header.cells().map(str::to_lowercase));
    let numbers_rows = || {
        matches!(&names[..], [first, a, b, ..] if NUMBER_NAMES.contains(&first.as_str()) && is_text(a) && is_text(b))
            && next.is_some_and(
                |row| matches!(row.cells_from(0), [number, _, b] if is_number(number) && is_text(b)),
            )
    };
    let names_words =
        |[a, b]: &[String; 2]| WORD_NAMES.iter().any(|name| a.starts_with(name)) && names_pair(engine, a, b);
    let named = names.array_windows().position(names_words);
    named.or_else(|| numbers_rows().then_some(1)).filter(|&column| column > 0 && header.has_separator())
}

/// How many of a file's opening rows come before its first pair.
fn heading_length(engine: &Engine, rows: &[Row]) -> usize {
    let is_heading = |&last: &usize| {
        let header = &rows[last];
        let is_named = names_columns(engine, &rows[last]);
        (is_named || rows.get(last + 1).is_some_and(|next| has_text_over_number(header, next)))
            && rows[..last].iter().all(|above| is_title(engine, above, header, is_named))
    };
    (0..rows.len()).rfind(is_heading).map_or(0, |last| last + 1)
}

/// Whether a row above a header is no pair. `is_named` says that the header is known by its names.
fn is_title(engine: &Engine, row: &Row, header: &Row, is_named: bool) -> bool {
    let [a, b] = row.cells_from(0);
    b.is_empty()
        || header.has_separator() && !row.has_separator()
        || is_named && is_unknown(engine, a) && is_unknown(engine, b)
}

/// Names such as `word1` and `word2`, or `a` and `b`.
fn names_pair(engine: &Engine, a: &str, b: &str) -> bool {
    [['1', '2'], ['a', 'b']].into_iter().any(|ends| {
        let stem = a.strip_suffix(ends[0]).filter(|&stem| Some(stem) == b.strip_suffix(ends[1]));
        stem.is_some_and(|stem| stem.is_empty() || is_unknown(engine, a) && !stem.contains(['#', '.']))
    })
}

/// A pair's names, a third such as `score`, or three that are no pair and score.
fn names_columns(engine: &Engine, row: &Row) -> bool {
    let [a, b, third] = row.cells_from(0).map(str::to_lowercase);
    names_pair(engine, &a, &b)
        || SCORE_NAMES.contains(&third.as_str())
        || is_text(&third) && is_unknown(engine, &a) && is_unknown(engine, &b)
}

fn has_text_over_number(row: &Row, next: &Row) -> bool {
    row.cells().zip(next.cells()).skip(2).any(|(above, below)| is_text(above) && is_number(below))
}

fn is_unknown(engine: &Engine, cell: &str) -> bool {
    engine.lookup(cell, None).len() == 0
}

fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !is_number(cell)
        && !MISSING_VALUES.iter().any(|missing| missing.eq_ignore_ascii_case(cell))
}

fn is_number(cell: &str) -> bool {
    cell.replace(',', ".").parse::<f64>().is_ok()
}
