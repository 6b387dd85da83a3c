//! A lexicon or an extension as its file gives it, with references still as ids.

use std::io::Read;
use std::path::Path;

use wsd_query::{Class, Pos};

use super::stream::{self, Element, Handler};
use crate::Error;
use crate::source::files::quoted;

#[derive(Default)]
pub struct Part {
    pub id: String,
    pub version: String,
    pub name: String,
    pub language: String,
    pub licence: String,
    /// The id of the lexicon that an extension adds to.
    pub extends: Option<String>,
    /// That lexicon's version.
    pub extends_version: String,
    /// The id of a lexicon that it leans on without extending it.
    pub requires: Option<String>,
    pub entries: Vec<Entry>,
    pub synsets: Vec<Synset>,
    pub frames: Vec<Frame>,
}

#[derive(Default)]
pub struct Entry {
    pub line: usize,
    pub id: String,
    /// An external element only points at one in the base lexicon.
    pub external: bool,
    /// With underscores for spaces.
    pub word: String,
    pub pos: String,
    pub forms: Vec<String>,
    pub senses: Vec<Sense>,
}

#[derive(Default)]
pub struct Sense {
    pub line: usize,
    pub id: String,
    pub external: bool,
    pub synset: String,
    pub identifier: String,
    pub position: String,
    pub number: Option<u32>,
    pub count: u32,
    /// Ids of frames, between spaces.
    pub frames: String,
    pub examples: Vec<String>,
    pub relations: Vec<Relation>,
}

#[derive(Default)]
pub struct Synset {
    pub line: usize,
    pub id: String,
    pub external: bool,
    pub ili: String,
    pub pos: String,
    pub supersense: String,
    /// Ids of senses or entries, between spaces.
    pub members: String,
    pub definitions: Vec<String>,
    pub examples: Vec<String>,
    pub relations: Vec<Relation>,
}

pub struct Relation {
    pub line: usize,
    pub kind: String,
    pub target: String,
}

pub struct Frame {
    pub line: usize,
    pub id: String,
    pub text: String,
    /// Ids of senses, between spaces.
    pub senses: String,
}

/// `None` for the parts of speech that WordNet's four do not cover, such as conjunctions.
pub fn part_of_speech(code: &str) -> Option<Pos> {
    Class::from_tag(code).pos()
}

/// The parts of a file in order. `path` is its name in errors.
pub fn parse(path: &Path, mut text: impl Read) -> Result<Vec<Part>, Error> {
    let mut collector = Collector::default();
    stream::parse(path, &mut text, &mut collector)?;
    Ok(collector.parts)
}

/// Each open element is taken out of its parent's list until it closes.
#[derive(Default)]
struct Collector {
    parts: Vec<Part>,
    part: Option<Part>,
    entry: Option<Entry>,
    sense: Option<Sense>,
    synset: Option<Synset>,
    /// The text of the open definition, example or count.
    text: Option<String>,
    /// A pronunciation inside a definition or an example is no part of its text.
    in_pronunciation: bool,
}

fn required(element: &Element, name: &str, value: String) -> Result<String, String> {
    if value.is_empty() { Err(format!("<{}> has no {name}", element.name())) } else { Ok(value) }
}

fn underscored(form: &str) -> String {
    Vec::from_iter(form.split_whitespace()).join("_")
}

fn number(text: &str) -> Result<u32, String> {
    text.parse().map_err(|_| format!("expected a whole number, found {}", quoted(text)))
}

fn relation(element: &Element) -> Result<Relation, String> {
    let [kind, own_kind, target] = element.values(["relType", "type", "target"])?;
    let kind = if kind == "other" && !own_kind.is_empty() { own_kind } else { kind };
    let kind = required(element, "relType", kind)?;
    let target = required(element, "target", target)?;
    Ok(Relation { line: element.line, kind, target })
}

