//! The trained encoder that wsd-index copies into an index. It is a crate of its own because crates.io takes at most 10 MB.

/// The stored model. `NOTICE.md` credits what it was trained on.
pub static MODEL: &[u8] = include_bytes!("../model.bin");
