//! Edges from each synset to the senses of the words in its gloss, chosen by `walk` on the plain graph.

use wsd_query::raw::Index;
use wsd_query::raw::format::ArchivedWalks;
use wsd_query::raw::lexicon::SynsetId;
use wsd_query::raw::method::first_best;
use wsd_query::raw::method::walk::{Exponents, Walk};
use wsd_query::raw::text::{FrontEnd, Needs, Reading, Role, Window};
use wsd_query::{Passage, Splitter, Synset};

use super::super::parallel;

/// A gloss is about its synset, so the walks count for more than in running text. There are no vectors yet.
const EXPONENTS: Exponents = Exponents { prior: 1.0, degree: 0.0, share: 0.65, cosines: [0.0; 3] };
const EXAMPLE_WEIGHT: f32 = 0.5;
/// How many words' worth of context the synset itself is to its gloss, on each side.
const OWN_VOTES: usize = 2;

#[derive(Default)]
struct Scratch {
    splitter: Splitter,
    passage: Passage,
    front_end: FrontEnd,
    window: Window,
    walk: Box<Walk>,
    scores: Vec<f32>,
}

pub fn find(index: &Index, walks: &ArchivedWalks) -> Vec<(u32, u32, f32)> {
    let work = |scratch: &mut Scratch, synsets: std::ops::Range<usize>| {
        let mut edges = Vec::new();
        for synset in synsets.map(|synset| index.synset(SynsetId(synset as u32))) {
            scratch.read(index, walks, synset, &mut edges);
        }
        edges
    };
    parallel::map(parallel::ranges(index.synset_count()), Scratch::default, work).concat()
}

impl Scratch {
    fn read(
        &mut self,
        index: &Index,
        walks: &ArchivedWalks,
        synset: Synset,
        edges: &mut Vec<(u32, u32, f32)>,
    ) {
        let Some(head) = synset.senses().next().map(|sense| sense.handle()) else { return };
        // A verb's definition is an infinitive, which the tagger can see only with its `to`.
        let opening = if synset.pos() == wsd_query::Pos::Verb { "to " } else { "" };
        let examples = synset.examples().flat_map(|example| ["\n\n", example]);
        [opening, synset.definition()]
            .into_iter()
            .chain(examples)
            .for_each(|piece| self.splitter.push_text(piece));
        self.splitter.finish();
        while self.splitter.next_passage(&mut self.passage) {
            let window = &mut self.window;
            self.front_end.read(index, &self.passage, Needs::Sentences, window);
            // Where an example shows the synset's own word, the answer is known.
            for target in &mut window.targets {
                target.wanted = !window.senses[target.senses.clone()]
                    .iter()
                    .any(|&sense| index.synset_of(sense) == synset.handle());
            }
            let senses = window.senses.len()..window.senses.len() + 1;
            let own = Reading {
                word: index.word_of(head),
                senses,
                span: 0..0,
                particle: 0..0,
                tokens: [0; 2],
                token: None,
                wanted: false,
                role: Role::Literal,
                odds: None,
                place: 0,
                term: 0,
            };
            window.senses.push(head);
            window.targets.splice(0..0, std::iter::repeat_n(own.clone(), OWN_VOTES));
            window.targets.extend(std::iter::repeat_n(own, OWN_VOTES));
            window.targets.iter_mut().enumerate().for_each(|(place, target)| target.place = place);

            self.scores.clear();
            self.scores.resize(window.senses.len(), 0.0);
            self.walk.score_with(index, walks, EXPONENTS, window, &mut self.scores);
            for target in window.targets.iter().filter(|target| target.wanted) {
                let best = target.senses.start + first_best(&self.scores[target.senses.clone()]);
                let weight = if target.span.start < opening.len() + synset.definition().len() {
                    1.0
                } else {
                    EXAMPLE_WEIGHT
                };
                edges.push((synset.handle().0, index.synset_of(window.senses[best]).0, weight));
            }
        }
    }
}
