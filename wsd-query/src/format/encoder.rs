//! The section that `neural` reads: a small transformer with integer weights, and a vector for each synset.

use rkyv::{Archive, Serialize};

use super::{Section, Spellings};

/// How many numbers describe a token, and a synset.
pub const WIDTH: usize = 128;
/// How many heads attention has.
pub const HEADS: usize = 4;
/// How many hidden units a feed-forward block has.
pub const HIDDEN: usize = 256;
/// How many tokens on each side attention sees.
pub const ATTENTION_REACH: usize = 16;
/// How many tokens it sees in all.
pub const ATTENTION_SPAN: usize = 2 * ATTENTION_REACH + 1;
/// How many numbers the network gives a token besides its vector: one for each tag, and two for entries.
pub const EXTRA_OUTPUTS: usize = 32;

/// One output of a linear map: `scale * (weights · input) + bias`.
#[derive(Archive, Serialize, Debug, Clone)]
pub struct Unit<const INPUTS: usize> {
    /// One for each input.
    pub weights: [i8; INPUTS],
    /// Their sum, which is needed because inputs are counted from their least.
    pub sum: i32,
    /// What a weight of 1 is worth.
    pub scale: f32,
    /// What it gives for inputs of zero.
    pub bias: f32,
}

/// A vector that is added to a token's state: `scale * cells`.
#[derive(Archive, Serialize, Debug, Clone)]
pub struct Embedding {
    /// Its direction.
    pub cells: [i8; WIDTH],
    /// What a cell of 1 is worth.
    pub scale: f32,
}

/// Attention, then a feed-forward block. Each reads the normalised states and adds to them.
#[derive(Archive, Serialize, Debug, Clone)]
pub struct Layer {
    /// Gives the queries, then the keys, then the values.
    pub project: Vec<Unit<WIDTH>>,
    /// Per head: what a key scores by its place alone, from the furthest before to the furthest after.
    pub by_distance: [[f32; ATTENTION_SPAN]; HEADS],
    /// Combines what the heads found.
    pub mix: Vec<Unit<WIDTH>>,
    /// Per feature: the weights of the token before, the token itself and the token after.
    pub taps: Vec<[f32; 3]>,
    /// Gives the hidden units, which are then rectified.
    pub widen: Vec<Unit<WIDTH>>,
    /// Brings them back.
    pub narrow: Vec<Unit<HIDDEN>>,
}

/// All that does not depend on the wordnet.
#[derive(Archive, Serialize)]
pub struct Network {
    /// The word pieces.
    pub vocabulary: Spellings,
    /// Per piece.
    pub pieces: Vec<Embedding>,
    /// Per shape of token: inside a sentence, then opening one.
    pub looks: Vec<Embedding>,
    /// Per set of the ways in which a wordnet can list a token.
    pub listings: Vec<Embedding>,
    /// From the vector of a token's commonest synset to its state.
    pub gist: Vec<Unit<WIDTH>>,
    /// In order.
    pub layers: Vec<Layer>,
    /// Gives a token's vector, then the [`EXTRA_OUTPUTS`].
    pub output: Vec<Unit<WIDTH>>,
    /// What stands for no sense, scaled by [`UNIT`](super::UNIT).
    pub no_sense: [i8; WIDTH],
    /// What the fit of an entry's senses is worth in the log odds that it is meant.
    pub join_by_senses: f32,
}

/// The encoder, fitted to this index's synsets.
#[derive(Archive, Serialize)]
pub struct Encoder {
    /// Per synset: its direction, scaled by [`UNIT`](super::UNIT). They come first, to start on a cache line.
    pub synsets: Vec<[i8; WIDTH]>,
    /// The network.
    pub network: Network,
    /// The version of the inputs and layers that it was trained with.
    pub features: u32,
}

impl Encoder {
    /// The version of the inputs and layers. Raise it when they change.
    pub const FEATURES: u32 = 1;
}

impl ArchivedEncoder {
    /// The vector of the synset of that number, or else of no sense.
    #[inline(always)]
    pub fn vector(&self, synset: Option<u32>) -> &[i8; WIDTH] {
        synset.and_then(|synset| self.synsets.get(synset as usize)).unwrap_or(&self.network.no_sense)
    }
}

impl Section for Encoder {
    const NAME: &'static str = "encoder";
}
