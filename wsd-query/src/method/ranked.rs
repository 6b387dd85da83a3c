//! A sentence's graph with its ranks, handed over for explanations.

pub struct RankedGraph {
    /// Per vertex: its synset.
    pub synsets: Vec<u32>,
    /// Per vertex: its score, if the ranker gives it one.
    pub ranks: Vec<Option<f32>>,
    /// Per vertex: its neighbours, each with the weight of its edge to here.
    pub incoming: Vec<Vec<(usize, f32)>>,
    /// How many vertices were ranked, with the leaves that were folded away.
    pub size: usize,
    pub similarities: bool,
    /// The sentence's first place among the window's senses.
    pub first: usize,
    /// Per candidate of the sentence: its vertex, if it is in the graph.
    pub vertices: Vec<Option<u32>>,
}

impl RankedGraph {
    /// The vertex of one of the window's senses, if it is in the graph.
    pub fn vertex_of(&self, candidate: usize) -> Option<usize> {
        Some((*self.vertices.get(candidate.checked_sub(self.first)?)?)? as usize)
    }

    /// This graph and that of the words after its own, side by side.
    pub fn followed_by(mut self, next: Self) -> Self {
        let shift = self.synsets.len();
        let shifted =
            |edges: Vec<(usize, f32)>| edges.into_iter().map(|(from, weight)| (from + shift, weight));
        self.incoming.extend(next.incoming.into_iter().map(|edges| shifted(edges).collect()));
        self.vertices.extend(next.vertices.into_iter().map(|vertex| Some(vertex? + shift as u32)));
        self.synsets.extend(next.synsets);
        self.ranks.extend(next.ranks);
        self.size += next.size;
        self
    }
}
