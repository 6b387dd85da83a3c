//! Tagging: the front end, then a method.

use std::ops::Range;

use super::sieve::Sieve;
use super::word::Answers;
use crate::method::{Choices, Scorer};
use crate::text::{FrontEnd, PASSAGE_BYTES, Window};
use crate::{Cancel, Engine, Error, Method, Options, Passage, Sense, Splitter, Token, Word, Words};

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
    sieve: Sieve,
    /// The byte whose word alone is wanted.
    only: Option<usize>,
    scratch: Scratch,
}

#[derive(Debug, Default)]
struct Scratch {
    front_end: FrontEnd,
    window: Window,
    choices: Choices,
    answers: Answers,
    bytes_tagged: usize,
}

impl Engine {
    /// A worker with the default options. Use one per thread.
    pub fn worker(&self) -> Worker {
        Worker::new(self.clone())
    }

    /// A worker with these options.
    ///
    /// # Errors
    ///
    /// If an option does not apply to the method, or the index lacks what the method needs.
    pub fn worker_with(&self, options: &Options) -> Result<Worker, Error> {
        let mut worker = self.worker();
        worker.set_options(options)?;
        Ok(worker)
    }
}

impl Worker {
    fn new(engine: Engine) -> Self {
        let pipeline = Pipeline {
            scorer: Scorer::new(engine.index()),
            engine,
            sieve: Sieve::default(),
            only: None,
            scratch: Scratch::default(),
        };
        Self { pipeline, splitter: Splitter::new(), passage: Passage::default() }
    }

    /// The engine that this worker queries.
    pub fn engine(&self) -> &Engine {
        &self.pipeline.engine
    }

    /// The method in use.
    pub fn method(&self) -> Method {
        self.pipeline.scorer.method
    }

    pub(crate) fn min_score(&self) -> Option<f32> {
        self.pipeline.scorer.settings.min_score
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
        let unknown = |id| {
            let problem = format!(
                "cannot pin {id:?}: it names no sense of one word; write it as bank#n#2 or as a sense key"
            );
            Error::Option { name: "pins", problem }
        };
        let pins = options
            .pins
            .iter()
            .map(|id| engine.sense(id).map(|sense| sense.listed().handle()).ok_or_else(|| unknown(id)));
        let pins: Vec<_> = pins.collect::<Result<_, _>>()?;
        let index = engine.index();
        for (place, &pin) in pins.iter().enumerate() {
            if let Some(&other) = pins[..place]
                .iter()
                .find(|&&other| other != pin && index.word_of(other) == index.word_of(pin))
            {
                let (first, second) = (index.sense(other), index.sense(pin));
                let problem = format!("cannot pin both {first} and {second}; a word takes one sense");
                return Err(Error::Option { name: "pins", problem });
            }
        }
        let sieve = Sieve::new(engine, options)?;
        self.pipeline.scorer.configure(engine, options)?;
        self.pipeline.sieve = sieve;
        self.pipeline.scratch.front_end.pins.words = pins;
        Ok(())
    }

    /// Makes every call fail with [`Error::Cancelled`], within milliseconds, once `cancel` is raised.
    pub fn set_cancel(&mut self, cancel: Cancel) {
        self.pipeline.scorer.cancel = cancel;
    }

