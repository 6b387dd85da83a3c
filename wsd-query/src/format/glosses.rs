//! The section that the Lesk measures read.

use rkyv::{Archive, Serialize};

use super::{Rows, Section};

/// Glosses as numbered terms.
#[derive(Archive, Serialize, Default)]
pub struct Glosses {
    /// Three rows per synset: its definition, its examples and its words.
    pub terms: Rows<u32>,
    /// How many terms there are. Function words come first.
    pub term_count: u32,
    /// The first term that is no function word.
    pub first_content_term: u32,
    /// Per relation type: which of a sense's texts its targets' definitions join, or 0 for none.
    pub relation_texts: Vec<u8>,
}

impl Glosses {
    /// The term between two pieces of a text. No match crosses it.
    pub const BREAK: u32 = 0;
}

impl Section for Glosses {
    const NAME: &'static str = "glosses";
}
