//! WordNet's own text: examples, definitions, and Princeton's sense tags in definitions.

use std::path::Path;

use anyhow::{Context, Result};
use quick_xml::events::Event;
use wsd_query::Engine;
use wsd_query::raw::Index;
use wsd_query::raw::lexicon::SenseId;
use wsd_query::raw::text::Sentence;

use super::tags::{ANY, annotated};
use super::{Example, Label, attribute, files_in};

/// WordNet's example sentences. Each shows one word of its synset, and most are rare words.
pub fn wordnet_examples(engine: &Engine) -> Vec<Example> {
    let (index, mut sentence, mut examples) = (engine.index(), Sentence::default(), Vec::new());
    for synset in engine.synsets() {
        for text in synset.examples() {
            let mut example = Example::of_text(index, text, &mut sentence);
            for (place, token) in sentence.tokens.iter().enumerate() {
                let lemmas = token.lemmas[synset.pos() as usize];
                let shown = synset
                    .senses()
                    .find(|sense| lemmas.both().contains(&Some(index.word_of(sense.handle()))));
                if let Some(sense) = shown {
                    let (word, tags) = &mut example.tokens[place];
                    *tags = annotated(index, sense, word, token.span.start > 0);
                    example.labels.push(Label { tokens: place..place + 1, senses: vec![sense.handle()] });
                }
            }
            examples.push(example);
        }
    }
    examples
}

/// A line of `word: definition` for each synset, with the word labelled.
pub fn definitions(engine: &Engine) -> Vec<Example> {
    let (index, mut sentence) = (engine.index(), Sentence::default());
    let heads = engine.synsets().filter_map(|synset| synset.senses().next());
    heads
        .map(|head| {
            let word = head.form().replace('_', " ");
            let mut example =
                Example::of_text(index, &format!("{word}: {}", head.synset().definition()), &mut sentence);
            let length = sentence.tokens.partition_point(|token| token.span.start < word.len());
            example
                .labels
                .extend((length > 0).then(|| Label { tokens: 0..length, senses: vec![head.handle()] }));
            example
        })
        .collect()
}

/// The definitions in the merged XML files of the tagged gloss corpus. Tags of collocations are left out.
pub fn tagged_definitions(index: &Index, folder: &Path) -> Result<Vec<Example>> {
    let mut examples = Vec::new();
    for path in files_in(folder, "xml")? {
        let text = String::from_utf8_lossy(&std::fs::read(&path)?).into_owned();
        read_definitions(index, &text, &mut examples).with_context(|| path.display().to_string())?;
    }
    examples.retain(|example| !example.labels.is_empty());
    Ok(examples)
}

fn read_definitions(index: &Index, xml: &str, examples: &mut Vec<Example>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut definition: Option<Example> = None;
    let mut word = String::new();
    let mut senses: Vec<SenseId> = Vec::new();
    loop {
        match (reader.read_event()?, &mut definition) {
            (Event::Eof, _) => return Ok(()),
            (Event::Start(element), None) if element.name().as_ref() == "def" => {
                definition = Some(Example::default())
            }
            (Event::Start(element), Some(_)) if matches!(element.name().as_ref(), "wf" | "cf") => {
                word.clear();
                senses.clear();
            }
            (Event::Empty(element), Some(_)) if attribute(&element, "coll")?.is_empty() => {
                senses.extend(index.sense_by_key(&attribute(&element, "sk")?).map(|sense| sense.handle()));
            }
            (Event::Text(text), Some(_)) => word.push_str(text.trim()),
            (Event::End(element), Some(example)) => match element.name().as_ref() {
                "def" => examples.extend(definition.take()),
                "wf" | "cf" if !word.is_empty() => {
                    let place = example.tokens.len();
                    let tags = senses
                        .first()
                        .map_or(ANY, |&sense| annotated(index, index.sense(sense), &word, true));
                    example.tokens.push((word.clone(), tags));
                    example.labels.extend(
                        (!senses.is_empty())
                            .then(|| Label { tokens: place..place + 1, senses: senses.clone() }),
                    );
                }
                _ => {}
            },
            _ => {}
        }
    }
}
