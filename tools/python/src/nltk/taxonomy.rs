//! The taxonomy's measures under NLTK's conventions, which define them across parts of speech and for adjectives.
//!
//! For two nouns or two verbs they are the engine's. `with_root` imagines a synset above all the tops.

use wsd_query::{Pos, Synset};

/// A synset and all above it, each with its distance.
pub fn lineage(synset: Synset<'_>) -> impl Iterator<Item = (Synset<'_>, u32)> + Clone {
    std::iter::once((synset, 0)).chain(synset.ancestors().skip(1))
}

/// What is at or above both, each with the edges on the path through it.
pub fn common<'a>(a: Synset<'a>, b: Synset<'a>) -> impl Iterator<Item = (Synset<'a>, u32)> + Clone {
    let others = lineage(b);
    lineage(a).filter_map(move |(above, up)| {
        others.clone().find(|&(other, _)| other == above).map(|(_, down)| (above, up + down))
    })
}

pub fn tops(synset: Synset<'_>) -> impl Iterator<Item = (Synset<'_>, u32)> {
    lineage(synset).filter(|&(above, _)| max_depth(above) == 0)
}

pub fn max_depth(synset: Synset) -> u32 {
    synset.depth().unwrap_or(0)
}

pub fn min_depth(synset: Synset) -> u32 {
    tops(synset).next().map_or(0, |(_, distance)| distance)
}

/// Nouns have one top, and NLTK gives them no other.
pub fn needs_root(a: Synset, b: Synset) -> bool {
    a.pos() != Pos::Noun || b.pos() != Pos::Noun
}

fn edges_through_root(a: Synset, b: Synset, with_root: bool) -> Option<u32> {
    with_root.then(|| min_depth(a) + min_depth(b) + 2)
}

pub fn distance<'a>(a: Synset<'a>, b: Synset<'a>, with_root: bool) -> Option<u32> {
    common(a, b).map(|(_, edges)| edges).chain(edges_through_root(a, b, with_root)).min()
}

pub fn wup<'a>(a: Synset<'a>, b: Synset<'a>, with_root: bool) -> Option<f64> {
    let ways = common(a, b).map(|(above, edges)| (max_depth(above), edges));
    let ways = ways.chain(edges_through_root(a, b, with_root).map(|edges| (0, edges)));
    ways.map(|(depth, edges)| f64::from(2 * (depth + 1)) / f64::from(2 * (depth + 1) + edges))
        .reduce(f64::max)
}
