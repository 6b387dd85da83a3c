//! What must hold for any input. Each module has `samples`, which are valid inputs, and `check`, which
//! panics on a fault. The tests mutate the samples with a fixed seed, and `tools/dev/fuzz` with libFuzzer.

pub mod corpus;
pub mod index;
mod queries;
pub mod source;
pub mod text;

/// The folder of invented wordnets.
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../wsd-index/tests");

/// A fuzz target's name, its samples and its check.
pub type Reading = (&'static str, fn() -> Vec<Vec<u8>>, fn(&[u8]));

/// Every target.
pub const TARGETS: [Reading; 4] = [
    ("corpus", corpus::samples, corpus::check),
    ("index", index::samples, index::check),
    ("source", source::samples, source::check),
    ("text", text::samples, text::check),
];
