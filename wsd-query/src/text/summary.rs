//! What the encoder is told of a token besides its pieces.

use super::sentence::TextToken;
use crate::index::Index;
use crate::lexicon::SynsetId;

/// Two bits for each part of speech: whether the token is a headword in it, and whether an inflection.
pub fn listing(token: &TextToken) -> u8 {
    token.lemmas.iter().fold(0, |bits, lemmas| {
        bits << 2 | u8::from(lemmas.own.is_some()) << 1 | u8::from(lemmas.base.is_some())
    })
}

/// The first synset of the token's commonest lemma. It tells of a rare word what its pieces cannot.
pub fn gist(index: &Index, token: &TextToken) -> Option<SynsetId> {
    let words = token.lemmas.iter().flat_map(|lemmas| lemmas.own.into_iter().chain(lemmas.base));
    let commonest = words.rev().max_by_key(|&word| index.word_count(word))?;
    index.senses_of(commonest).next().map(|sense| index.synset_of(sense))
}
