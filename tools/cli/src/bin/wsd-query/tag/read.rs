//! The input formats.

use std::borrow::Cow;
use std::io::BufRead;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde::Deserialize;
use serde_json::value::RawValue;
use wsd_corpus::{RECORD_LIMIT, Sentence, read_conllu, read_semcor, read_ukb, read_xml};
use wsd_query::{Engine, Method};

use super::batch::Batcher;
use crate::input::faults::{Faults, fault};
use crate::input::lines::{Sink, read_lines};
use crate::input::{BAD_BYTE, Input, UNDECODABLE, opens_semcor};

/// A document's id is repeated for each of its words.
const ID_LIMIT: usize = 4096;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum InputFormat {
    /// One document a file
    Text,
    /// One document a line
    Lines,
    /// One {"id", "text"} object a line
    Jsonl,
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
        match path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            "conllu" => Some(Self::Conllu),
            "xml" => Some(Self::Xml),
            "" if is_brown => None,
            _ => Some(Self::Text),
        }
    }

    /// Whether it brings its own sentences and tokens.
    pub fn is_pretagged(self) -> bool {
        !matches!(self, Self::Text | Self::Lines | Self::Jsonl)
    }

    pub fn read(
        self,
        input: Input,
        engine: &Engine,
        method: Method,
        batcher: &mut Batcher,
        faults: &mut Faults,
    ) -> Result<()> {
        input.name().clone_into(&mut faults.name);
        match self {
            Self::Text => read_text(input, batcher, faults),
            // Only a line that is held whole can be skipped.
            Self::Lines if faults.keep_going => {
                read_records(input, batcher, faults, |text, line, batcher| {
                    batcher.number_document(Some(line));
                    Ok(Some(text.into()))
                })
            }
            Self::Lines => read_lines(input, batcher, |batcher, part| {
                batcher.number_document(Some(part.line));
                batcher.push_text(part.text)?;
                if part.ends_line { batcher.end_document() } else { Ok(()) }
            }),
            Self::Jsonl => read_records(input, batcher, faults, open_json_line),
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

#[derive(Deserialize)]
struct Record<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    /// It must be there, but data frames write null for a missing text.
    #[serde(borrow, deserialize_with = "Option::deserialize")]
    text: Option<Text<'a>>,
}

/// Directly in an `Option`, a string would be copied.
#[derive(Deserialize, Default)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// Names the document on a line and gives its text, if it has one. An error is the reason why it is bad.
type OpenLine = for<'a> fn(&'a str, u64, &mut Batcher) -> Result<Option<Cow<'a, str>>, String>;

fn read_records(input: Input, batcher: &mut Batcher, faults: &mut Faults, open: OpenLine) -> Result<()> {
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
            open(&record, part.line, batcher)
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

fn open_json_line<'a>(
    json: &'a str,
    line: u64,
    batcher: &mut Batcher,
) -> Result<Option<Cow<'a, str>>, String> {
    // Files joined with `cat` have byte order marks in the middle.
    let json = json.trim_start_matches('\u{feff}');
    let opened = (!json.trim().is_empty()).then(|| open_record(json, line, batcher));
    opened.transpose().map_err(|reason| format!(r#"{reason}; write one {{"id": …, "text": "…"}} a line"#))
}

/// Names the record's document, and gives its text.
fn open_record<'a>(json: &'a str, line: u64, batcher: &mut Batcher) -> Result<Cow<'a, str>, String> {
    // Serde would take an array for a struct.
    if !json.trim_start().starts_with('{') {
        return Err("not a JSON object".into());
    }
    let reason = |error: serde_json::Error| error.to_string().replace(" at line 1 column ", " at column ");
    let record: Record = serde_json::from_str(json).map_err(reason)?;
    match record.id.map(RawValue::get) {
        None => batcher.number_document(Some(line)),
        Some(id) if id.len() > ID_LIMIT => return Err(format!("the id is over {ID_LIMIT} bytes")),
        Some(id) if id.starts_with('"') => {
            batcher.name_document(serde_json::from_str::<String>(id).map_err(reason)?, false);
        }
        Some(id) if id.starts_with(|first: char| first == '-' || first.is_ascii_digit()) => {
            batcher.name_document(id, true);
        }
        Some(_) => return Err("the id is neither a string nor a number".into()),
    }
    Ok(record.text.unwrap_or_default().0)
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
                Some(id) if id.len() > ID_LIMIT => {
                    return faults.skip_file(anyhow!(
                        "{name}: the id of document {documents} is over {ID_LIMIT} bytes; shorten it"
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
