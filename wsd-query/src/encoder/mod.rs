//! The encoder.

pub mod pieces;
