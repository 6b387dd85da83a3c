//! `similarity`: a graph of a sentence's senses, weighted by how alike they are, after Sinha and
//! Mihalcea (2007).

use super::contract::{Cost, Hearing, Job, Registration};
use super::graph::{Builder, Detail, GraphMethod, SentenceGraph};
use crate::memory::replace;
use crate::rank::Link;
use crate::similarity::Measures;
use crate::text::{Needs, Reading};

pub(super) static REGISTRATION: Registration = Registration {
    needs: Needs::Sentences,
    check: |index, settings| settings.measure.check(index),
    english_only: false,
    options: &["rank", "iterations", "tolerance", "measure", "window"],
    cost: Cost::Heavy,
    hearing: Hearing::Sentence,
    follows_paths: false,
    learns: false,
    weighs_context: false,
    new: || Box::<GraphMethod<Similarities>>::default(),
};

#[derive(Debug, Default)]
struct Similarities {
    measures: Measures,
    /// Per vertex: its synset.
    synsets: Vec<u32>,
}

impl Builder for Similarities {
    /// Edges grow with the square of this, and ranking by distance with its cube. Prose seldom has half as many.
    const MOST_CANDIDATES: usize = 1024;

    /// The vertices are the candidates, in order. Senses of different lemmas within the settings' `window` of
    /// content words are joined by their similarity, if it is above zero, as a share of the graph's greatest.
    fn build(&mut self, job: Job, words: &[Reading], _: Detail, built: &mut SentenceGraph) {
        let Job { index, settings, window, cancel, .. } = job;
        let graph = &mut built.graph;
        let start = words[0].senses.start;
        let candidates = &window.senses[start..words[words.len() - 1].senses.end];
        replace(&mut self.synsets, candidates.iter().map(|&sense| index.synset_of(sense).0));
        replace(&mut built.vertices, (0..candidates.len() as u32).map(Some));
        graph.reset(candidates.len());
        graph.similarities = true;
        for (place, word) in words.iter().enumerate() {
            let later = &words[place + 1..words.len().min(place + 1 + settings.window as usize)];
            let differs = |other: &Reading| other.word.spelling() != word.word.spelling();
            // Neighbouring words' senses are consecutive, so one call covers a run of them.
            for run in later.split(|other| !differs(other)).filter(|run| !run.is_empty()) {
                let others = run[0].senses.start..run[run.len() - 1].senses.end;
                for own in word.senses.clone().take_while(|_| !cancel.is_cancelled()) {
                    self.measures.row(
                        index,
                        settings.measure,
                        window.senses[own],
                        &window.senses[others.clone()],
                        cancel,
                        |other, value| {
                            let [a, b] = [own, others.start + other].map(|place| (place - start) as u32);
                            let weight = value as f32;
                            if weight > 0.0 {
                                graph.links.push(Link { a, b, forward: weight, back: weight });
                            }
                        },
                    );
                }
            }
        }
        let scale = graph.links.iter().map(|link| link.forward).fold(0.0, f32::max).recip();
        for link in &mut graph.links {
            link.forward *= scale;
            link.back = link.forward;
        }
    }

    fn synsets(&self) -> impl Iterator<Item = u32> {
        self.synsets.iter().copied()
    }
}
