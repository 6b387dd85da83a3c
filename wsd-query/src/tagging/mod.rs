//! What a caller of the tagger holds: options, a worker, and the words that it gives.

mod code_points;
mod options;
mod word;
mod worker;

pub use code_points::CodePoints;
pub use options::{Method, Options, Ranker, Weights};
pub use word::{Word, Words};
pub use worker::Worker;
