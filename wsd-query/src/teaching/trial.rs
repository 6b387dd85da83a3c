//! Examples as a test set.

use std::collections::HashMap;

use super::answer::Answer;
use super::example::Example;
use super::learn::{Case, known_cases, section, study};
use crate::{Engine, Error, Options, Word, Worker};

/// What a method made of an example's word.
#[derive(Debug, Clone, Copy)]
pub struct Trial<'a> {
    /// Its answer, unless it gave the word no sense.
    pub word: Option<Word<'a>>,
    /// Whether the example has that answer.
    pub is_right: bool,
}

impl Worker {
    /// Tags an example's word from its raw text.
    ///
    /// # Errors
    ///
    /// If the example's answer is unknown, and as for [`Worker::tag`].
    pub fn try_example(&mut self, example: &Example) -> Result<Trial<'_>, Error> {
        let engine = self.engine().clone();
        let answers = Answer::all_of(&engine, example)?;
        let mark = example.span();
        let touches = |word: &Word| word.span().start < mark.end && mark.start < word.span().end;
        // A marked particle is outside its verb's span, but leads to it.
        let byte = self.tag(example.text())?.find(touches).map_or(mark.start, |word| word.span().start);
        let word = self.tag_word(example.text(), byte)?;
        let is_right = answers.iter().any(|(_, answer)| answer.is(&engine, word.map(Word::sense)));
        Ok(Trial { word, is_right })
    }
}

impl Engine {
    /// Tries each example on this engine as taught by all the others.
    ///
    /// The time grows with the square of the number of examples that one word has.
    ///
    /// # Errors
    ///
    /// As for [`Engine::with_examples`] and [`Engine::worker_with`].
    pub fn leave_out_each(
        &self,
        examples: &[Example],
        options: &Options,
        mut visit: impl FnMut(&Example, Trial),
    ) -> Result<(), Error> {
        let (studied, known) = (study(self, examples)?, known_cases(self));
        let mut by_word: HashMap<u32, Vec<(Option<&Example>, &Case)>> = HashMap::new();
        let given = examples.iter().zip(&studied);
        let cases =
            given.clone().flat_map(|(example, own)| own.cases.iter().map(move |case| (Some(example), case)));
        for (source, case) in cases.chain(known.iter().map(|case| (None, case))) {
            by_word.entry(case.word).or_default().push((source, case));
        }
        for (example, studied) in given {
            // A copy of the example would give the answer away too.
            let is_other = |other: &Example| (other.text(), other.span()) != (example.text(), example.span());
            let related = studied.words.iter().filter_map(|word| by_word.get(word)).flatten();
            let others =
                related.filter(|(source, _)| source.is_none_or(is_other)).map(|&(_, case)| case.clone());
            let mut worker = self.taught(&section(others.collect()))?.worker_with(options)?;
            visit(example, worker.try_example(example)?);
        }
        Ok(())
    }
}
