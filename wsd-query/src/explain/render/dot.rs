//! An explanation's graphs in Graphviz's language.

use super::plain;
use crate::explain::Explanation;

/// Graphviz reads backslash escapes and HTML entities in quoted labels.
fn quoted(text: &str) -> String {
    format!("\"{}\"", plain(text).replace('\\', r"\\").replace('"', "\\\"").replace('&', "&amp;"))
}

impl Explanation {
    /// The graphs in DOT, a cluster for each sentence.
    pub fn to_dot(&self) -> String {
        let mut dot = String::from("digraph senses {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n");
        for graph in &self.graphs {
            let sentence = graph.sentence;
            dot += &format!("  subgraph cluster_{sentence} {{\n    label={};\n", quoted(&graph.caption()));
            for (place, vertex) in graph.vertices.iter().enumerate() {
                let look = match vertex.synset {
                    None => ", shape=plain",
                    Some(_) if vertex.chosen => ", style=\"rounded,filled\", fillcolor=lightblue",
                    Some(_) => "",
                };
                let (label, tip) = (quoted(&vertex.caption()), quoted(&vertex.definition));
                dot += &format!("    v{sentence}_{place} [label={label}, tooltip={tip}{look}];\n");
            }
            for edge in &graph.edges {
                let (from, to, label) = (edge.from, edge.to, quoted(&edge.caption()));
                dot += &format!("    v{sentence}_{from} -> v{sentence}_{to} [label={label}];\n");
            }
            dot += "  }\n";
        }
        dot + "}\n"
    }
}
