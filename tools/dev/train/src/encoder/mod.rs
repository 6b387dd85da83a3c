//! The Rust ends of the encoder's training. The middle is PyTorch, in `tools/dev/train/encoder`.

mod export;
mod forms;
mod pack;

pub use export::{Sources, export};
pub use pack::pack;
