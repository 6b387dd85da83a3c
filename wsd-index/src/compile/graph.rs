//! The symmetric graph of synsets, and the numbering that keeps neighbours close in memory.

use wsd_query::raw::format::Graph;

use crate::lexicon::Lexicon;

/// The renumbering of synsets.
pub struct Order {
    /// The lexicon's synsets, in the index's order.
    pub old: Vec<u32>,
    /// The index's number for each of the lexicon's synsets.
    pub new: Vec<u32>,
}

/// A neighbour, with the types of the edges to it and back.
type Edge = (u32, [u8; 2]);

/// Builds the graph in the new numbering.
pub fn build(lexicon: &Lexicon) -> (Graph, Order) {
    let edges = symmetric_edges(lexicon);
    let order = breadth_first(&edges);
    let mut graph = Graph::default();
    for row in order.old.iter().map(|&synset| &edges[synset as usize]) {
        graph.neighbours.push(row.iter().map(|edge| order.new[edge.0 as usize]));
        graph.types.extend(row.iter().map(|edge| edge.1));
    }
    (graph, order)
}

/// Each direction is typed by its first pointer; a one-way pointer lends its type to both.
fn symmetric_edges(lexicon: &Lexicon) -> Vec<Vec<Edge>> {
    let mut first_types = std::collections::HashMap::new();
    let mut pairs = Vec::new();
    for (synset, source) in lexicon.synsets.iter().zip(0..) {
        for pointer in synset.pointers.iter().filter(|pointer| pointer.target != source) {
            first_types.entry((source, pointer.target)).or_insert_with(|| {
                pairs.push((source, pointer.target, pointer.relation));
                pointer.relation
            });
        }
    }
    let mut edges = vec![Vec::new(); lexicon.synsets.len()];
    for (source, target, forward) in pairs {
        let back = first_types.get(&(target, source)).copied();
        edges[source as usize].push((target, [forward, back.unwrap_or(forward)]));
        if back.is_none() {
            edges[target as usize].push((source, [forward; 2]));
        }
    }
    edges
}

/// Breadth-first order makes a hub's neighbours consecutive, and that is how queries visit them.
fn breadth_first(edges: &[Vec<Edge>]) -> Order {
    let mut order = Order { old: Vec::new(), new: vec![u32::MAX; edges.len()] };
    let reach = |order: &mut Order, synset: u32| {
        if order.new[synset as usize] == u32::MAX {
            order.new[synset as usize] = order.old.len() as u32;
            order.old.push(synset);
        }
    };
    let mut expanded = 0;
    for root in 0..edges.len() as u32 {
        reach(&mut order, root);
        while let Some(&synset) = order.old.get(expanded) {
            edges[synset as usize].iter().for_each(|edge| reach(&mut order, edge.0));
            expanded += 1;
        }
    }
    order
}
