//! Chooses the part of a sentence's graph to show: words, their best senses, and short paths between those.

use rustc_hash::FxHashMap;

use super::connect::{Connections, Stop};
use super::influence::Effect;
use super::{Edge, SenseGraph, Tagged, Vertex};

/// No word or path is added past this many vertices.
const MOST_VERTICES: usize = 48;
/// A longer path says little.
const MOST_STEPS: usize = 8;

pub struct Picture<'a> {
    tagged: Tagged<'a>,
    connections: &'a Connections<'a>,
    sentence: usize,
    effects: &'a [Vec<Effect>],
    /// The vertex of each candidate that is shown.
    candidates: FxHashMap<usize, usize>,
    graph: SenseGraph,
}

impl<'a> Picture<'a> {
    pub fn new(
        tagged: Tagged<'a>,
        connections: &'a Connections<'a>,
        sentence: usize,
        effects: &'a [Vec<Effect>],
    ) -> Self {
        let ranked_vertices = connections.graph.as_ref().map(|graph| graph.size);
        let graph = SenseGraph {
            sentence: tagged.window.sentences[sentence].number,
            ranked_vertices,
            vertices: vec![],
            edges: vec![],
        };
        Self { tagged, connections, sentence, effects, candidates: FxHashMap::default(), graph }
    }

    /// A word alone gets more rivals and more paths than each word of a sentence does.
    pub fn draw(mut self, asked: &[usize]) -> SenseGraph {
        let (senses, paths, rival_paths) = if asked.len() == 1 { (3, 3, 1) } else { (2, 1, 0) };
        let shown = &asked[..asked.len().min(MOST_VERTICES / 4)];
        shown.iter().for_each(|&word| self.add_word(word, senses));
        for &word in shown {
            for (place, &candidate) in self.tagged.ranked(word).iter().take(senses).enumerate() {
                let (partners, wanted) =
                    (self.partners(word, place == 0), if place == 0 { paths } else { rival_paths });
                partners
                    .into_iter()
                    .filter(|&other| self.add_path(candidate, other))
                    .take(wanted)
                    .for_each(drop);
            }
        }
        self.graph
    }

    /// The words that spoke for the choice, or else against it; then the nearest.
    fn partners(&self, word: usize, in_favour: bool) -> Vec<usize> {
        let effects = self.effects[word].iter().filter(|effect| (effect.size > 0.0) == in_favour);
        let mut partners = Vec::from_iter(effects.filter_map(|effect| effect.word));
        let mut near = Vec::from_iter(self.tagged.words_of(self.sentence));
        near.retain(|&other| {
            other != word && self.effects[word].iter().all(|known| known.word != Some(other))
        });
        near.sort_by_key(|other| other.abs_diff(word));
        partners.extend(near.into_iter().take(6));
        partners
    }

    /// Two uses of a word get their senses each, since shared ones would tangle the picture.
    fn add_word(&mut self, word: usize, senses: usize) {
        let from = self.graph.vertices.len();
        let (label, definition) = (self.tagged.spelling(word), String::new());
        self.graph.vertices.push(Vertex { label, synset: None, definition, rank: None, chosen: false });
        for (place, candidate) in self.tagged.ranked(word).into_iter().take(senses).enumerate() {
            let (to, label) = (self.graph.vertices.len(), self.tagged.sense(candidate).to_string());
            self.graph.vertices.push(Vertex {
                label,
                chosen: place == 0,
                ..vertex(self.connections.start(candidate))
            });
            self.graph.edges.push(Edge {
                from,
                to,
                relation: "sense".into(),
                weight: Some(self.tagged.score(candidate)),
            });
            self.candidates.insert(candidate, to);
        }
    }

    /// Adds the path from a candidate to another word's chosen sense, if there is one and it fits.
    fn add_path(&mut self, candidate: usize, other: usize) -> bool {
        let (goal, room) =
            (self.tagged.chosen(other), MOST_VERTICES.saturating_sub(self.graph.vertices.len() + 1));
        let fits = |path: &Vec<_>| (1..=room.min(MOST_STEPS)).contains(&path.len());
        let Some(path) = self.connections.path(candidate, goal).filter(fits) else { return false };
        if !self.candidates.contains_key(&goal) {
            self.add_word(other, 1);
        }
        let (mut last, mut from) = (self.connections.start(candidate), self.candidates[&candidate]);
        for (step, &stop) in (1..).zip(&path) {
            let to = if step == path.len() { self.candidates[&goal] } else { self.vertex_on_the_way(stop) };
            let (relation, backward) = self.connections.relation(last.synset, stop.synset);
            let ends = if backward { [to, from] } else { [from, to] };
            let is_drawn = |edge: &Edge| ends.contains(&edge.from) && ends.contains(&edge.to);
            // A graph of similarities has a vertex for each use of a synset, and two may be drawn as one.
            if from != to && !self.graph.edges.iter().any(is_drawn) {
                let weight = stop.weights.map(|weights| weights[usize::from(backward)]);
                self.graph.edges.push(Edge { from: ends[0], to: ends[1], relation, weight });
            }
            (last, from) = (stop, to);
        }
        true
    }

    fn vertex_on_the_way(&mut self, stop: Stop) -> usize {
        let vertices = &mut self.graph.vertices;
        let known = vertices.iter().position(|vertex| vertex.synset.as_deref() == Some(stop.synset.id()));
        known.unwrap_or_else(|| {
            vertices.push(vertex(stop));
            vertices.len() - 1
        })
    }
}

fn vertex(Stop { synset, rank, .. }: Stop) -> Vertex {
    let (label, definition) = (synset.to_string(), synset.definition().to_owned());
    Vertex { label, synset: Some(synset.id().to_owned()), definition, rank, chosen: false }
}
