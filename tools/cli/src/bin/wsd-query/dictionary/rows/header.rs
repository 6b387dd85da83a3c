//! Telling a header, and titles above it, from pairs.

use wsd_query::Engine;

use super::row::Row;

const SCORE_NAMES: [&str; 8] =
    ["score", "similarity", "sim", "relatedness", "rating", "mean", "gold", "label"];
/// These stand for a number, so they name no column.
const MISSING_VALUES: [&str; 5] = ["na", "n/a", "null", "none", "undefined"];

/// How many of a file's opening rows come before its first pair.
pub fn heading_length(engine: &Engine, rows: &[Row]) -> usize {
    let is_heading = |&last: &usize| {
        let (header, is_named) = (&rows[last], names_columns(engine, &rows[last]));
        let is_title = |row: &Row| {
            let [a, b] = row.first();
            b.is_empty()
                || header.has_separator() && !row.has_separator()
                || is_named && is_unknown(engine, a) && is_unknown(engine, b)
        };
        (is_named || rows.get(last + 1).is_some_and(|next| has_text_over_number(header, next)))
            && rows[..last].iter().all(is_title)
    };
    (0..rows.len()).rfind(is_heading).map_or(0, |last| last + 1)
}

/// Names such as `word1` and `word2` or `a` and `b`, a third such as `score`, or three that are no pair and score.
fn names_columns(engine: &Engine, row: &Row) -> bool {
    let [a, b, third] = row.first().map(str::to_lowercase);
    let are_named = |ends: [char; 2]| {
        let stem = a.strip_suffix(ends[0]).filter(|&stem| Some(stem) == b.strip_suffix(ends[1]));
        stem.is_some_and(|stem| stem.is_empty() || is_unknown(engine, &a) && !stem.contains(['#', '.']))
    };
    are_named(['1', '2'])
        || are_named(['a', 'b'])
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
