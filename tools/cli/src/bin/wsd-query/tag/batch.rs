//! Cuts documents into passages, and gathers passages into jobs.

use std::collections::VecDeque;
use std::fmt::{Display, Write};
use std::sync::Arc;

use anyhow::Result;
use wsd_corpus::Sentence;
use wsd_query::{Passage, Splitter, Unit};

use super::job::{GivenSentence, Job, Value};
use super::pipeline::Pipeline;

/// The most text that the splitter gets at once, so that it never holds a long record whole.
const STEP_BYTES: usize = 16 << 10;

pub struct Batcher {
    pipeline: Pipeline,
    splitter: Splitter,
    job: Job,
    /// The path of the file that is being read, if there are several.
    pub file: Option<String>,
    document: Value,
    kept: Vec<Value>,
    pieces: u64,
    unit: Unit,
    /// Units of the document that are in pieces already.
    chars: usize,
    last_char: Option<char>,
    /// Given tokens of the document so far.
    tokens: usize,
    /// Given sentences with tokens that are in no piece yet.
    waiting: VecDeque<GivenSentence>,
}

impl Batcher {
    pub fn new(pipeline: Pipeline, unit: Unit) -> Self {
        Self {
            pipeline,
            splitter: Splitter::new(),
            job: Job::default(),
            file: None,
            document: Value::default(),
            kept: Vec::new(),
            pieces: 0,
            unit,
            chars: 0,
            last_char: None,
            tokens: 0,
            waiting: VecDeque::new(),
        }
    }

    /// Names the document that the next text belongs to.
    pub fn name_document(&mut self, id: impl Display, is_json: bool) {
        self.document.text.clear();
        let _ = write!(self.document.text, "{id}");
        self.document.is_json = is_json;
    }

    /// Names a document that has no id: by its file if there are several, and its number there unless it fills it.
    pub fn number_document(&mut self, number: Option<u64>) {
        let file = self.file.take();
        match (&file, number) {
            (Some(file), Some(number)) => self.name_document(format_args!("{file}:{number}"), false),
            (Some(file), None) => self.name_document(file, false),
            (None, number) => self.name_document(number.unwrap_or(1), false),
        }
        self.file = file;
    }

    /// Gives the document its kept fields.
    pub fn keep(&mut self, values: Vec<Value>) {
        self.kept = values;
    }

    pub fn push_text(&mut self, mut text: &str) -> Result<()> {
        while !text.is_empty() {
            let (step, rest) = text.split_at(text.ceil_char_boundary(STEP_BYTES));
            self.splitter.push_text(step);
            self.take_passages()?;
            text = rest;
        }
        Ok(())
    }

    pub fn push_sentence(&mut self, sentence: Sentence) -> Result<()> {
        let tokens = self.tokens..self.tokens + sentence.tokens().len();
        self.tokens = tokens.end;
        if !tokens.is_empty() {
            self.splitter.push_sentence(sentence.engine_tokens());
        }
        self.waiting.push_back(GivenSentence { sentence: Arc::new(sentence), tokens });
        self.take_passages()
    }

    pub fn end_document(&mut self) -> Result<()> {
        self.splitter.finish();
        self.take_passages()?;
        match self.job.last_mut() {
            Some(last) if !last.ends_document && self.waiting.is_empty() => last.ends_document = true,
            // An empty document or a closing comment may still have output.
            _ => {
                self.job.spare().passage = Passage::default();
                self.keep_spare(true)?;
            }
        }
        (self.chars, self.last_char, self.tokens) = (0, None, 0);
        Ok(())
    }

    /// Has everything gathered so far answered, without waiting for a full job.
    pub fn flush(&mut self) -> Result<()> {
        if !self.job.pieces().is_empty() {
            self.job = self.pipeline.submit(std::mem::take(&mut self.job))?;
        }
        Ok(())
    }

    /// Waits until all output is written.
    pub fn finish(mut self) -> Result<()> {
        let flushed = self.flush();
        self.pipeline.finish().and(flushed)
    }

    fn take_passages(&mut self) -> Result<()> {
        while self.splitter.next_passage(&mut self.job.spare().passage) {
            self.keep_spare(false)?;
        }
        Ok(())
    }

    fn keep_spare(&mut self, ends_document: bool) -> Result<()> {
        let piece = self.job.spare();
        piece.document.text.clone_from(&self.document.text);
        piece.document.is_json = self.document.is_json;
        piece.kept.clone_from(&self.kept);
        piece.number = self.pieces;
        self.pieces += 1;
        piece.ends_document = ends_document;
        piece.first_char = self.chars;
        self.chars += self.unit.count(piece.passage.text());
        self.last_char = piece.passage.text().chars().next_back().or(self.last_char);
        piece.last_char = self.last_char;

        let end = if ends_document { usize::MAX } else { piece.passage.tokens().end };
        while let Some(given) = self.waiting.front().filter(|given| given.tokens.start < end) {
            piece.given.push(given.clone());
            if given.tokens.end > end {
                break;
            }
            self.waiting.pop_front();
        }
        self.job.keep_spare();
        if self.job.weight() >= Job::FULL_BYTES { self.flush() } else { Ok(()) }
    }
}
