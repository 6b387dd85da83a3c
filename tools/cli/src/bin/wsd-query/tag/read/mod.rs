//! The input formats.

mod fields;
mod html;
mod json;
mod limited;
mod table;

use std::borrow::Cow;
use std::io::BufRead;
use std::path::Path;

use anyhow::{Result, anyhow};
use wsd_corpus::{RECORD_LIMIT, Sentence, read_conllu, read_semcor, read_ukb, read_xml};
use wsd_query::{Engine, Method};

use self::fields::FIELD_LIMIT;
pub use self::fields::FieldArgs;
use super::batch::Batcher;
use crate::input::faults::{Faults, fault};
use crate::input::lines::{Sink, read_lines};
use crate::input::{BAD_BYTE, Input, UNDECODABLE, opens_semcor, packing};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum InputFormat {
    /// One document a file
    Text,
    /// One document a line
    Lines,
    /// One {"id", "text"} object a line
    Jsonl,
    /// An array of such objects or of strings, or else JSON Lines
    Json,
    /// One document a row, under a header; commas, semicolons or tabs
    Csv,
    /// The same
    Tsv,
    /// One page a file, without its markup, scripts and styles
    Html,
    /// CoNLL-U, with its tokens, lemmas and tags
    Conllu,
    /// The XML of the Senseval and SemEval test sets
    Xml,
    /// SemCor, as NLTK has it or in the original form
    Semcor,
    /// UKB's contexts: an id line, then a line of lemma#pos#id#control
    Ukb,
}

impl InputFormat {
    /// The format that a file's name implies, and where that leaves a choice, its opening.
    pub fn of(path: &Path, input: &mut Input) -> Self {
        match Self::by_name(path) {
            Some(Self::Xml) | None if opens_semcor(input) => Self::Semcor,
            named => named.unwrap_or(Self::Text),
        }
    }

    /// `None` for a name that the files of SemCor and of the plain Brown corpus share.
    pub fn by_name(path: &Path) -> Option<Self> {
        let is_brown = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"br-"));
        let is_packed = path
            .extension()
            .is_some_and(|own| packing::EXTENSIONS.iter().any(|packed| own.eq_ignore_ascii_case(packed)));
        let path = if is_packed { &path.with_extension("") } else { path };
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            "json" => Some(Self::Json),
            "csv" => Some(Self::Csv),
            "tsv" => Some(Self::Tsv),
            "html" | "htm" | "xhtml" => Some(Self::Html),
            "conllu" => Some(Self::Conllu),
            "xml" => Some(Self::Xml),
            "" if is_brown => None,
            _ => Some(Self::Text),
        }
    }

    /// Whether it brings its own sentences and tokens.
    pub fn is_pretagged(self) -> bool {
        matches!(self, Self::Conllu | Self::Xml | Self::Semcor | Self::Ukb)
    }

    pub fn is_one_document(self) -> bool {
        matches!(self, Self::Text | Self::Html)
    }

    pub fn has_fields(self) -> bool {
        matches!(self, Self::Jsonl | Self::Json | Self::Csv | Self::Tsv)
    }

    pub fn read(
        self,
        mut input: Input,
        engine: &Engine,
        fields: &FieldArgs,
        method: Method,
        batcher: &mut Batcher,
        faults: &mut Faults,
    ) -> Result<()> {
        input.name().clone_into(&mut faults.name);
        let has_lines = self == Self::Json && json::has_lines(&mut input);
        match self {
            Self::Text => read_text(input, batcher, faults),
            // Only a line that is held whole can be skipped.
            Self::Lines if faults.keep_going => {
                read_records(input, batcher, faults, |text, _| Ok(Some(text.into())))
            }
            Self::Lines => read_lines(input, batcher, |batcher, part| {
                batcher.number_document(Some(part.line));
                batcher.push_text(part.text)?;
                if part.ends_line { batcher.end_document() } else { Ok(()) }
            }),
            Self::Json if !has_lines => json::read(input, fields, batcher, faults),
            Self::Json | Self::Jsonl => {
                let mut records = json::Records::new(fields);
                read_records(input, batcher, faults, |line, batcher| records.open_line(line, batcher))
            }
            Self::Csv | Self::Tsv => table::read(input, fields, batcher, faults),
            Self::Html => html::read(input, batcher, faults),
            Self::Conllu => read_corpus(read_conllu(input), batcher, faults),
            Self::Xml => read_corpus(read_xml(input), batcher, faults),
            Self::Semcor => read_corpus(read_semcor(input), batcher, faults),
            Self::Ukb => {
                read_corpus(read_ukb(input, engine).inspect(weight_warning(method)), batcher, faults)
            }
        }
    }
}

