//! A sense's eleven texts: its definition, the definitions under eight relations, its examples, its words.

use crate::format::{Column, Glosses};
use crate::index::Index;
use crate::lexicon::SenseId;
use crate::memory::replace;

pub const TEXTS: usize = 11;

/// How often a term stands in each text of one sense.
pub type Counts = [u16; TEXTS.next_power_of_two()];

const DEFINITION: usize = 0;
const EXAMPLES: usize = 9;
const WORDS: usize = 10;
/// WordNet's largest sense has under 12,000 terms. Only a damaged index reaches this.
const MAX_TERMS: usize = 1 << 16;

/// Per text: all bits if it is compared with `text`, else none.
pub fn partners(text: usize) -> &'static Counts {
    const ALL: [Counts; TEXTS] = {
        let mut masks = [[0; TEXTS.next_power_of_two()]; TEXTS];
        let mut pair = 0;
        while pair < TEXTS * TEXTS {
            let compared = match (pair / TEXTS, pair % TEXTS) {
                (WORDS, WORDS) => false,
                (DEFINITION | EXAMPLES | WORDS, DEFINITION | EXAMPLES | WORDS) => true,
                (a, b) => a < EXAMPLES && b < EXAMPLES,
            };
            masks[pair / TEXTS][pair % TEXTS] = if compared { u16::MAX } else { 0 };
            pair += 1;
        }
        masks
    };
    &ALL[text]
}

/// The number of terms, which cannot exceed their uses however damaged the index is.
pub fn term_count(index: &Index) -> u32 {
    index.glosses.term_count.to_native().min(index.glosses.terms.items().len() as u32 + 1)
}

/// The texts end to end, with a break before and after every piece.
#[derive(Debug, Default)]
pub struct Texts {
    pub sense: u32,
    pub terms: Vec<u32>,
    /// Beside each term: the text that it is in.
    pub texts: Vec<u8>,
}

impl Texts {
    pub fn gather(&mut self, index: &Index, sense: SenseId) {
        self.sense = sense.0;
        replace(&mut self.terms, [Glosses::BREAK]);
        replace(&mut self.texts, [0]);
        let synset = index.synset_of(sense).0 as usize;
        for (row, text) in [DEFINITION, EXAMPLES, WORDS].into_iter().enumerate() {
            self.push(index, synset * 3 + row, text);
        }
        let (relations, members) = (index.relations, index.synsets.members.row(synset));
        for pointer in relations.targets.range(synset) {
            let text = usize::from(index.glosses.relation_texts.at(relations.types.at(pointer).into()));
            let member = usize::from(relations.source_members.at(pointer));
            let own =
                || member == 0 || index.sense(SenseId(members.at(member - 1))).listed().handle() == sense;
            if (1..EXAMPLES).contains(&text) && own() {
                self.push(index, relations.targets.items().at(pointer) as usize * 3, text);
            }
        }
    }

    fn push(&mut self, index: &Index, row: usize, text: usize) {
        let (piece, last) = (index.glosses.terms.row(row), term_count(index));
        if self.terms.len() + piece.len() < MAX_TERMS {
            self.terms.extend(piece.iter().map(|term| term.to_native().min(last)));
            self.terms.push(Glosses::BREAK);
            self.texts.resize(self.terms.len(), text as u8);
        }
    }

    /// Each term with its text.
    pub fn iter(&self) -> impl Iterator<Item = (u32, usize)> {
        self.terms.iter().zip(&self.texts).map(|(&term, &text)| (term, text.into()))
    }
}
