//! Shortest paths between candidates: in the graph that a method ranked, or else in the whole wordnet.

use std::collections::VecDeque;

use super::{Link, Tagged};
use crate::lexicon::SynsetId;
use crate::method::RankedGraph;
use crate::{Step, Synset};

/// A synset on a path.
#[derive(Clone, Copy)]
pub struct Stop<'a> {
    pub synset: Synset<'a>,
    pub rank: Option<f32>,
    /// Of the edge that leads here, and of the one back.
    pub weights: Option<[f32; 2]>,
}

pub struct Connections<'a> {
    tagged: Tagged<'a>,
    pub graph: Option<RankedGraph>,
}

impl<'a> Connections<'a> {
    pub fn new(tagged: Tagged<'a>, graph: Option<RankedGraph>) -> Self {
        Self { tagged, graph }
    }

    /// Where a candidate's paths start.
    pub fn start(&self, candidate: usize) -> Stop<'a> {
        let rank = self.graph.as_ref().and_then(|graph| graph.ranks[graph.vertex_of(candidate)?]);
        Stop { synset: self.tagged.sense(candidate).synset(), rank, weights: None }
    }

    /// The stops after `from`, up to and with `to`.
    pub fn path(&self, from: usize, to: usize) -> Option<Vec<Stop<'a>>> {
        let Some(graph) = &self.graph else {
            let [from, to] = [from, to].map(|candidate| self.tagged.sense(candidate).synset());
            let steps = self.tagged.engine.shortest_path([from], [to])?.steps.into_iter();
            return Some(
                steps.map(|step| Stop { synset: step.synset(), rank: None, weights: None }).collect(),
            );
        };
        // Searching from the far end leaves each vertex pointing the way there.
        let (from, to) = (graph.vertex_of(from)?, graph.vertex_of(to)?);
        let (mut onward, mut queue) = (vec![None; graph.synsets.len()], VecDeque::from([to]));
        while let Some(vertex) = queue.pop_front().filter(|_| onward[from].is_none()) {
            for &(other, _) in &graph.incoming[vertex] {
                if other != to && onward[other].is_none() {
                    onward[other] = Some(vertex);
                    queue.push_back(other);
                }
            }
        }
        let weight = |from, to: usize| {
            graph.incoming[to].iter().find(|edge| edge.0 == from).map_or(0.0, |edge: &(usize, f32)| edge.1)
        };
        let stops = std::iter::successors(Some(from), |&last| onward[last]).filter_map(|last| {
            let vertex = onward[last]?;
            let synset = self.tagged.index().synset(SynsetId(graph.synsets[vertex]));
            let weights = Some([weight(last, vertex), weight(vertex, last)]);
            Some(Stop { synset, rank: graph.ranks[vertex], weights })
        });
        (from == to || onward[from].is_some()).then(|| stops.collect())
    }

    /// The same path, with the relation of each step.
    pub fn links(&self, from: usize, to: usize) -> Option<Vec<Link>> {
        let mut last = self.start(from).synset;
        let link = |Stop { synset, .. }| {
            let (relation, backward) = self.relation(std::mem::replace(&mut last, synset), synset);
            Link { relation, backward, synset: synset.id().to_owned(), synset_name: synset.to_string() }
        };
        Some(self.path(from, to)?.into_iter().map(link).collect())
    }

    /// What joins two neighbours on a path, and whether it points from the second to the first.
    pub fn relation(&self, from: Synset, to: Synset) -> (String, bool) {
        if self.graph.as_ref().is_some_and(|graph| graph.similarities) {
            return ("similarity".to_owned(), false);
        }
        Step::between(from, to)
            .map(|step| (step.relation.kind().to_owned(), step.backward))
            .unwrap_or_default()
    }
}