impl Sink for Batcher {
    fn flush(&mut self) -> Result<()> {
        Batcher::flush(self)
    }
}

fn read_text(mut input: Input, batcher: &mut Batcher, faults: &mut Faults) -> Result<()> {
    batcher.number_document(None);
    let mut line = 1;
    loop {
        let text = match input.available() {
            Ok("") => return batcher.end_document(),
            Ok(text) => text,
            Err(error) => {
                batcher.end_document()?;
                return faults.skip_file(fault(input.name(), line, error));
            }
        };
        line += memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64;
        batcher.push_text(text)?;
        batcher.flush()?;
        let length = text.len();
        input.consume(length);
    }
}

/// `open` may name the document on a line, and gives its text if it has one. Its error says why the line is bad.
fn read_records(
    input: Input,
    batcher: &mut Batcher,
    faults: &mut Faults,
    mut open: impl for<'a> FnMut(&'a str, &mut Batcher) -> Result<Option<Cow<'a, str>>, String>,
) -> Result<()> {
    let mut record = String::new();
    let mut skipped_line = 0;
    read_lines(input, batcher, |batcher, part| {
        if part.line == skipped_line {
            return Ok(());
        }
        record.push_str(part.text);
        let opened = if record.len() > RECORD_LIMIT {
            Err(format!("a record is over {} MiB; split it, or use --input-format text", RECORD_LIMIT >> 20))
        } else if part.text.contains(BAD_BYTE) {
            Err(UNDECODABLE.into())
        } else if part.ends_line {
            batcher.number_document(Some(part.line));
            open(&record, batcher)
        } else {
            return Ok(());
        };
        let text = match opened {
            Ok(text) => text,
            Err(reason) => {
                faults.skip(part.line, reason)?;
                skipped_line = part.line;
                // An empty document keeps `inline` output level with the input.
                batcher.number_document(Some(part.line));
                Some("".into())
            }
        };
        if let Some(text) = text {
            batcher.push_text(&text)?;
            batcher.end_document()?;
        }
        record.clear();
        Ok(())
    })
}

/// Says once that the weights of words have no effect on a method.
fn weight_warning(method: Method) -> impl FnMut(&Result<Sentence, wsd_corpus::Error>) {
    let mut is_due = !method.weighs_context();
    move |context| {
        let mut tokens = context.iter().flat_map(Sentence::engine_tokens);
        if is_due && tokens.any(|token| token.weight != 1.0 && !token.is_rival) {
            eprintln!(
                "With {method} every word of a context counts the same; --method walk uses their weights."
            );
            is_due = false;
        }
    }
}

fn read_corpus(
    sentences: impl Iterator<Item = Result<Sentence, wsd_corpus::Error>>,
    batcher: &mut Batcher,
    faults: &mut Faults,
) -> Result<()> {
    let name = &faults.name.clone();
    let mut documents = 0;
    for sentence in sentences {
        if let Err(error) = &sentence
            && error.is_skippable
            && faults.keep_going
        {
            faults.skip(error.line, &error.message)?;
            continue;
        }
        if documents > 0 && sentence.as_ref().map_or(true, Sentence::starts_document) {
            batcher.end_document()?;
        }
        let sentence = match sentence {
            Ok(sentence) => sentence,
            Err(error) => return faults.skip_file(fault(name, error.line, error.message)),
        };
        if sentence.starts_document() {
            documents += 1;
            match sentence.document() {
                Some(id) if id.len() > FIELD_LIMIT => {
                    return faults.skip_file(anyhow!(
                        "{name}: the id of document {documents} is over {FIELD_LIMIT} bytes; shorten it"
                    ));
                }
                Some(id) => batcher.name_document(id, false),
                None => batcher.number_document(Some(documents)),
            }
        }
        batcher.push_sentence(sentence)?;
    }
    if documents > 0 { batcher.end_document() } else { Ok(()) }
}
