//! The encoder.

pub mod input;
pub mod pieces;
