//! Sentences with words in square brackets, and after them a tab and an answer for each.
//!
//! An answer is a sense (`bank#n#2`), several parted by `|`, a part of speech (`n`), `name` for a name that
//! WordNet lacks, or `none`.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use wsd_query::raw::text::{Sentence, Tag, TagSet};
use wsd_query::{Engine, Pos};

use super::tags::annotated;
use super::{Example, Label, files_in};

/// The rows of every `.tsv` file in a folder.
pub fn marked(engine: &Engine, folder: &Path) -> Result<Vec<Example>> {
    let mut sentence = Sentence::default();
    let mut examples = Vec::new();
    for path in files_in(folder, "tsv")? {
        for (row, line) in std::fs::read_to_string(&path)?.lines().zip(1..).filter(|(row, _)| !row.is_empty())
        {
            examples.push(
                read_row(engine, row, &mut sentence).with_context(|| format!("{}:{line}", path.display()))?,
            );
        }
    }
    Ok(examples)
}

fn read_row(engine: &Engine, row: &str, sentence: &mut Sentence) -> Result<Example> {
    let index = engine.index();
    let (marked, answers) = row.split_once('\t').context("the row has no tab")?;
    let (text, spans) = without_brackets(marked);
    ensure!(spans.len() == answers.split('\t').count(), "each pair of brackets needs one answer");

    let mut example = Example::of_text(index, &text, sentence);
    for (span, answer) in spans.into_iter().zip(answers.split('\t')) {
        let first = sentence.tokens.partition_point(|token| token.span.end <= span.start);
        let tokens = first..sentence.tokens.partition_point(|token| token.span.start < span.end);
        ensure!(!tokens.is_empty(), "the brackets hold no word");
        if let Ok(pos) = answer.parse::<Pos>() {
            example.tokens[tokens].iter_mut().for_each(|token| token.1 = TagSet::of_pos(pos));
        } else if matches!(answer, "none" | "name") {
            for place in tokens {
                example.labels.push(Label { tokens: place..place + 1, senses: Vec::new() });
                if answer == "name" {
                    example.tokens[place].1 = TagSet::of(&[Tag::Name, Tag::Person]);
                }
            }
        } else {
            let senses =
                answer.split('|').map(|id| engine.sense(id).with_context(|| format!("{id} is no sense")));
            let senses = senses.collect::<Result<Vec<_>>>()?;
            match &mut example.tokens[tokens.clone()] {
                [(word, tags)] => *tags = annotated(index, senses[0], word, first > 0),
                _ => example.phrases.push((tokens.clone(), index.word_of(senses[0].handle()))),
            }
            example
                .labels
                .push(Label { tokens, senses: senses.iter().map(|sense| sense.handle()).collect() });
        }
    }
    Ok(example)
}

/// The text, and the bytes of it that stood in brackets.
fn without_brackets(marked: &str) -> (String, Vec<Range<usize>>) {
    let mut text = String::new();
    let mut spans = Vec::new();
    for (number, part) in marked.split(['[', ']']).enumerate() {
        if number % 2 == 1 {
            spans.push(text.len()..text.len() + part.len());
        }
        text.push_str(part);
    }
    (text, spans)
}
