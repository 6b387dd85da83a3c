//! The methods. Each gives a score to every candidate of every wanted word in a window.

mod network;
mod settings;

use network::{Detail, Network};
use settings::Settings;

use crate::index::Index;
use crate::rank::{Graph, Rankers, into_shares};
use crate::text::{Target, Window};
use crate::{Engine, Error, Method, Options, Ranker};

/// The chosen method, with its settings and scratch.
#[derive(Debug, Default)]
pub(crate) struct Scorer {
    settings: Settings,
    network: Network,
    graph: Graph,
    rankers: Rankers,
}

impl Scorer {
    pub fn configure(&mut self, _engine: &Engine, options: &Options) -> Result<(), Error> {
        self.settings = Settings::new(options)?;
        Ok(())
    }

    /// Whether the method looks past a word's own sentence.
    pub fn crosses_sentences(&self) -> bool {
        false
    }

    /// Frees the scratch and keeps the settings.
    pub fn shrink(&mut self) {
        *self = Self { settings: self.settings, ..Self::default() };
    }

    /// Fills `scores`, which starts as zeros beside `window.senses`. A word's scores sum to 1.
    pub fn score(&mut self, index: &Index, window: &Window, scores: &mut [f32]) {
        for sentence in &window.sentences {
            let words = &window.targets[sentence.targets.clone()];
            let has_choice = words.iter().any(|word| word.wanted && word.senses.len() > 1);
            match self.settings.method {
                Method::Network if has_choice => self.rank_network(index, window, words, scores),
                Method::Network | Method::FirstSense => {}
            }
            words.iter().for_each(|word| into_shares(&mut scores[word.senses.clone()]));
        }
    }

    /// Gives each candidate of one sentence its rank, or leaves it 0 if it is not in the graph.
    fn rank_network(&mut self, index: &Index, window: &Window, words: &[Target], scores: &mut [f32]) {
        let Settings { ranker, weights, max_vertices, stop, .. } = self.settings;

        let (start, end) = (words[0].senses.start, words[words.len() - 1].senses.end);
        let synsets = window.senses[start..end].iter().map(|&sense| index.synset_of(sense).0);
        let ranges = words.iter().map(|word| word.senses.start - start..word.senses.end - start);
        self.network.grow(index.graph, synsets, ranges, max_vertices);

        let detail = if ranker == Ranker::Indegree { Detail::Candidates } else { Detail::Folded };
        self.network.draw(index.graph, index.relations.type_names.count(), weights, detail, &mut self.graph);
        let ranks = self.rankers.rank(&self.graph, ranker, stop);
        for (score, vertex) in scores[start..end].iter_mut().zip(self.network.candidate_vertices()) {
            *score = vertex.map_or(0.0, |vertex| ranks[vertex as usize]);
        }
    }
}