    /// Tags one document of raw text.
    ///
    /// Time and the result's memory are linear in its length. To stream, use a [`Splitter`].
    ///
    /// # Errors
    ///
    /// If the index is not English, this release cannot run one of its models that the method needs, or the
    /// work is [cancelled](Worker::set_cancel).
    pub fn tag(&mut self, text: &str) -> Result<Words<'_>, Error> {
        self.begin();
        self.tag_text(text)
    }

    /// Like [`Worker::tag`], with the senses of some spans of bytes given. They inform their neighbours.
    ///
    /// The tokens that a span overlaps become one word. Of spans that overlap each other, the first counts.
    /// A sense of another engine is found by its key, and is an error if this index lacks it.
    pub fn tag_pinned(&mut self, text: &str, pins: &[(Range<usize>, Sense)]) -> Result<Words<'_>, Error> {
        self.begin();
        let index = self.pipeline.engine.index();
        let spans = &mut self.pipeline.scratch.front_end.pins.spans;
        for (span, sense) in pins.iter().filter(|pin| !pin.0.is_empty()) {
            spans
                .push((span.clone(), index.own_sense(sense.listed()).ok_or_else(|| stray_pin(sense.key()))?));
        }
        spans.sort_unstable_by_key(|pin| pin.0.start);
        spans.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        self.tag_text(text)
    }

    /// Like [`Worker::tag`] for only the word that has the byte at `position`; the rest of the text is its context.
    ///
    /// No other sentence is scored, and only the 4 KB on each side of its sentence are read closely.
    pub fn tag_word(&mut self, text: &str, position: usize) -> Result<Option<Word<'_>>, Error> {
        self.begin();
        self.pipeline.only = Some(position);
        Ok(self
            .tag_text(&text[..text.floor_char_boundary(position.saturating_add(PASSAGE_BYTES / 4))])?
            .next())
    }

    /// Tags a text that is shorter than a passage, and lends out the window, its words and the scorer.
    pub(crate) fn tag_for_inspection(
        &mut self,
        text: &str,
    ) -> Result<(&Engine, &Window, &Choices, &mut Scorer), Error> {
        self.pipeline.scratch.window.clear();
        self.tag(text)?;
        let Pipeline { engine, scorer, scratch, .. } = &mut self.pipeline;
        Ok((engine, &scratch.window, &scratch.choices, scorer))
    }

    /// The window of a text that is shorter than a passage, without scoring it.
    pub(crate) fn read_for_inspection(&mut self, text: &str) -> Result<(&Engine, &Window), Error> {
        self.begin();
        self.pipeline.scratch.window.clear();
        self.splitter.push_text(text);
        self.splitter.finish();
        if self.splitter.next_passage(&mut self.passage) {
            self.pipeline.read(&self.passage)?;
        }
        Ok((&self.pipeline.engine, &self.pipeline.scratch.window))
    }

    fn tag_text(&mut self, text: &str) -> Result<Words<'_>, Error> {
        self.pipeline.engine.check_raw_text()?;
        let mut rest = text;
        while !rest.is_empty() {
            let (piece, later) = rest.split_at(rest.floor_char_boundary(PASSAGE_BYTES));
            self.splitter.push_text(piece);
            self.tag_ready_passages()?;
            rest = later;
        }
        self.finish()
    }

    /// Tags one document that is already split into sentences and tokens. Each token gets at most one word.
    ///
    /// # Errors
    ///
    /// As for [`Worker::tag_pinned`], but the index may be of any language.
    pub fn tag_tokens<'t, S>(&mut self, sentences: impl IntoIterator<Item = S>) -> Result<Words<'_>, Error>
    where
        S: IntoIterator<Item = Token<'t>>,
    {
        self.begin();
        for sentence in sentences {
            self.splitter.push_sentence(sentence);
            self.tag_ready_passages()?;
        }
        self.finish()
    }

    /// Tags one passage from a [`Splitter`]. Spans and numbers count from the start of its document.
    ///
    /// # Errors
    ///
    /// As for [`Worker::tag`] or [`Worker::tag_tokens`].
    pub fn tag_passage(&mut self, passage: &Passage) -> Result<Words<'_>, Error> {
        self.begin();
        self.pipeline.tag(passage)?;
        Ok(self.pipeline.words())
    }

    fn begin(&mut self) {
        let Pipeline { scorer, scratch, only, .. } = &mut self.pipeline;
        if std::mem::take(&mut scratch.bytes_tagged) > LARGE_INPUT_BYTES {
            let pins = std::mem::take(&mut scratch.front_end.pins.words);
            (*scratch, self.splitter, self.passage) = Default::default();
            scratch.front_end.pins.words = pins;
            scorer.shrink();
        }
        *only = None;
        scratch.front_end.pins.spans.clear();
        scratch.answers.clear();
        self.splitter.reset();
    }

    fn tag_ready_passages(&mut self) -> Result<(), Error> {
        while self.splitter.next_passage(&mut self.passage) {
            if self.pipeline.only.is_none_or(|byte| self.passage.narrow_to(byte)) {
                self.pipeline.tag(&self.passage)?;
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Result<Words<'_>, Error> {
        self.splitter.finish();
        self.tag_ready_passages()?;
        Ok(self.pipeline.words())
    }
}

impl Pipeline {
    /// Whether this index and method can tag the passage.
    fn check(&self, passage: &Passage) -> Result<(), Error> {
        let index = self.engine.index();
        if passage.excerpt.is_raw_text() {
            self.engine.check_raw_text()?;
        }
        if index.front_end.is_stored() {
            index.front_end.check().map_err(|fault| self.engine.error(fault))?;
        }
        passage.excerpt.stray_pin(index).map_or(Ok(()), |key| Err(stray_pin(key)))?;
        self.scorer.check(&self.engine)
    }

    fn read(&mut self, passage: &Passage) -> Result<(), Error> {
        self.check(passage)?;
        let Scratch { front_end, window, .. } = &mut self.scratch;
        front_end.read(self.engine.index(), passage, self.scorer.registration().needs, window);
        Ok(())
    }

    fn tag(&mut self, passage: &Passage) -> Result<(), Error> {
        self.read(passage)?;
        let Scratch { window, choices, answers, bytes_tagged, .. } = &mut self.scratch;
        let index = self.engine.index();
        if let Some(byte) = self.only {
            window.targets.iter_mut().for_each(|target| target.wanted &= target.has_byte(byte));
        }
        self.scorer.score(&self.engine, window, choices)?;
        let (top, min_score) = (self.scorer.settings.top, self.scorer.settings.min_score.unwrap_or(0.0));
        answers.extend(window, choices, self.only, top, min_score, |sense| {
            self.sieve.admits(index.sense(sense))
        });
        *bytes_tagged += passage.text().len();
        Ok(())
    }

    fn words(&self) -> Words<'_> {
        self.scratch.answers.words(self.engine.index())
    }
}

fn stray_pin(key: &str) -> Error {
    let problem = format!(
        "cannot pin {key:?}: it is a sense of another index, and this one has no sense with that key"
    );
    Error::Option { name: "pins", problem }
}
