//! The output formats. Each appends the text for one piece, and only `doubts` keeps state between pieces.

mod conllu;
mod doubts;
mod inline;
mod pretty;
mod records;

use std::io::{IsTerminal, stdout};
use std::sync::{Mutex, PoisonError};

use wsd_host::Workbench;
use wsd_host::fields::Selection;
use wsd_host::records::tsv_header;
use wsd_query::{Error, Options, harmless};

use self::doubts::Doubts;
use self::pretty::Pretty;
use super::job::Job;
use super::read::InputFormat;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Each sentence, then its words with their senses and definitions
    Pretty,
    /// The text, with each word replaced by its sense: the bank#n#2
    Inline,
    /// One JSON object a word
    Jsonl,
    /// The same columns between tabs, under a header
    Tsv,
    /// CoNLL-U, with the sense in MISC
    Conllu,
    /// An instance id and a sense key a line
    Keys,
}

/// Tags and formats. All threads share one.
pub struct Writer {
    format: Format,
    input: InputFormat,
    options: Options,
    pretty: Pretty,
    to_terminal: bool,
    /// How many doubtful uses are wanted in place of a format, and those found so far.
    doubts: Option<(usize, Mutex<Doubts>)>,
}

impl Writer {
    pub fn new(
        format: Format,
        input: InputFormat,
        several_files: bool,
        options: Options,
        doubtful: Option<usize>,
    ) -> Self {
        let doubts = doubtful.map(|count| (count, Mutex::default()));
        let pretty = Pretty::new(several_files || input != InputFormat::Text, options.top.is_some());
        Self { format, input, options, pretty, to_terminal: stdout().is_terminal(), doubts }
    }

    /// What goes before the first word.
    pub fn header(&self) -> String {
        if self.format == Format::Tsv { tsv_header(Selection::of(&self.options)) } else { String::new() }
    }

    /// What goes after the last.
    pub fn footer(&self) -> String {
        let Some((count, doubts)) = &self.doubts else { return String::new() };
        doubts.lock().unwrap_or_else(PoisonError::into_inner).rows(*count)
    }

    /// Tags a job's pieces and fills its output.
    pub fn run(&self, mut job: Job, bench: &mut Workbench) -> Result<Job, Error> {
        let worker = bench.worker(&self.options)?;
        let selection = Selection::of(&self.options);
        let mut out = std::mem::take(&mut job.output);
        for piece in job.pieces() {
            let words = worker.tag_passage(&piece.passage)?;
            if let Some((_, doubts)) = &self.doubts {
                doubts.lock().unwrap_or_else(PoisonError::into_inner).add(piece, words);
                continue;
            }
            match self.format {
                Format::Pretty => self.pretty.write(&mut out, piece, words),
                Format::Inline => inline::write(&mut out, piece, words, self.input),
                Format::Jsonl => records::write_jsonl(&mut out, piece, words, selection),
                Format::Tsv => records::write_tsv(&mut out, piece, words, selection),
                Format::Keys => records::write_keys(&mut out, piece, words),
                Format::Conllu if self.input.is_pretagged() => conllu::write_given(&mut out, piece, words),
                Format::Conllu => conllu::write_raw(&mut out, piece, words),
            }
        }
        // `pretty` has cleaned the user's text, and the escapes that remain are its colours.
        if self.to_terminal && self.format != Format::Pretty {
            let shown = |c| if matches!(c, '\n' | '\t') { c } else { harmless(c) };
            out = out.replace("\r\n", "\n").chars().map(shown).collect();
        }
        job.output = out;
        Ok(job)
    }
}
