//! UKB's contexts: a line with an id, then a line of `lemma#pos#id#control[#weight]`.

use std::io::BufRead;

use wsd_query::{Class, Engine};

use super::source::{Source, check_text};
use crate::error::until_error;
use crate::sentence::{Document, Fields};
use crate::{Error, Sentence};

/// How much of a bad item an error quotes.
const QUOTED_CHARACTERS: usize = 60;

/// Reads UKB's contexts, each as a document of one sentence.
///
/// Control 0 is a word of context, 1 a word to disambiguate, and 2 a concept of `engine` given as context.
pub fn read_ukb(input: impl BufRead, engine: &Engine) -> impl Iterator<Item = Result<Sentence, Error>> {
    let mut source = Source::new(input);
    let mut buffer = String::new();
    until_error(move || {
        source.start_record();
        // A fault in the id is held until its words have been passed.
        let mut document: Option<Result<Document, Error>> = None;
        while let Some(line) = source.next_line(&mut buffer)? {
            let line = line.trim();
            let fault = |message| source.error(message).skippable(true);
            if line.is_empty() {
                continue;
            }
            let is_text = check_text(line.as_bytes());
            if let Some(document) = document {
                return Ok(Some(
                    document?.adopt(is_text.and_then(|()| context(line, engine)).map_err(fault)?),
                ));
            }
            if line.split_whitespace().any(|item| Item::parse(item).is_some()) {
                return Err(fault("these words have no context id; put one on the line before".into()));
            }
            document = Some(is_text.map(|()| Document::new(Some(line))).map_err(fault));
        }
        document.map_or(Ok(None), |_| Err(source.error("the last context has no words; add their line")))
    })
}

fn context(line: &str, engine: &Engine) -> Result<Sentence, String> {
    let mut sentence = Sentence { engine: Some(engine.clone()), ..Sentence::default() };
    for text in line.split_whitespace() {
        let item = Item::parse(text).ok_or_else(|| {
            let start = format!("{text:.QUOTED_CHARACTERS$}");
            format!("{start:?} is not lemma#pos#id#control[#weight], with n, v, a, r or no pos and control 0, 1 or 2")
        })?;
        let is_concept = item.role == Role::Concept;
        if is_concept && engine.synset(item.lemma).is_none() {
            let start = format!("{:.QUOTED_CHARACTERS$}", item.lemma);
            return Err(format!("the index has no concept {start:?}; for a word, write control 0"));
        }
        let lemma = sentence.store(item.lemma);
        let fields = Fields {
            text: lemma.clone(),
            lemma,
            tag: sentence.store(item.pos),
            id: sentence.store(item.id),
            class: Class::from_tag(item.pos),
            context_only: item.role != Role::Target,
            is_concept,
            weight: item.weight,
            ..Fields::default()
        };
        sentence.fields.push(fields);
    }
    Ok(sentence)
}

/// What an item's control digit asks for.
#[derive(PartialEq)]
enum Role {
    Context,
    Target,
    Concept,
}

struct Item<'a> {
    lemma: &'a str,
    pos: &'a str,
    id: &'a str,
    role: Role,
    weight: Option<f32>,
}

impl<'a> Item<'a> {
    /// Reads from the right, because a lemma may have `#` in it.
    fn parse(text: &'a str) -> Option<Self> {
        let (rest, last) = text.rsplit_once('#')?;
        let weight = last.parse().ok().filter(|weight| (0.0..f32::INFINITY).contains(weight));
        weight.and_then(|_| Self::with_weight(rest, weight)).or_else(|| Self::with_weight(text, None))
    }

    fn with_weight(text: &'a str, weight: Option<f32>) -> Option<Self> {
        let mut parts = text.rsplitn(4, '#');
        let (control, id, pos, lemma) = (parts.next()?, parts.next()?, parts.next()?, parts.next()?);
        let role = match control {
            "0" => Role::Context,
            "1" => Role::Target,
            "2" => Role::Concept,
            _ => return None,
        };
        let is_valid = Class::from_tag(pos) != Class::Function && !lemma.is_empty();
        is_valid.then_some(Self { lemma, pos, id, role, weight })
    }
}
