//! Explanations for people: text, DOT and SVG. Words from a text or a wordnet stay text in all three.

mod dot;
mod layout;
mod svg;
mod text;

use super::{Edge, SenseGraph, Vertex};
use crate::harmless;

/// One line that no terminal obeys and that XML allows.
fn plain(text: &str) -> String {
    let line = Vec::from_iter(text.split_whitespace()).join(" ");
    line.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}").chars().map(harmless).collect()
}

/// Ranks and weights can be far below 0.01, and must still be told apart.
fn figure(value: f32) -> String {
    match value.abs() {
        _ if value.fract() == 0.0 => format!("{value}"),
        0.1.. => format!("{value:.2}"),
        0.01.. => format!("{value:.3}"),
        _ => format!("{value:.2e}"),
    }
}

impl SenseGraph {
    fn caption(&self) -> String {
        let sentence = self.sentence + 1;
        match self.ranked_vertices {
            Some(all) => {
                let shown = self.vertices.iter().filter(|vertex| vertex.synset.is_some()).count();
                format!("Sentence {sentence}: {shown} synsets shown, {all} ranked")
            }
            None => format!("Sentence {sentence}: paths as illustration only"),
        }
    }
}

impl Vertex {
    fn caption(&self) -> String {
        let rank = self.rank.map(|rank| format!(" ({})", figure(rank)));
        plain(&self.label) + &rank.unwrap_or_default()
    }
}

impl Edge {
    /// A relation's weight of 1 goes without saying.
    fn caption(&self) -> String {
        match (self.relation.as_str(), self.weight) {
            ("sense", Some(weight)) => format!("{weight:.2}"),
            ("similarity", Some(weight)) => figure(weight),
            (relation, Some(weight)) if weight != 1.0 => format!("{} {}", plain(relation), figure(weight)),
            (relation, _) => plain(relation),
        }
    }
}
