//! SemCor: senses, multiword entries and names.

use wsd_corpus::{SemcorFile, Token};
use wsd_query::Pos;
use wsd_query::raw::Index;
use wsd_query::raw::text::{Tag, TagSet};

use super::tags::{ANY, annotated, penn};
use super::{Document, Example, Label};

/// Whether a file is one of `brownv`, which have only their verbs annotated.
pub fn has_only_verbs(file: &SemcorFile) -> bool {
    let tokens = file.sentences.iter().flat_map(|sentence| sentence.tokens());
    tokens.filter(|token| token.cmd() == Some("tag")).count() > 100
}

pub fn semcor(index: &Index, file: &SemcorFile) -> Document {
    let example = |sentence: &wsd_corpus::Sentence| {
        let mut example = Example::default();
        sentence.tokens().for_each(|token| push_semcor_token(index, token, &mut example));
        example
    };
    file.sentences.iter().map(example).collect()
}

fn push_semcor_token(index: &Index, token: Token, example: &mut Example) {
    let start = example.tokens.len();
    for part in token.text().split('_').filter(|part| !part.is_empty()) {
        let (stem, clitic) =
            part.split_at(part.strip_suffix("'s").filter(|stem| !stem.is_empty()).unwrap_or(part).len());
        example.tokens.extend(
            [stem, clitic].into_iter().filter(|text| !text.is_empty()).map(|text| (text.to_owned(), ANY)),
        );
    }
    let span = start..example.tokens.len();
    let sense = token.keys().find_map(|key| index.sense_by_key(key)).filter(|_| token.pn().is_none());
    if sense.is_some() {
        let senses = token.keys().filter_map(|key| index.sense_by_key(key)).map(|sense| sense.handle());
        example.labels.push(Label { tokens: span.clone(), senses: senses.collect() });
    } else if has_no_sense(index, token, span.len()) {
        example
            .labels
            .extend(span.clone().map(|place| Label { tokens: place..place + 1, senses: Vec::new() }));
    }
    let capital = |text: &str| text.starts_with(char::is_uppercase);
    let inside_sentence =
        start > 0 && example.tokens[start - 1].0.starts_with(|c: char| c.is_alphanumeric() || c == ',');
    let parts = &mut example.tokens[span.clone()];

    if let Some(kind) = token.pn() {
        let tag = if kind == "person" { Tag::Person } else { Tag::Name };
        parts.iter_mut().filter(|part| capital(&part.0)).for_each(|part| part.1 = TagSet::of(&[tag]));
        example.names.push(span);
    } else if let Some(sense) = sense {
        let head = match sense.pos() {
            _ if parts.len() == 1 => parts.first_mut(),
            Pos::Noun => parts.last_mut().filter(|_| !sense.lemma().contains("_of_")),
            Pos::Verb => parts.first_mut(),
            Pos::Adjective | Pos::Adverb => None,
        };
        if let Some((text, tags)) = head {
            *tags = annotated(index, sense, text, inside_sentence || span.len() > 1);
        }
        if span.len() > 1 {
            example.phrases.push((span, index.word_of(sense.handle())));
        }
    } else if let [(_, tags)] = parts
        && token.cmd() == Some("ignore")
    {
        // Other words without a sense carry an automatic tag, or that of an idiom around them.
        *tags = match token.tag() {
            "IN" => TagSet::of(&[Tag::Preposition, Tag::Particle]),
            tag => penn(tag),
        };
    } else if let [(_, tags)] = parts
        && token.cmd() == Some("tag")
        && !token.tag().starts_with("VB")
    {
        // In files where only verbs were annotated, the rest are known to be something else.
        *tags = TagSet(!TagSet::of_pos(Pos::Verb).0);
    } else if span.len() > 1 {
        example.names.push(span);
    }
}

/// Whether a token of that many words lacks a sense because it has none, not because it was passed over.
fn has_no_sense(index: &Index, token: Token, words: usize) -> bool {
    let is_auxiliary = || {
        let lemmas = index.lemmatise(token.text(), Some(Pos::Verb));
        lemmas.iter().any(|&word| matches!(index.lemma(word), "be" | "have" | "do"))
    };
    match token.pn() {
        // The words of *the Fulton County Grand Jury* keep their meanings.
        Some(kind) => kind == "person" || words == 1,
        None if words > 1 => false,
        None => {
            token.cmd() == Some("ignore")
                || token.cmd() == Some("done") && token.keys().count() == 0 && is_auxiliary()
        }
    }
}
