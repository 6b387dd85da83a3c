//! Places a graph in columns by distance from its words.
//!
//! An edge then joins one column or two neighbours, so it runs in a gap and never crosses a vertex.

use crate::explain::SenseGraph;

/// Labels are set in a monospaced font, so their widths are known.
pub const FONT_SIZE: f32 = 12.0;
pub const HEIGHT: f32 = 22.0;
pub const MARGIN: f32 = 10.0;
const ROW: f32 = 36.0;
const PADDING: f32 = 14.0;
const WORD_GAP: f32 = 60.0;
pub const GAP: f32 = 104.0;

/// A vertex's box: its left edge, its middle line and its width.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub column: usize,
    pub x: f32,
    pub y: f32,
    pub width: f32,
}

/// Characters past Latin, Greek and Cyrillic may take two cells.
pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| if letter < '\u{1100}' { 0.61 } else { 1.2 }).sum::<f32>() * size
}

pub fn places(graph: &SenseGraph, labels: &[String], top: f32) -> Vec<Place> {
    let mut places: Vec<Option<Place>> = vec![None; graph.vertices.len()];
    let words = (0..places.len()).filter(|&vertex| graph.vertices[vertex].synset.is_none());
    let mut y = top;
    // A word stands level with the middle of its senses.
    let mut column = Vec::from_iter(words.map(|word| {
        let rows = graph.edges.iter().filter(|edge| edge.from == word).count().max(1) as f32;
        y += rows * ROW;
        (word, y - (rows + 1.0) * ROW / 2.0)
    }));
    let (mut number, mut x) = (0, MARGIN);
    while !column.is_empty() {
        let widths = column.iter().map(|&(vertex, _)| text_width(&labels[vertex], FONT_SIZE));
        let width = widths.fold(0.0, f32::max) + PADDING;
        for &(vertex, y) in &column {
            places[vertex] = Some(Place { column: number, x, y, width });
        }
        x += width + if number == 0 { WORD_GAP } else { GAP };
        number += 1;
        column = next_column(graph, &places, top);
    }
    places.into_iter().map(Option::unwrap_or_default).collect()
}

/// The unplaced neighbours of placed vertices, each as near the mean height of those as its rivals allow.
fn next_column(graph: &SenseGraph, places: &[Option<Place>], top: f32) -> Vec<(usize, f32)> {
    let wish = |vertex: usize| {
        let ends = graph.edges.iter().flat_map(|edge| [(edge.from, edge.to), (edge.to, edge.from)]);
        let heights =
            Vec::from_iter(ends.filter(|end| end.0 == vertex).filter_map(|end| Some(places[end.1]?.y)));
        (!heights.is_empty()).then(|| (vertex, heights.iter().sum::<f32>() / heights.len() as f32))
    };
    let mut column =
        Vec::from_iter((0..places.len()).filter(|&vertex| places[vertex].is_none()).filter_map(wish));
    column.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut free = top;
    for rivals in column.chunk_by_mut(|a, b| a.1 == b.1) {
        free = free.max(rivals[0].1 - (rivals.len() - 1) as f32 * ROW / 2.0);
        for (_, y) in rivals {
            *y = free;
            free += ROW;
        }
    }
    column
}