impl Handler for Collector {
    fn open(&mut self, element: &Element) -> Result<(), String> {
        let name = element.name();
        let line = element.line;
        let external = name.starts_with("External");
        let directly_in_part = self.entry.is_none() && self.synset.is_none();
        match (name, &mut self.part, &mut self.entry, &mut self.sense, &mut self.synset) {
            ("Lexicon" | "LexiconExtension", None, ..) => {
                let [id, label, version, language, licence] =
                    element.values(["id", "label", "version", "language", "license"])?;
                let name = format!("{} {version}", if label.is_empty() { &id } else { &label });
                let name = name.trim().to_owned();
                let id = required(element, "id", id)?;
                self.part = Some(Part { id, version, name, language, licence, ..Part::default() });
            }
            ("Extends", Some(part), ..) => {
                // The attribute is `id` up to 1.3 and `ref` from 1.4.
                let [id, reference, version] = element.values(["id", "ref", "version"])?;
                part.extends_version = version;
                part.extends = Some(required(element, "ref", if id.is_empty() { reference } else { id })?);
            }
            ("Requires", Some(part), ..) => {
                let [id, reference] = element.values(["id", "ref"])?;
                part.requires = Some(if id.is_empty() { reference } else { id });
            }
            ("LexicalEntry" | "ExternalLexicalEntry", Some(_), ..) if directly_in_part => {
                let [id] = element.values(["id"])?;
                self.entry =
                    Some(Entry { line, id: required(element, "id", id)?, external, ..Entry::default() });
            }
            ("Lemma", _, Some(entry), ..) => {
                let [form, pos] = element.values(["writtenForm", "partOfSpeech"])?;
                entry.word = required(element, "writtenForm", underscored(&form))?;
                entry.pos = pos;
            }
            ("Form", _, Some(entry), ..) => {
                let [form] = element.values(["writtenForm"])?;
                entry.forms.push(required(element, "writtenForm", underscored(&form))?);
            }
            ("Sense" | "ExternalSense", _, Some(_), None, _) => {
                let [id, synset, identifier, place, frames, position] =
                    element.values(["id", "synset", "identifier", "n", "subcat", "adjposition"])?;
                let id = required(element, "id", id)?;
                let synset = if external { synset } else { required(element, "synset", synset)? };
                let number = (!place.is_empty()).then(|| number(&place)).transpose()?;
                self.sense = Some(Sense {
                    line,
                    id,
                    external,
                    synset,
                    identifier,
                    position,
                    number,
                    frames,
                    ..Sense::default()
                });
            }
            ("Synset" | "ExternalSynset", Some(_), ..) if directly_in_part => {
                let [id, ili, pos, file, subject, members] =
                    element.values(["id", "ili", "partOfSpeech", "lexfile", "subject", "members"])?;
                let id = required(element, "id", id)?;
                let supersense = if file.is_empty() { subject } else { file };
                // `in` asks for a new id.
                let ili = if ili == "in" { String::new() } else { ili };
                self.synset =
                    Some(Synset { line, id, external, ili, pos, supersense, members, ..Synset::default() });
            }
            ("SenseRelation", _, _, Some(sense), _) => sense.relations.push(relation(element)?),
            ("SynsetRelation", .., Some(synset)) => synset.relations.push(relation(element)?),
            ("SyntacticBehaviour", Some(part), entry, ..) => {
                let [id, text, mut senses] = element.values(["id", "subcategorizationFrame", "senses"])?;
                // In an entry, a frame that names no senses is for all of them.
                if let Some(entry) = entry.as_ref().filter(|_| senses.is_empty()) {
                    senses = Vec::from_iter(entry.senses.iter().map(|sense| sense.id.as_str())).join(" ");
                }
                part.frames.push(Frame { line, id, text, senses });
            }
            ("Definition" | "Example", .., Some(_)) | ("Example" | "Count", _, _, Some(_), _) => {
                self.text = Some(String::new());
            }
            ("Pronunciation", ..) => self.in_pronunciation = true,
            ("LexicalResource" | "ILIDefinition" | "Tag" | "ExternalLemma" | "ExternalForm", ..) => {}
            _ => return Err(format!("WN-LMF has no element {} in this place", quoted(name))),
        }
        Ok(())
    }

    fn text(&mut self, text: &str) {
        if let Some(open) = self.text.as_mut().filter(|_| !self.in_pronunciation) {
            open.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<(), String> {
        let mut text = || Vec::from_iter(self.text.take().unwrap_or_default().split_whitespace()).join(" ");
        match (name, &mut self.part, &mut self.entry, &mut self.sense, &mut self.synset) {
            ("Lexicon", ..) => self.parts.extend(self.part.take()),
            ("LexiconExtension", Some(Part { extends: None, .. }), ..) => {
                Err("the extension has no <Extends>")?
            }
            ("LexiconExtension", ..) => self.parts.extend(self.part.take()),
            ("LexicalEntry", _, Some(entry), ..) if entry.word.is_empty() => Err("the entry has no <Lemma>")?,
            ("LexicalEntry" | "ExternalLexicalEntry", Some(part), entry, ..) => {
                part.entries.extend(entry.take())
            }
            ("Sense" | "ExternalSense", _, Some(entry), sense, _) => entry.senses.extend(sense.take()),
            ("Synset" | "ExternalSynset", Some(part), .., synset) => part.synsets.extend(synset.take()),
            ("Definition", .., Some(synset)) => synset.definitions.push(text()),
            ("Example", .., Some(synset)) => synset.examples.push(text()),
            ("Example", _, _, Some(sense), _) => sense.examples.push(text()),
            ("Count", _, _, Some(sense), _) => sense.count = sense.count.saturating_add(number(&text())?),
            ("Pronunciation", ..) => self.in_pronunciation = false,
            _ => {}
        }
        Ok(())
    }
}
