//! Lemmas that start like a word or are spelled nearly like it, found by running automata over the FST.

use std::cmp::Reverse;

use fst::automaton::{Automaton, Str};
use fst::{IntoStreamer, Streamer};

use super::WordId;
use super::edits::WithinEdits;
use super::id::lemma_in;
use crate::index::Index;
use crate::{Engine, Pos};

const MAX_SUGGESTIONS: usize = 5;
/// Two edits turn a shorter word into too many others.
const LEAST_BYTES_FOR_TWO_EDITS: usize = 5;

impl Engine {
    /// The lemmas that start with `prefix`, in one part of speech or in all, commonest first.
    ///
    /// Takes time in proportion to their number.
    pub fn completions(&self, prefix: &str, pos: Option<Pos>) -> Vec<&str> {
        let (index, mut key) = (self.index(), String::new());
        index.push_key(prefix, &mut key);
        if prefix.ends_with(' ') && !key.is_empty() {
            key.push('_');
        }
        index.matching(Str::new(&key).starts_with(), pos)
    }

    /// Up to five lemmas that someone who typed this word or id may have meant, commonest first.
    ///
    /// They are the word's own lemmas if it has any, else those one edit away, else two. An edit adds,
    /// drops or changes a letter, or swaps two neighbours.
    pub fn suggestions(&self, word: &str) -> Vec<&str> {
        let (index, word) = (self.index(), lemma_in(word.trim()));
        let mut found = self.distinct_lemmas(word, None);
        let mut key = String::new();
        index.push_key(word, &mut key);
        if found.is_empty() {
            found.extend(WithinEdits::<2>::new(&key).map_or(Vec::new(), |near| index.matching(near, None)));
        }
        if found.is_empty() && key.len() >= LEAST_BYTES_FOR_TWO_EDITS {
            found.extend(WithinEdits::<3>::new(&key).map_or(Vec::new(), |near| index.matching(near, None)));
        }
        found.truncate(MAX_SUGGESTIONS);
        found
    }
}

impl<'a> Index<'a> {
    /// By count, then by number of senses, then in alphabetical order.
    fn matching(&self, automaton: impl Automaton, pos: Option<Pos>) -> Vec<&'a str> {
        let Ok(fst) = self.lemma_fst() else { return Vec::new() };
        let (mut stream, mut found) = (fst.search(automaton).into_stream(), Vec::new());
        while let Some((_, spelling)) = stream.next() {
            let spelling = spelling.value() as u32;
            let wanted = pos.as_ref().map_or(Pos::ALL, std::slice::from_ref);
            let words = wanted.iter().map(|&pos| WordId::new(spelling, pos));
            let senses: usize = words.clone().map(|word| self.senses_of(word).len()).sum();
            if senses > 0 {
                found.push((
                    Reverse((words.map(|word| self.word_count(word)).sum::<u32>(), senses)),
                    spelling,
                ));
            }
        }
        found.sort_unstable();
        found.into_iter().map(|(_, spelling)| self.words.spellings.get(spelling)).collect()
    }
}
