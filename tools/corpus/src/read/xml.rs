//! The XML of the evaluation framework of Raganato, Camacho-Collados and Navigli (2017):
//! `<text id>` holds `<sentence>`, which holds `<wf lemma pos>` and `<instance id lemma pos>`.

use std::fmt::Display;
use std::io::BufRead;

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use wsd_query::Class;

use super::source::{Source, check_text};
use crate::error::until_error;
use crate::sentence::{Document, Fields};
use crate::{Error, Sentence};

/// Reads the evaluation framework's XML. Each `<text>` is a document, and a `<wf>` is context only.
pub fn read_xml(input: impl BufRead) -> impl Iterator<Item = Result<Sentence, Error>> {
    let mut xml = quick_xml::Reader::from_reader(Source::new(input));
    xml.config_mut().expand_empty_elements = true;
    let mut parser = Parser::default();
    let mut buffer = Vec::new();
    until_error(move || {
        loop {
            if parser.sentence.is_none() {
                xml.get_mut().start_record();
            }
            // The line break after each token would otherwise be an event.
            xml.config_mut().trim_text_start = parser.token.is_none();
            buffer.clear();
            // Events and sentences are large, so neither is moved for each event.
            let read = xml.read_event_into(&mut buffer);
            let event = match &read {
                Ok(event) => event,
                Err(quick_xml::Error::Io(error)) => return Err(xml.get_ref().read_error(error)),
                Err(error) => return Err(xml.get_ref().error(malformed(error))),
            };
            let at_end = matches!(event, Event::Eof);
            let is_text = if parser.is_spoilt { Ok(()) } else { check_text(event.as_bytes()) };
            if let Err(fault) = is_text.and(parser.take(event)) {
                parser.finished = None;
                return Err(xml.get_ref().error(fault).skippable(!at_end && parser.spoil()));
            }
            if parser.finished.is_some() || at_end {
                return Ok(parser.finished.take());
            }
        }
    })
}

const DEPTH_LIMIT: usize = 64;

fn malformed(error: impl Display) -> String {
    format!("{error}; correct the XML")
}

#[derive(Default)]
struct Parser {
    depth: usize,
    document: Document,
    sentence: Option<Sentence>,
    token: Option<Fields>,
    /// The sentence that the last event ended.
    finished: Option<Sentence>,
    /// The depth of the open sentence.
    sentence_depth: usize,
    /// Whether the rest of the open sentence is passed over.
    is_spoilt: bool,
}

impl Parser {
    fn take(&mut self, event: &Event) -> Result<(), String> {
        match event {
            Event::Start(_) if self.is_spoilt => self.descend()?,
            Event::End(_) if self.is_spoilt => {
                self.depth -= 1;
                self.is_spoilt = self.depth >= self.sentence_depth;
            }
            Event::Text(_) | Event::CData(_) | Event::GeneralRef(_) if self.is_spoilt => {}
            Event::Start(element) => self.open(element)?,
            Event::End(element) => self.close(element.name().0),
            Event::Text(text) => self.add_text(text)?,
            Event::CData(text) => self.add_text(text)?,
            Event::GeneralRef(name) => {
                self.add_text(&unescape(&format!("&{};", &**name)).map_err(malformed)?)?
            }
            Event::Eof if self.depth > 0 => return Err("the XML is cut short; get the whole file".into()),
            _ => {}
        }
        Ok(())
    }

    /// Drops the open sentence, if there is one and the fault is confined to it.
    fn spoil(&mut self) -> bool {
        self.token = None;
        self.is_spoilt = self.sentence.take().is_some() && self.depth <= DEPTH_LIMIT;
        self.is_spoilt
    }

    fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > DEPTH_LIMIT {
            return Err(malformed(format_args!("elements are nested over {DEPTH_LIMIT} deep")));
        }
        Ok(())
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), String> {
        self.descend()?;
        match (element.name().0, &mut self.sentence) {
            ("text", None) => {
                let id = element.try_get_attribute("id").map_err(malformed)?;
                let id = id.map(|id| id.normalized_value(XmlVersion::Implicit1_0)).transpose();
                self.document = Document::new(id.map_err(malformed)?.as_deref());
            }
            ("sentence", None) => {
                self.sentence = Some(Sentence::with_room());
                self.sentence_depth = self.depth;
            }
            ("wf" | "instance", Some(sentence)) if self.token.is_none() => {
                self.token = Some(start_token(element, sentence)?);
            }
            ("contextfile" | "context", _) => {
                return Err("this is a SemCor file; name the input format semcor".into());
            }
            (name @ ("text" | "sentence" | "wf" | "instance"), _) => {
                return Err(format!(
                    "<{name}> is out of place; nest <text>, <sentence>, then <wf> or <instance>"
                ));
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        self.depth = self.depth.saturating_sub(1);
        if name == "sentence" {
            let sentence = self.sentence.take().filter(|sentence| !sentence.fields.is_empty());
            self.finished = sentence.map(|sentence| self.document.adopt(sentence));
        } else if matches!(name, "wf" | "instance")
            && let (Some(mut token), Some(sentence)) = (self.token.take(), &mut self.sentence)
        {
            let text = &sentence.strings[token.text.start..];
            token.text.start += text.len() - text.trim_start().len();
            token.text.end = token.text.start + text.trim().len();
            if token.text.is_empty() {
                token.text = token.lemma.clone();
            }
            sentence.fields.push(token);
        }
    }

    fn add_text(&mut self, text: &str) -> Result<(), String> {
        match &mut self.sentence {
            Some(sentence) if self.token.is_some() => sentence.strings.push_str(text),
            _ if text.trim_start_matches('\u{feff}').trim().is_empty() => {}
            _ => {
                return Err(
                    "text lies outside <wf> and <instance>; for prose use the input format text".into()
                );
            }
        }
        Ok(())
    }
}

fn start_token(element: &BytesStart, sentence: &mut Sentence) -> Result<Fields, String> {
    let mut token = Fields { context_only: element.name().0 == "wf", ..Fields::default() };
    // The check for repeated attributes allocates for every element.
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(malformed)?;
        let field = match attribute.key.0 {
            "id" => &mut token.id,
            "lemma" => &mut token.lemma,
            "pos" => &mut token.tag,
            _ => continue,
        };
        *field =
            sentence.store(attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?.trim());
    }
    if !token.context_only && token.id.is_empty() {
        return Err("an <instance> has no id; give it one, or make it a <wf>".into());
    }
    token.class = Class::from_tag(&sentence.strings[token.tag.clone()]);
    token.text = sentence.store("");
    Ok(token)
}
