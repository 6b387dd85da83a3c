//! What becomes of tagged words: a format's text for each piece, or a summary of them all.

mod concordance;
mod conllu;
mod counts;
mod doubts;
mod inline;
mod pretty;
mod records;

use std::io::{IsTerminal, stdout};
use std::sync::{Mutex, MutexGuard, PoisonError};

use wsd_host::Workbench;
use wsd_host::fields::Selection;
use wsd_host::records::Delimiter;
use wsd_query::{Engine, Error, Method, Options, Unit, Words, harmless};

pub use self::counts::{CountFormat, Counts, Group};
pub use self::doubts::Doubts;
use self::pretty::Pretty;
use self::records::Columns;
use super::job::{Job, Piece};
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
    /// The same between commas, safe to open in a spreadsheet
    Csv,
    /// Each use in a line of its context, aligned on the word
    Concordance,
    /// CoNLL-U, with the sense in MISC
    Conllu,
    /// An instance id and a sense key a line
    Keys,
}

/// What is known of the input before it is read.
#[derive(Clone, Copy)]
pub struct Outline {
    pub format: InputFormat,
    pub has_several_files: bool,
}

/// What the user asked for.
pub enum Output {
    Words { format: Format, unit: Unit, kept: Vec<String> },
    Doubts(Doubts),
    Counts(Counts),
}

/// Tags, and formats or gathers. All threads share one.
pub struct Writer {
    options: Options,
    pub method: Method,
    sink: Sink,
}

enum Sink {
    Words(Formatter),
    Doubts(Mutex<Doubts>),
    Counts(Mutex<Counts>),
}

struct Formatter {
    format: Format,
    input: InputFormat,
    columns: Columns,
    pretty: Pretty,
    names_documents: bool,
    to_terminal: bool,
}

fn locked<T>(summary: &Mutex<T>) -> MutexGuard<'_, T> {
    summary.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub fn new(engine: &Engine, options: Options, input: Outline, output: Output) -> anyhow::Result<Self> {
        let method = engine.worker_with(&options)?.method();
        let names_documents = input.has_several_files || !input.format.is_one_document();
        let sink = match output {
            Output::Doubts(doubts) => Sink::Doubts(doubts.into()),
            Output::Counts(counts) => Sink::Counts(counts.into()),
            Output::Words { format, unit, kept } => Sink::Words(Formatter {
                format,
                input: input.format,
                columns: Columns::new(Selection::of(&options), unit, &kept),
                pretty: Pretty::new(names_documents, options.top.is_some()),
                names_documents,
                to_terminal: stdout().is_terminal(),
            }),
        };
        Ok(Self { options, method, sink })
    }

    /// What goes before the first word.
    pub fn header(&self) -> String {
        match &self.sink {
            Sink::Words(Formatter { format: Format::Tsv, columns, .. }) => columns.header(Delimiter::Tab),
            Sink::Words(Formatter { format: Format::Csv, columns, .. }) => columns.header(Delimiter::Comma),
            _ => String::new(),
        }
    }

    /// What goes after the last.
    pub fn footer(&self) -> String {
        match &self.sink {
            Sink::Words(_) => String::new(),
            Sink::Doubts(doubts) => locked(doubts).rows(),
            Sink::Counts(counts) if stdout().is_terminal() => shown(&locked(counts).render()),
            Sink::Counts(counts) => locked(counts).render(),
        }
    }

    /// Tags a job's pieces and fills its output.
    pub fn run(&self, mut job: Job, bench: &mut Workbench) -> Result<Job, Error> {
        let worker = bench.worker(&self.options)?;
        let mut out = std::mem::take(&mut job.output);
        for piece in job.pieces() {
            let words = worker.tag_passage(&piece.passage)?;
            match &self.sink {
                Sink::Words(formatter) => formatter.write(&mut out, piece, words),
                Sink::Doubts(doubts) => locked(doubts).add(piece, words),
                Sink::Counts(counts) => locked(counts).add(piece, words),
            }
        }
        job.output = match &self.sink {
            // These have cleaned the user's text, and the escapes that remain are their colours.
            Sink::Words(Formatter { format: Format::Pretty | Format::Concordance, .. }) => out,
            Sink::Words(Formatter { to_terminal: true, .. }) => shown(&out),
            _ => out,
        };
        Ok(job)
    }
}

/// Output that cannot command a terminal.
fn shown(output: &str) -> String {
    let shown = |c| if matches!(c, '\n' | '\t') { c } else { harmless(c) };
    output.replace("\r\n", "\n").chars().map(shown).collect()
}

impl Formatter {
    fn write(&self, out: &mut String, piece: &Piece, words: Words) {
        match self.format {
            Format::Pretty => self.pretty.write(out, piece, words),
            Format::Inline => inline::write(out, piece, words, self.input),
            Format::Jsonl => self.columns.write_jsonl(out, piece, words),
            Format::Tsv => self.columns.write_table(out, piece, words, Delimiter::Tab),
            Format::Csv => self.columns.write_table(out, piece, words, Delimiter::Comma),
            Format::Concordance => {
                concordance::write(out, piece, words, &self.pretty.palette, self.names_documents)
            }
            Format::Keys => self.columns.write_keys(out, piece, words),
            Format::Conllu if self.input.is_pretagged() => conllu::write_given(out, piece, words),
            Format::Conllu => conllu::write_raw(out, piece, words),
        }
    }
}
