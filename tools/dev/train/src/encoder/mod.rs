//! The Rust ends of the encoder's training. The middle is PyTorch, in `tools/dev/train/encoder`.

mod export;
mod forms;

pub use export::{Sources, export};
