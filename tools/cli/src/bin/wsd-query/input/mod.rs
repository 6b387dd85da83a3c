//! What the commands read: `decoder` gives text, `lines` cuts it up, and `faults` deals with what is bad.

mod decoder;
pub mod faults;
pub mod lines;
pub mod packing;
mod progress;

pub use self::decoder::{BAD_BYTE, EncodingArg, Input, UNDECODABLE, opens_semcor};
