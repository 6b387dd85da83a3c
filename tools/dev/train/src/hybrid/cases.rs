//! Tagged text as training cases, read by the engine's own front end and feature code.

use wsd_corpus::{SemcorFile, Sentence};
use wsd_query::raw::Index;
use wsd_query::raw::format::{ArchivedHybrid, ArchivedWalks};
use wsd_query::raw::lexicon::SenseId;
use wsd_query::raw::method::hybrid::combiner::Inputs;
use wsd_query::raw::method::hybrid::local::Features;
use wsd_query::raw::method::hybrid::{Evidence, Hybrid};
use wsd_query::raw::text::{FrontEnd, Needs, Window};
use wsd_query::{Engine, Passage, Splitter};

/// A stretch of text whose wanted words have known senses.
pub struct Text {
    pub window: Window,
    /// Per target: its right senses.
    pub gold: Vec<Vec<SenseId>>,
}

/// One word that has a choice.
#[derive(Clone)]
pub struct Case {
    pub fold: usize,
    pub senses: Vec<SenseId>,
    pub right: Vec<bool>,
    pub features: Features,
    pub inputs: Vec<Inputs>,
}

#[derive(Default)]
pub struct Reader {
    splitter: Splitter,
    passage: Passage,
    front_end: FrontEnd,
}

impl Reader {
    /// Reads sentences as one document. `keys` gives a token's right senses.
    pub fn document<'s>(
        &mut self,
        index: &Index,
        sentences: &'s [Sentence],
        keys: impl Fn(wsd_corpus::Token<'s>) -> Vec<&'s str>,
    ) -> Vec<Text> {
        let senses = |token| {
            keys(token)
                .into_iter()
                .filter_map(|key| index.sense_by_key(key))
                .map(|sense| sense.handle())
                .collect()
        };
        let gold: Vec<Vec<SenseId>> = sentences.iter().flat_map(Sentence::tokens).map(senses).collect();
        sentences.iter().for_each(|sentence| self.splitter.push_sentence(sentence.engine_tokens()));
        self.finish(index, |window, target| {
            window.targets[target].token.map_or(Vec::new(), |token| gold[token].clone())
        })
    }

    /// WordNet's example sentences, each of which shows a sense of its synset.
    pub fn examples(&mut self, engine: &Engine) -> Vec<Text> {
        let (index, mut texts) = (engine.index(), Vec::new());
        for (synset, example) in
            engine.synsets().flat_map(|synset| synset.examples().map(move |example| (synset, example)))
        {
            self.splitter.push_text(example);
            texts.extend(self.finish(index, |window, target| {
                let senses = window.senses[window.targets[target].senses.clone()].iter();
                senses.copied().filter(|&sense| index.synset_of(sense) == synset.handle()).collect()
            }));
        }
        texts
    }

    fn finish(&mut self, index: &Index, gold: impl Fn(&Window, usize) -> Vec<SenseId>) -> Vec<Text> {
        self.splitter.finish();
        let mut texts = Vec::new();
        while self.splitter.next_passage(&mut self.passage) {
            let mut window = Window::default();
            self.front_end.read(index, &self.passage, Needs::Readings, &mut window);
            let gold: Vec<_> = (0..window.targets.len()).map(|target| gold(&window, target)).collect();
            for (target, gold) in window.targets.iter_mut().zip(&gold) {
                target.wanted &=
                    window.senses[target.senses.clone()].iter().any(|sense| gold.contains(sense));
            }
            texts.push(Text { window, gold });
        }
        texts
    }

    /// A SemCor file, as a whole or as if each sentence were a document.
    pub fn semcor(&mut self, index: &Index, file: &SemcorFile, apart: bool) -> Vec<Text> {
        let documents = file.sentences.chunks(if apart { 1 } else { usize::MAX });
        documents
            .flat_map(|document| {
                self.document(index, document, |token| {
                    token.keys().filter(|_| token.pn().is_none()).collect()
                })
            })
            .collect()
    }
}

/// What evidence is gathered from.
pub struct Source<'a> {
    pub index: &'a Index<'a>,
    pub walks: &'a ArchivedWalks,
    pub model: &'a ArchivedHybrid,
}

impl Source<'_> {
    pub fn each_word(&self, texts: &[Text], scratch: &mut Hybrid, mut visit: impl FnMut(&Text, Evidence)) {
        for text in texts {
            let words = text.window.targets.iter().filter(|target| target.has_choice());
            scratch.each_word(self.index, self.walks, self.model, &text.window, words, |evidence| {
                visit(text, evidence)
            });
        }
    }

    pub fn cases(&self, fold: usize, texts: &[Text], scratch: &mut Hybrid) -> Vec<Case> {
        let mut cases = Vec::new();
        self.each_word(texts, scratch, |text, evidence| {
            let senses = text.window.senses[evidence.reading.senses.clone()].to_vec();
            let right =
                senses.iter().map(|sense| text.gold[evidence.reading.place].contains(sense)).collect();
            cases.push(Case {
                fold,
                senses,
                right,
                features: *evidence.features,
                inputs: evidence.inputs.to_vec(),
            });
        });
        cases
    }
}

/// Turns a case's log odds into the gradient of its loss, and returns the loss.
pub fn gradient(scores: &mut [f32], right: &[bool]) -> f32 {
    wsd_query::raw::method::softmax(scores);
    let on_right = scores.iter().zip(right).filter(|pair| *pair.1).map(|pair| pair.0).sum::<f32>().max(1e-20);
    scores
        .iter_mut()
        .zip(right)
        .for_each(|(score, &right)| *score -= if right { *score / on_right } else { 0.0 });
    -on_right.ln()
}
