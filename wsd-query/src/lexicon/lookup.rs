//! From whatever a user types to senses.

use std::ops::Range;

use tinyvec::TinyVec;

use super::{Sense, SenseId, WordId};
use crate::index::Index;
use crate::{Engine, Pos};

/// The senses that [`Engine::lookup`] found.
#[derive(Clone)]
pub struct Senses<'a> {
    index: &'a Index<'a>,
    current: Range<u32>,
    /// The runs of consecutive senses that are still to come, last first.
    later: TinyVec<[[u32; 2]; 8]>,
}

impl Engine {
    /// The senses of a word or an id, in one part of speech or in all. Empty if there are none.
    ///
    /// A word may be inflected, in any letter case, with spaces, hyphens or underscores, and with the
    /// punctuation or `'s` that it was copied with. Its lemmas come
    /// in the order of [`Engine::lemmas`], each with its commonest sense first. An id that
    /// [`Engine::sense`] knows gives that sense, and a synset's id gives one for each synonym.
    ///
    /// Allocates nothing for an ASCII word that is found.
    #[inline]
    pub fn lookup(&self, query: &str, pos: Option<Pos>) -> Senses<'_> {
        let index = self.index();
        // Most queries are a lemma as the index spells it, and their answer is one run of senses.
        let current = index.plain_spelling(query.as_bytes()).map_or(0..0, |own| index.only_run(own, pos));
        if current.is_empty() {
            return self.lookup_in_full(query, pos);
        }
        Senses { index, current, later: TinyVec::new() }
    }

    fn lookup_in_full(&self, query: &str, pos: Option<Pos>) -> Senses<'_> {
        let index = self.index();
        let mut senses = Senses { index, current: 0..0, later: TinyVec::new() };
        match index.lemmatise_copied(query, pos).split_first() {
            Some((&first, rest)) => {
                senses.current = index.sense_range(first);
                for run in rest.iter().rev().map(|&word| index.sense_range(word)) {
                    senses.later.push([run.start, run.end]);
                }
            }
            None => self.push_identified(query, pos, &mut senses),
        }
        senses
    }

    fn push_identified(&self, id: &str, pos: Option<Pos>, senses: &mut Senses) {
        let one = self.sense(id);
        let synonyms =
            one.is_none().then(|| self.synset(id)).flatten().into_iter().flat_map(|all| all.senses());
        let found = one.into_iter().chain(synonyms).filter(|sense| pos.is_none_or(|pos| sense.pos() == pos));
        senses.later.extend(found.map(|sense| [sense.id.0, sense.id.0.saturating_add(1)]));
        senses.later.reverse();
    }
}

impl Index<'_> {
    /// A spelling's senses in that part of speech, or in its only one. Empty if it has several.
    #[inline]
    fn only_run(&self, spelling: u32, pos: Option<Pos>) -> Range<u32> {
        let run = |pos| self.sense_range(WordId::new(spelling, pos));
        pos.map(run).unwrap_or_else(|| {
            let all = run(Pos::Noun).start..run(Pos::Adverb).end;
            let is_one_run = Pos::ALL.iter().fold(false, |found, &pos| found | (run(pos) == all));
            if is_one_run { all } else { 0..0 }
        })
    }
}

impl<'a> Iterator for Senses<'a> {
    type Item = Sense<'a>;

    #[inline]
    fn next(&mut self) -> Option<Sense<'a>> {
        loop {
            if let Some(id) = self.current.next() {
                return Some(self.index.sense(SenseId(id)));
            }
            let [start, end] = self.later.pop()?;
            self.current = start..end;
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length =
            self.current.len() + self.later.iter().map(|&[start, end]| (start..end).len()).sum::<usize>();
        (length, Some(length))
    }
}

impl ExactSizeIterator for Senses<'_> {}

impl std::fmt::Debug for Senses<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}
