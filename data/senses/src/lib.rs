//! The encoder's vector for each synset of WordNet 3.0. It is a crate of its own because crates.io takes at most 10 MB.

/// The stored model. `NOTICE.md` credits what it was trained on.
pub static MODEL: &[u8] = include_bytes!("../model.bin");
