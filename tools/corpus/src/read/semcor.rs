//! SemCor, in NLTK's XML and in the original form, which has no quotes or escapes.
//!
//! An XML parser cannot read the original (`lemma=governor's_race`, a bare `&`), so one small
//! scanner reads both.

use std::borrow::Cow;
use std::fmt::Write;
use std::io::BufRead;

use wsd_query::Class;

use super::source::{Source, check_text};
use crate::error::until_error;
use crate::score::keys::key_pos;
use crate::sentence::{Document, Fields};
use crate::{Error, Sentence};

/// Reads either form of SemCor. Each `<context>` is a document.
pub fn read_semcor(input: impl BufRead) -> impl Iterator<Item = Result<Sentence, Error>> {
    let mut source = Source::new(input);
    let mut parser = Parser::default();
    let mut buffer = Vec::new();
    until_error(move || {
        loop {
            if parser.sentence.is_none() {
                source.start_record();
            }
            buffer.clear();
            source.read_until(b'>', &mut buffer).map_err(|error| source.read_error(error))?;
            // A `>` that closes no tag is text.
            while buffer.ends_with(b">") && !buffer.contains(&b'<') {
                let text = source.read_until(b'<', &mut buffer).map_err(|error| source.read_error(error))?;
                if text == 0 {
                    break;
                }
                source.read_until(b'>', &mut buffer).map_err(|error| source.read_error(error))?;
            }
            let piece = str::from_utf8(&buffer).map_err(|_| source.error("not UTF-8; convert the file"))?;
            let sentence =
                parser.take(piece).map_err(|fault| source.error(fault).skippable(parser.spoil(piece)))?;
            if sentence.is_some() || piece.is_empty() {
                return Ok(sentence);
            }
        }
    })
}

#[derive(Default)]
struct Parser {
    document: Document,
    in_context: bool,
    sentences: u64,
    /// The open sentence's `snum`.
    number: String,
    sentence: Option<Sentence>,
    token: Option<Fields>,
    /// Whether the rest of a sentence is passed over.
    is_spoilt: bool,
}

impl Parser {
    /// Drops the open sentence after a fault in `piece`, if that is confined to it.
    fn spoil(&mut self, piece: &str) -> bool {
        self.token = None;
        self.is_spoilt = !piece.ends_with("</s>");
        self.sentence.take().is_some() && piece.ends_with('>') && !is_outer_tag(piece)
    }

    /// Takes some text and the tag after it; gives the sentence that the tag ends, if any.
    fn take(&mut self, piece: &str) -> Result<Option<Sentence>, String> {
        if self.is_spoilt {
            if piece.is_empty() || is_outer_tag(piece) {
                return Err("a sentence is not closed; add </s>".into());
            }
            self.is_spoilt = !piece.ends_with("</s>");
            return Ok(None);
        }
        check_text(piece.as_bytes())?;
        let (text, tag) = piece.rsplit_once('<').unwrap_or((piece, ""));
        let text = text.trim_start_matches('\u{feff}').trim();
        if self.token.is_none() && !text.is_empty() {
            return Err("text lies outside <wf> and <punc>; for prose use the input format text".into());
        }
        let Some(tag) = tag.strip_suffix('>') else {
            let whole = tag.is_empty() && !self.in_context && self.sentence.is_none();
            return if whole { Ok(None) } else { Err("the SemCor file is cut short; get all of it".into()) };
        };
        let (name, rest) = tag.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((tag, ""));
        let attribute = |wanted: &str| attributes(rest).find(|(name, _)| *name == wanted).map(|pair| pair.1);
        match (name, &mut self.sentence, self.token.take()) {
            ("/wf" | "/punc", Some(sentence), Some(mut token)) => {
                token.text = sentence.store(&unescape(text));
                sentence.fields.push(token);
            }
            (_, _, Some(_)) => return Err("a word is not closed; add </wf> or </punc>".into()),
            ("wf", Some(sentence), _) => {
                let mut token = start_word(rest, sentence);
                let file = self.document.id().unwrap_or("d");
                let index = sentence.fields.len();
                token.id.start = sentence.strings.len();
                let _ = write!(sentence.strings, "{file}.s{}.t{index}", self.number);
                token.id.end = sentence.strings.len();
                self.token = Some(token);
            }
            ("punc", Some(_), _) => self.token = Some(Fields { class: Class::Function, ..Fields::default() }),
            ("s", None, _) => {
                self.sentences += 1;
                self.number = attribute("snum").map_or_else(|| self.sentences.to_string(), String::from);
                self.sentence = Some(Sentence::default());
            }
            ("/s", Some(_), _) => {
                let sentence = self.sentence.take().filter(|sentence| !sentence.fields.is_empty());
                return Ok(sentence.map(|sentence| self.document.adopt(sentence)));
            }
            ("context", None, _) => {
                self.document = Document::new(attribute("filename").as_deref());
                self.in_context = true;
            }
            ("/context", None, _) => self.in_context = false,
            ("wf" | "/wf" | "punc" | "/punc" | "s" | "/s" | "context" | "/context", ..) => {
                return Err(format!("<{name}> is out of place; nest <context>, <s>, then <wf> or <punc>"));
            }
            ("corpus" | "sentence" | "instance", ..) => {
                return Err(format!("SemCor has no <{name}>; name the input format xml"));
            }
            _ => {}
        }
        Ok(None)
    }
}

