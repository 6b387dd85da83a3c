//! What goes into the network for a token, and what comes out.

use super::pieces::Pieces;
use crate::format::{EXTRA_OUTPUTS, WIDTH};

pub const TAGS: usize = EXTRA_OUTPUTS - 2;

/// What the network is told of a token.
#[derive(Debug, Clone, Copy)]
pub struct Input<'a> {
    /// Its word pieces.
    pub pieces: Pieces,
    /// Its place in [`Network::looks`](crate::raw::format::Network::looks).
    pub look: u8,
    /// Its place in [`Network::listings`](crate::raw::format::Network::listings).
    pub listing: u8,
    /// The vector of its commonest synset, or of no sense.
    pub gist: &'a [i8; WIDTH],
}

/// What the network makes of a token.
#[derive(Debug, Clone)]
pub struct Output {
    /// It points where the vector of the token's sense does.
    pub vector: [f32; WIDTH],
    /// The log odds of each tag.
    pub tags: [f32; TAGS],
    /// What it adds to the log odds of an entry that it opens.
    pub opens_entry: f32,
    /// Likewise for one that it closes.
    pub closes_entry: f32,
}

impl Default for Output {
    fn default() -> Self {
        Self { vector: [0.0; WIDTH], tags: [0.0; TAGS], opens_entry: 0.0, closes_entry: 0.0 }
    }
}
