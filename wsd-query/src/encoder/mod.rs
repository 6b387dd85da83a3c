//! A small transformer that gives each token a vector, which points where the vector of its sense does.
//!
//! A token starts as the sum of its [`Input`]'s embeddings. Each layer then adds to that
//!
//! ```text
//! mix(attention(project(norm(x))))          over 16 tokens on each side, with a learnt score by distance
//! narrow(relu(widen(convolve(norm(x)))))    over one token on each side
//! ```
//!
//! and the result is `output(norm(x))`. There are no positions, so a token's result depends only on the
//! [`reach`](reader::reach) of tokens around it, bit for bit, wherever a text was cut. Time is linear in the tokens.

mod attention;
mod linear;
pub mod pieces;
mod reader;
mod steps;
#[cfg(test)]
mod tests;
mod tile;
mod token;

pub use reader::{Reader, Text, Trace, dot};
pub use token::{Input, Output};
