//! Word sense disambiguation over a memory-mapped WordNet index.

mod named;
mod pos;

pub use named::UnknownName;
pub use pos::{Class, Pos};
