//! Tagging: the front end, then a method.

use crate::method::Scorer;
use crate::text::{FrontEnd, PASSAGE_BYTES, Window, floor_boundary};
use crate::word::Answers;
use crate::{Engine, Error, Options, Passage, Splitter, Token, Words};

/// Scratch that an input past this size left behind is freed at the next call.
const LARGE_INPUT_BYTES: usize = 4 << 20;

/// Tags text. It owns all scratch memory, so use one per thread; once warm it allocates nothing.
#[derive(Debug)]
pub struct Worker {
    pipeline: Pipeline,
    splitter: Splitter,
    passage: Passage,
}

#[derive(Debug)]
struct Pipeline {
    engine: Engine,
    scorer: Scorer,
    scratch: Scratch,
}

#[derive(Debug, Default)]
struct Scratch {
    front_end: FrontEnd,
    window: Window,
    scores: Vec<f32>,
    answers: Answers,
    bytes_tagged: usize,
}

impl Worker {
    pub(crate) fn new(engine: Engine) -> Self {
        let pipeline = Pipeline { engine, scorer: Scorer::default(), scratch: Scratch::default() };
        Self { pipeline, splitter: Splitter::new(), passage: Passage::default() }
    }

    /// The engine that this worker queries.
    pub fn engine(&self) -> &Engine {
        &self.pipeline.engine
    }

    /// Switches to another method or other settings.
    ///
    /// # Errors
    ///
    /// If an option does not apply to the method, or the index lacks what the method needs or has a
    /// damaged lemma table. The worker then keeps its old options.
    pub fn set_options(&mut self, options: &Options) -> Result<(), Error> {
        let engine = &self.pipeline.engine;
        engine.index().lemma_fst().map_err(|fault| engine.error(fault))?;
        self.pipeline.scorer.configure(engine, options)
    }

    /// Tags one document of raw text.
    ///
    /// Time and the result's memory are linear in its length. To stream, use a [`Splitter`].
    pub fn tag(&mut self, text: &str) -> Words<'_> {
        self.begin();
        let mut rest = text;
        while !rest.is_empty() {
            let (piece, later) = rest.split_at(floor_boundary(rest, PASSAGE_BYTES));
            self.splitter.push_text(piece);
            self.tag_ready_passages();
            rest = later;
        }
        self.finish()
    }

    /// Tags one document that is already split into sentences and tokens. Each token gets at most one word.
    pub fn tag_tokens<'t, S>(&mut self, sentences: impl IntoIterator<Item = S>) -> Words<'_>
    where
        S: IntoIterator<Item = Token<'t>>,
    {
        self.begin();
        for sentence in sentences {
            self.splitter.push_sentence(sentence);
            self.tag_ready_passages();
        }
        self.finish()
    }

    /// Tags one passage from a [`Splitter`]. Spans and numbers count from the start of its document.
    pub fn tag_passage(&mut self, passage: &Passage) -> Words<'_> {
        self.begin();
        self.pipeline.tag(passage);
        self.pipeline.words()
    }

    fn begin(&mut self) {
        let Pipeline { scorer, scratch, .. } = &mut self.pipeline;
        if std::mem::take(&mut scratch.bytes_tagged) > LARGE_INPUT_BYTES {
            (*scratch, self.splitter, self.passage) = Default::default();
            scorer.shrink();
        }
        scratch.answers.clear();
        self.splitter.reset();
    }

    fn tag_ready_passages(&mut self) {
        while self.splitter.next_passage(&mut self.passage) {
            self.pipeline.tag(&self.passage);
        }
    }

    fn finish(&mut self) -> Words<'_> {
        self.splitter.finish();
        self.tag_ready_passages();
        self.pipeline.words()
    }
}

impl Pipeline {
    fn tag(&mut self, passage: &Passage) {
        let Scratch { front_end, window, scores, answers, bytes_tagged } = &mut self.scratch;
        let index = self.engine.index();
        front_end.read(index, passage, self.scorer.crosses_sentences(), window);
        scores.clear();
        scores.resize(window.senses.len(), 0.0);
        self.scorer.score(index, window, scores);
        answers.extend(window, scores);
        *bytes_tagged += passage.text().len();
    }

    fn words(&self) -> Words<'_> {
        self.scratch.answers.words(self.engine.index())
    }
}
