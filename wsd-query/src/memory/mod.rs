//! Keeping the processor from waiting for memory or for the allocator.

mod prefetch;
mod scratch;

pub use prefetch::prefetch;
pub use scratch::{make_room, refill, replace};
