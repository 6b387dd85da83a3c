//! Tokens as the encoder sees them.

use std::ops::Range;

use super::sentence::Sentence;
use super::token::{Shape, TextToken};
use crate::index::Index;
use crate::lexicon::SynsetId;

/// What the encoder is told of a token. No tag is part of it.
#[derive(Debug, Clone)]
pub struct Summary {
    /// Its bytes in the document.
    pub span: Range<usize>,
    /// Where its look-up key lies among the keys that it was made with.
    pub key: Range<usize>,
    /// What it looks like.
    pub shape: Shape,
    /// Whether it is its sentence's first.
    pub opens_sentence: bool,
    /// Whether it could be a name: it has a capital, or its sentence's capitals mean nothing.
    pub may_be_name: bool,
    /// Two bits for each part of speech: whether it is a headword in it, and whether an inflection.
    pub listing: u8,
    /// The first synset of its commonest lemma. That tells of a rare word what its spelling cannot.
    pub gist: Option<SynsetId>,
}

impl Summary {
    /// Summarises each token of a sentence, and appends its key to `keys`.
    pub fn of_each(index: &Index, sentence: &Sentence, keys: &mut String) -> impl Iterator<Item = Self> {
        sentence.tokens.iter().enumerate().map(move |(place, token)| {
            let start = keys.len();
            keys.push_str(sentence.key(token));
            Self {
                span: token.span.clone(),
                key: start..keys.len(),
                shape: token.shape,
                opens_sentence: place == 0,
                may_be_name: token.shape.is_capital() || !sentence.cased,
                listing: listing(token),
                gist: gist(index, token),
            }
        })
    }
}

fn listing(token: &TextToken) -> u8 {
    let ways = token.lemmas.iter().flat_map(|lemmas| lemmas.both());
    ways.fold(0, |bits, word| bits << 1 | u8::from(word.is_some()))
}

fn gist(index: &Index, token: &TextToken) -> Option<SynsetId> {
    let commonest = token.words().rev().max_by_key(|&word| index.word_count(word))?;
    index.senses_of(commonest).next().map(|sense| index.synset_of(sense))
}
