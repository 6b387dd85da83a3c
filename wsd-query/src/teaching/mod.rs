//! A user's examples: reading them, learning from them, and testing on them.

mod answer;
mod example;
mod learn;
mod trial;

pub use example::{Example, MAX_EXAMPLE_BYTES};
pub use learn::examples_section;
pub use trial::Trial;
