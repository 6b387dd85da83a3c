//! An explanation's graphs as one SVG image that needs no other file.

use super::layout::{self, FONT_SIZE, GAP, HEIGHT, MARGIN, Place, text_width};
use super::plain;
use crate::explain::{Edge, Explanation, SenseGraph};

const SMALL_FONT_SIZE: f32 = 10.0;
const MOST_LABEL_CHARACTERS: usize = 36;
/// A page that shows the image may set these variables. The selectors reach nothing outside it.
const STYLE: &str = "\
.wsd-graph{font-family:ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace}\
.wsd-graph .paper{fill:var(--paper,#fff)}\
.wsd-graph text{fill:var(--ink,#1c2330);text-anchor:middle;dominant-baseline:central}\
.wsd-graph .synset rect{fill:var(--paper,#fff);stroke:var(--line,#98a2b3)}\
.wsd-graph .chosen rect{fill:var(--tint,#dbe8ff);stroke:var(--accent,#1f5fd6)}\
.wsd-graph .word text{font-weight:bold}.wsd-graph .word rect{fill:none}\
.wsd-graph path{fill:none;stroke:var(--line,#98a2b3)}.wsd-graph marker path{fill:var(--line,#98a2b3)}\
.wsd-graph .note{fill:var(--muted,#5a6575);stroke:var(--paper,#fff);stroke-width:4;paint-order:stroke}\
.wsd-graph .caption{fill:var(--muted,#5a6575);text-anchor:start}";

fn escaped(text: &str) -> String {
    plain(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// An id must read back as it is, to be looked up. XML has no way to write most controls.
fn exact(id: &str) -> String {
    let written = |character: char| match character {
        '0'..='9' | 'A'..='Z' | 'a'..='z' | '-' => character.to_string(),
        '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'.. => format!("&#{};", u32::from(character)),
        _ => '\u{fffd}'.to_string(),
    };
    id.chars().map(written).collect()
}

fn shortened(label: String) -> String {
    let room = MOST_LABEL_CHARACTERS;
    if label.chars().count() > room { format!("{label:.0$}…", room - 1) } else { label }
}

#[derive(Default)]
struct Canvas {
    shapes: String,
    /// Edge labels go last, so that no line is drawn over one.
    notes: String,
    /// The middle and width of each edge label.
    taken: Vec<[f32; 3]>,
    width: f32,
    height: f32,
}

impl Explanation {
    /// The graphs as SVG, one below the other. Pointing at a synset shows its definition.
    pub fn to_svg(&self) -> String {
        let mut canvas = Canvas::default();
        self.graphs.iter().for_each(|graph| canvas.graph(graph));
        let (width, height) = ((canvas.width + MARGIN).ceil(), (canvas.height + MARGIN).ceil());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"wsd-graph\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-size=\"{FONT_SIZE}\">\n<style>{STYLE}</style>\n\
             <marker id=\"wsd-arrow\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"7\" \
             markerHeight=\"7\" orient=\"auto\"><path d=\"M0 1L8 4L0 7z\"/></marker>\n\
             <rect class=\"paper\" width=\"100%\" height=\"100%\"/>\n{}{}</svg>\n",
            canvas.shapes, canvas.notes
        )
    }
}

impl Canvas {
    fn graph(&mut self, graph: &SenseGraph) {
        let (caption, top) = (graph.caption(), self.height + HEIGHT);
        self.shapes += &format!("<text class=\"caption\" x=\"{MARGIN}\" y=\"{top}\">{caption}</text>\n");
        self.width = self.width.max(MARGIN + text_width(&caption, FONT_SIZE));
        let labels = Vec::from_iter(graph.vertices.iter().map(|vertex| shortened(vertex.caption())));
        let places = layout::places(graph, &labels, top + 1.5 * HEIGHT);
        for edge in &graph.edges {
            self.edge(edge, places[edge.from], places[edge.to]);
        }
        for ((vertex, label), Place { x, y, width, .. }) in graph.vertices.iter().zip(labels).zip(places) {
            let (kind, tip) = match &vertex.synset {
                None => ("class=\"word\"".to_owned(), escaped(&vertex.label)),
                Some(id) => {
                    let chosen = if vertex.chosen { " chosen" } else { "" };
                    let tip = escaped(&format!("{}: {}", vertex.caption(), vertex.definition));
                    (format!("class=\"synset{chosen}\" data-synset=\"{}\"", exact(id)), tip)
                }
            };
            let (top, middle, label) = (y - HEIGHT / 2.0, x + width / 2.0, escaped(&label));
            self.shapes += &format!(
                "<g {kind}><title>{tip}</title><rect x=\"{x:.1}\" y=\"{top}\" width=\"{width:.1}\" \
                 height=\"{HEIGHT}\" rx=\"6\"/><text x=\"{middle:.1}\" y=\"{y}\">{label}</text></g>\n"
            );
            (self.width, self.height) = (self.width.max(x + width), self.height.max(y + HEIGHT));
        }
    }

    /// A curve through the gap on the right of the end that is further left.
    fn edge(&mut self, edge: &Edge, from: Place, to: Place) {
        let side =
            |own: Place, other: Place| if own.column <= other.column { own.x + own.width } else { own.x };
        let (start, end) = (side(from, to), side(to, from));
        let bend = if from.column == to.column { start + GAP * 0.6 } else { (start + end) / 2.0 };
        let (caption, (y0, y1)) = (edge.caption(), (from.y, to.y));
        self.shapes += &format!(
            "<path d=\"M{start:.1} {y0}C{bend:.1} {y0} {bend:.1} {y1} {end:.1} {y1}\" \
             marker-end=\"url(#wsd-arrow)\"><title>{}</title></path>\n",
            escaped(&caption)
        );
        let gap = if from.column == to.column { GAP } else { (end - start).abs() };
        let middle = start.min(end) + gap / 2.0;
        self.width = self.width.max(start.min(end) + gap);
        // A label that fits nowhere is left to the edge's tooltip.
        let size = SMALL_FONT_SIZE.min((gap - 14.0) / text_width(&caption, 1.0));
        let width = text_width(&caption, size);
        let heights = [0.5, 0.35, 0.65, 0.2, 0.8].map(|share| y0 + (y1 - y0) * share);
        let is_free = |y: &f32| {
            let apart = |other: &[f32; 3]| {
                (other[0] - middle).abs() * 2.0 > other[2] + width || (other[1] - y).abs() > size + 1.0
            };
            self.taken.iter().all(apart)
        };
        if let Some(y) = heights.into_iter().find(is_free).filter(|_| size >= 6.0) {
            self.taken.push([middle, y, width]);
            let caption = escaped(&caption);
            self.notes += &format!(
                "<text class=\"note\" font-size=\"{size:.1}\" x=\"{middle:.1}\" y=\"{y:.1}\">{caption}</text>\n"
            );
        }
    }
}
