//! From examples to the lessons that `neural` reads.

use std::collections::HashMap;

use super::answer::Answer;
use super::example::Example;
use crate::encoder::Reader;
use crate::format::{ArchivedUsage, Examples, Lesson, Usage, WIDTH};
use crate::lexicon::WordId;
use crate::method::{Encoded, direction, read};
use crate::text::{Reading, Role};
use crate::{Engine, Error, Method, Options, Worker};

/// One example's part in one lesson. The fields are those of [`Lesson`].
#[derive(Debug, Clone)]
pub struct Case {
    pub word: u32,
    pub answer: u32,
    pub usage: Usage,
}

/// What one example teaches.
pub struct Studied {
    pub cases: Vec<Case>,
    /// Every word that a token of its text can be.
    pub words: Vec<u32>,
}

impl Engine {
    /// This engine, taught by examples as well as by any that it has. Its workers then run only `neural`.
    ///
    /// It shares the index, and takes about as long as tagging the examples twice.
    ///
    /// # Errors
    ///
    /// If an answer is unknown or no sense of its marked word, two examples contradict each other, or the
    /// index cannot run `neural`.
    pub fn with_examples(&self, examples: &[Example]) -> Result<Self, Error> {
        self.taught(&examples_section(self, examples)?)
    }
}

/// The section that holds what an engine has been taught, and these examples too.
pub fn examples_section(engine: &Engine, examples: &[Example]) -> Result<Examples, Error> {
    let studied = study(engine, examples)?.into_iter().flat_map(|studied| studied.cases);
    Ok(section(known_cases(engine).into_iter().chain(studied).collect()))
}

/// What the engine has been taught already.
pub fn known_cases(engine: &Engine) -> Vec<Case> {
    let Some(known) = engine.examples() else { return Vec::new() };
    let cases = known.lessons.iter().flat_map(|lesson| {
        known.usages_of(lesson).iter().map(|&ArchivedUsage { own, topic, subject, setting }| Case {
            word: lesson.word.to_native(),
            answer: lesson.answer.to_native(),
            usage: Usage { own, topic, subject, setting: setting.to_native() },
        })
    });
    cases.collect()
}

pub fn section(mut cases: Vec<Case>) -> Examples {
    let order = |case: &Case| (case.word, case.answer, case.usage.setting, case.usage.own, case.usage.topic);
    cases.sort_unstable_by_key(order);
    cases.dedup_by_key(|case| order(case));
    let mut section = Examples::default();
    for alike in cases.chunk_by(|one, next| (one.word, one.answer) == (next.word, next.answer)) {
        let mean = |part: fn(&Usage) -> &[i8; WIDTH]| {
            let mut sum = [0.0; WIDTH];
            for case in alike {
                sum.iter_mut().zip(part(&case.usage)).for_each(|(sum, &cell)| *sum += f32::from(cell));
            }
            direction(&sum)
        };
        let first = section.usages.len() as u32;
        section.usages.extend(alike.iter().map(|case| case.usage.clone()));
        section.lessons.push(Lesson {
            word: alike[0].word,
            answer: alike[0].answer,
            typical: Usage {
                own: mean(|usage| &usage.own),
                topic: mean(|usage| &usage.topic),
                subject: mean(|usage| &usage.subject),
                setting: 0,
            },
            usages: first..section.usages.len() as u32,
        });
    }
    section
}

/// Checks the examples, and has the encoder read each.
pub fn study(engine: &Engine, examples: &[Example]) -> Result<Vec<Studied>, Error> {
    let worker = engine.worker_with(&Options { method: Some(Method::Neural), ..Options::default() })?;
    let mut student = Student { worker, reader: Reader::default() };
    let studied = examples.iter().map(|example| student.study(example)).collect::<Result<Vec<_>, _>>()?;
    check_agreement(examples, &studied)?;
    Ok(studied)
}

/// Two examples of the same word in the same text must have an answer in common.
fn check_agreement(examples: &[Example], studied: &[Studied]) -> Result<(), Error> {
    let agree = |one: &Case, other: &Case| {
        let is_open = one.answer.max(other.answer) == Lesson::ANY_SENSE;
        one.word == other.word && (one.answer == other.answer || is_open)
    };
    let mut seen = HashMap::new();
    for (example, Studied { cases, .. }) in examples.iter().zip(studied) {
        let (first, earlier) = *seen.entry((example.text(), example.span())).or_insert((example, cases));
        if !cases.is_empty() && !cases.iter().any(|case| earlier.iter().any(|other| agree(case, other))) {
            let (line, answer) = (first.line(), first.answer());
            return Err(
                example.error(format!("line {line} gives the same word of the same text as {answer}"))
            );
        }
    }
    Ok(())
}

struct Student {
    worker: Worker,
    reader: Reader,
}

impl Student {
    fn study(&mut self, example: &Example) -> Result<Studied, Error> {
        let (engine, window) = self.worker.read_for_inspection(example.text())?;
        let index = engine.index();
        let encoder = index.encoder.check().map_err(|fault| engine.error(fault))?;
        read(&mut self.reader, encoder, &window.summaries, &window.keys);
        let text = Encoded { index, encoder, window, reader: &self.reader };

        let mark = example.span();
        let marked: Vec<&Reading> = window.readings.iter().filter(|own| own.touches(&mark)).collect();
        let case = |reading: &Reading, answer| Case {
            word: reading.word.0,
            answer,
            usage: text.usage(reading.tokens),
        };
        let of_word =
            |word: WordId, answer| marked.iter().find(|own| own.word == word).map(|own| case(own, answer));

        let mut cases = Vec::new();
        for (id, answer) in Answer::all_of(engine, example)? {
            let found = match answer {
                Answer::Sense(sense) => of_word(index.word_of(sense), sense.0),
                Answer::Word(word) => of_word(word, Lesson::ANY_SENSE),
                Answer::Synset(synset) => {
                    let mut senses = index.synset(synset).senses().map(|sense| sense.listed().handle());
                    senses.find_map(|sense| of_word(index.word_of(sense), sense.0))
                }
                Answer::NoSense => {
                    let inside = marked.iter().filter(|own| own.role == Role::Literal || own.span == mark);
                    cases.extend(inside.map(|own| case(own, Lesson::NO_SENSE)));
                    continue;
                }
            };
            let word = &example.text()[example.span()];
            cases.push(found.ok_or_else(|| example.error(format!("{word:?} cannot have the sense {id}")))?);
        }
        Ok(Studied { cases, words: window.readings.iter().map(|reading| reading.word.0).collect() })
    }
}
