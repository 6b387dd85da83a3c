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
/// A word with 3 or 4 has the concepts that follow it, in place of the dictionary's. With 3 they are its
/// candidates, weighed against the heaviest. With 4 they share its weight as context.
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
    let items =
        line.split_whitespace().map(|text| Item::read(text, engine)).collect::<Result<Vec<_>, _>>()?;
    let mut sentence = Sentence { engine: Some(engine.clone()), ..Sentence::default() };
    for run in items.chunk_by(|_, next| next.role == Role::Concept) {
        let first = sentence.fields.len();
        run.iter().for_each(|item| item.push_to(&mut sentence));
        let Some((word, concepts)) = sentence.fields[first..].split_first_mut() else { continue };
        match run[0].role {
            Role::TargetWithConcepts => make_rivals(word, concepts),
            Role::ContextWithConcepts => share_weight(word, concepts),
            Role::Context | Role::Target | Role::Concept => {}
        }
    }
    Ok(sentence)
}

fn weight(fields: &Fields) -> f32 {
    fields.weight.unwrap_or(1.0)
}

/// Pins the word to its heaviest concept, and makes the others rivals of that.
fn make_rivals(word: &mut Fields, concepts: &mut [Fields]) {
    let heaviest = concepts.iter().map(weight).fold(0.0, f32::max);
    for concept in concepts {
        concept.lemma = word.lemma.clone();
        if weight(concept) == heaviest && word.concept.is_empty() {
            word.concept = std::mem::take(&mut concept.concept);
        }
        concept.is_rival = true;
        concept.weight = Some(if heaviest > 0.0 { weight(concept) / heaviest } else { 1.0 });
    }
}

fn share_weight(word: &Fields, concepts: &mut [Fields]) {
    let total = concepts.iter().map(weight).sum::<f32>().max(f32::MIN_POSITIVE);
    for concept in concepts {
        concept.weight = Some(weight(concept) / total * weight(word));
    }
}

/// What an item's control digit asks for.
#[derive(PartialEq)]
enum Role {
    Context,
    Target,
    Concept,
    TargetWithConcepts,
    ContextWithConcepts,
}

struct Item<'a> {
    lemma: &'a str,
    pos: &'a str,
    id: &'a str,
    role: Role,
    weight: Option<f32>,
}

impl<'a> Item<'a> {
    fn read(text: &'a str, engine: &Engine) -> Result<Self, String> {
        let item = Self::parse(text).ok_or_else(|| {
            let start = format!("{text:.QUOTED_CHARACTERS$}");
            format!(
                "{start:?} is not lemma#pos#id#control[#weight], with n, v, a, r or no pos and control 0 to 4"
            )
        })?;
        if item.role == Role::Concept && engine.synset(item.lemma).is_none() {
            let start = format!("{:.QUOTED_CHARACTERS$}", item.lemma);
            return Err(format!("the index has no concept {start:?}; for a word, write control 0"));
        }
        Ok(item)
    }

    fn push_to(&self, sentence: &mut Sentence) {
        let lemma = sentence.store(self.lemma);
        let is_looked_up = matches!(self.role, Role::Context | Role::Target);
        let fields = Fields {
            text: lemma.clone(),
            concept: if self.role == Role::Concept { lemma.clone() } else { 0..0 },
            lemma,
            tag: sentence.store(self.pos),
            id: sentence.store(self.id),
            has_local_id: true,
            class: if is_looked_up { Class::from_tag(self.pos) } else { Class::Function },
            context_only: !matches!(self.role, Role::Target | Role::TargetWithConcepts),
            weight: self.weight,
            ..Fields::default()
        };
        sentence.fields.push(fields);
    }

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
            "3" => Role::TargetWithConcepts,
            "4" => Role::ContextWithConcepts,
            _ => return None,
        };
        // Without an id, `c###3#1` would be *c* with control 3, and not *c#* with the id 3.
        let lacks_id = id.is_empty() && matches!(role, Role::TargetWithConcepts | Role::ContextWithConcepts);
        let is_valid = Class::from_tag(pos) != Class::Function && !lemma.is_empty() && !lacks_id;
        is_valid.then_some(Self { lemma, pos, id, role, weight })
    }
}
