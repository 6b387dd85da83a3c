//! One edge: `u:A v:B [w:0.3] [d:1] [t:type] [i:inverse type] [s:source]`, or two ids and an optional weight.

use std::ops::RangeInclusive;

use crate::source::files::quoted;
use crate::source::listings::{is_comment, unquoted};

/// Sums and ratios of these fit an `f32`.
const WEIGHTS: RangeInclusive<f32> = 1e-9..=1e9;

#[derive(Default)]
pub struct Line<'a> {
    pub ends: [&'a str; 2],
    pub weight: Option<f32>,
    pub directed: bool,
    pub kind: Option<&'a str>,
    pub inverse_kind: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let after_tab =
            text.match_indices("\t#").map(|(place, _)| place).find(|place| is_comment(&text[place + 1..]));
        let comment = after_tab.into_iter().chain(text.find(" # ")).min();
        let text = &text[..comment.unwrap_or(text.len())];
        if is_ukb(text) { Self::keyed(text) } else { Self::plain(text) }
    }

    fn keyed(text: &'a str) -> Result<Self, String> {
        let mut line = Self::default();
        for field in text.split_whitespace() {
            match key_and_value(field) {
                Some((b'u', id)) if line.ends[0].is_empty() => line.ends[0] = id,
                Some((b'v', id)) if line.ends[1].is_empty() => line.ends[1] = id,
                Some((b'w', value)) => line.weight = Some(weight(value)?),
                Some((b'd', value @ ("0" | "1"))) => line.directed = value == "1",
                Some((b't', kind)) => line.kind = Some(kind).filter(|kind| !kind.is_empty()),
                Some((b'i', kind)) => line.inverse_kind = Some(kind).filter(|kind| !kind.is_empty()),
                Some((b's', _)) => {}
                _ => {
                    return Err(format!(
                        "expected one each of u: v: w: d:0 or d:1 t: i: s:, found {}",
                        quoted(field)
                    ));
                }
            }
        }
        if line.ends.contains(&"") { Err("an edge needs both u: and v:".to_owned()) } else { Ok(line) }
    }

    fn plain(text: &'a str) -> Result<Self, String> {
        let (ends, weight) = match cells(text)[..] {
            [a, b] => ([a, b], None),
            [a, b, value] => ([a, b], Some(weight(value)?)),
            _ => ([""; 2], None),
        };
        if ends.contains(&"") {
            return Err(format!("expected two ids and an optional weight, found {}", quoted(text)));
        }
        Ok(Self { ends, weight, ..Self::default() })
    }
}

pub fn is_ukb(text: &str) -> bool {
    text.split_whitespace().any(|field| matches!(key_and_value(field), Some((b'u' | b'v', _))))
}

fn key_and_value(field: &str) -> Option<(u8, &str)> {
    let (key, value) = field.split_once(':')?;
    (key.len() == 1).then(|| (key.as_bytes()[0].to_ascii_lowercase(), value))
}

/// Spaces go before commas, which names such as `Paris,_Texas` and weights such as `0,5` have in them.
fn separator_of(text: &str) -> char {
    let is_bare = |word: &str| !word.starts_with([',', ';', '"']) && !word.ends_with([',', ';', '"']);
    if text.contains('\t') {
        '\t'
    } else if text.contains(' ') && text.split(' ').all(is_bare) {
        ' '
    } else {
        [';', ','].into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ')
    }
}

pub fn cells(text: &str) -> Vec<&str> {
    let separator = separator_of(text);
    let mut in_quotes = false;
    let parts = text.split(|character| {
        in_quotes ^= character == '"';
        character == separator && !in_quotes
    });
    // Runs of blanks align columns, and a spreadsheet pads short rows.
    let mut cells =
        Vec::from_iter(parts.map(unquoted).filter(|cell| !(cell.is_empty() && separator.is_whitespace())));
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn weight(text: &str) -> Result<f32, String> {
    let weight = text.replace(',', ".").parse::<f32>().ok();
    let (least, most) = WEIGHTS.into_inner();
    weight.filter(|weight| *weight == 0.0 || WEIGHTS.contains(weight)).ok_or_else(|| {
        format!("expected a weight of 0 or from {least:e} to {most:e}, found {}", quoted(text))
    })
}