/// Whether `piece` ends in a tag that only stands between sentences.
fn is_outer_tag(piece: &str) -> bool {
    let name = piece
        .rsplit('<')
        .next()
        .and_then(|tag| tag.split(|c: char| c == '>' || c.is_ascii_whitespace()).next());
    matches!(name, Some("s" | "context" | "/context"))
}

fn start_word(tag: &str, sentence: &mut Sentence) -> Fields {
    let mut token = Fields::default();
    let mut senses = Cow::Borrowed("");
    let mut no_sense_fits = false;
    for (name, value) in attributes(tag) {
        match name {
            "lemma" => token.lemma = sentence.store(&value),
            "pos" => token.tag = sentence.store(&value),
            "cmd" => token.cmd = sentence.store(&value),
            "ot" => no_sense_fits = !value.is_empty(),
            "pn" => token.pn = sentence.store(&value),
            "lexsn" => senses = value,
            _ => {}
        }
    }
    let strings = &mut sentence.strings;
    token.keys.start = strings.len();
    for sense in senses.split(';').filter(|sense| !sense.is_empty() && !token.lemma.is_empty()) {
        strings.extend_from_within(token.lemma.clone());
        strings.extend(["%", sense, " "]);
    }
    token.keys.end = strings.len();

    let no_sense = &strings[token.cmd.clone()] == "ignore" || (token.keys.is_empty() && no_sense_fits);
    token.class = match key_pos(&strings[token.keys.clone()]) {
        _ if no_sense || !token.pn.is_empty() => Class::Function,
        // The tags were assigned by a program, and the sense overrules them.
        Some(pos) => Class::Content(pos),
        None => Class::from_tag(&strings[token.tag.clone()]),
    };
    token
}

/// The `name=value` pairs of a tag, quoted or not.
fn attributes(mut rest: &str) -> impl Iterator<Item = (&str, Cow<'_, str>)> {
    std::iter::from_fn(move || {
        let (name, after) = rest.split_once('=')?;
        let after = after.trim_ascii_start();
        let value;
        (value, rest) = match after.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
            None => {
                let (bare, rest) = after.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((after, ""));
                // An unquoted value may start with an apostrophe: `lemma='tween`.
                (bare.strip_prefix('\'').and_then(|bare| bare.strip_suffix('\'')).unwrap_or(bare), rest)
            }
        };
        Some((name.trim_ascii(), unescape(value)))
    })
}

/// What is no valid escape is the original form's literal text.
fn unescape(text: &str) -> Cow<'_, str> {
    quick_xml::escape::unescape(text).unwrap_or(Cow::Borrowed(text))
}
