//! A sentence's graph with its ranks, handed over for explanations.

use super::GraphMethods;
use crate::index::Index;
use crate::method::network::Detail;
use crate::method::settings::Settings;
use crate::text::{Target, Window};
use crate::{Method, Ranker};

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
    first: usize,
    vertices: Vec<Option<u32>>,
}

impl RankedGraph {
    /// The vertex of one of the window's senses, if it is in the graph.
    pub fn vertex_of(&self, candidate: usize) -> Option<usize> {
        Some((*self.vertices.get(candidate.checked_sub(self.first)?)?)? as usize)
    }
}

impl GraphMethods {
    pub fn ranked(
        &mut self,
        index: &Index,
        settings: &Settings,
        window: &Window,
        words: &[Target],
    ) -> RankedGraph {
        self.build(index, settings, window, words, Detail::Folded);
        let (graph, first) = (&self.graph, words[0].senses.start);
        let synsets: Vec<u32> = match settings.method {
            Method::Network => self.network.synsets().collect(),
            Method::Paths => self.paths.synsets.clone(),
            _ => window.senses[first..][..graph.candidates]
                .iter()
                .map(|&sense| index.synset_of(sense).0)
                .collect(),
        };
        let ranks = self.rankers.rank(graph, settings.ranker, settings.stop);
        let scored = match settings.ranker {
            Ranker::Closeness | Ranker::Kpp | Ranker::Betweenness => &ranks[..graph.candidates],
            _ => ranks,
        };
        let mut incoming = vec![Vec::new(); synsets.len()];
        for link in &graph.links {
            incoming[link.b as usize].push((link.a as usize, link.forward));
            incoming[link.a as usize].push((link.b as usize, link.back));
        }
        RankedGraph {
            ranks: (0..synsets.len()).map(|vertex| scored.get(vertex).copied()).collect(),
            size: graph.leaves.iter().map(|leaves| 1 + leaves.count as usize).sum(),
            similarities: graph.similarities,
            vertices: self.vertices.clone(),
            synsets,
            incoming,
            first,
        }
    }
}
