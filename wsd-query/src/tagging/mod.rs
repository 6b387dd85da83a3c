//! What a caller of the tagger holds: a worker, and the words that it gives.

mod code_points;
mod sieve;
mod word;
mod worker;

pub use code_points::{CodePoints, Unit};
pub use word::{Word, Words};
pub use worker::Worker;
