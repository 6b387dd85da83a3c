//! Distinct tokens, each with what the engine would tell the encoder of it.

use rustc_hash::FxHashMap;
use serde::Serialize;
use wsd_query::raw::encoder::pieces;
use wsd_query::raw::text::{Summary, TextToken};

#[derive(Serialize)]
pub struct Form {
    key: String,
    pieces: Vec<u32>,
    shape: u8,
    listing: u8,
    gist: Option<u32>,
    /// The words that it can be a form of.
    words: Vec<u32>,
}

pub struct Forms {
    vocabulary: FxHashMap<Vec<u8>, u32>,
    numbers: FxHashMap<(u64, u8), usize>,
    pub all: Vec<Form>,
}

impl Forms {
    /// `vocabulary` has a piece on each line.
    pub fn new(vocabulary: &str) -> Self {
        let vocabulary = vocabulary.lines().map(|piece| piece.as_bytes().to_vec()).zip(0..).collect();
        Self { vocabulary, numbers: FxHashMap::default(), all: Vec::new() }
    }

    /// The token's place in [`Self::all`].
    pub fn number(&mut self, key: &str, token: &TextToken, summary: &Summary) -> usize {
        *self.numbers.entry((token.hash, token.shape as u8)).or_insert_with(|| {
            self.all.push(Form {
                key: key.to_owned(),
                pieces: pieces::split(key, |piece| self.vocabulary.get(piece).copied()).to_vec(),
                shape: token.shape as u8,
                listing: summary.listing,
                gist: summary.gist.map(|synset| synset.0),
                words: token.words().map(|word| word.0).collect(),
            });
            self.all.len() - 1
        })
    }
}
