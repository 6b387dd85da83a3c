//! The method options. `flags` makes them from the engine's table, and `variants` combines their values.

mod examples;
mod flags;
mod pos;
mod variants;

pub use examples::ExamplesArg;
pub use flags::{OptionArgs, TakesOptions};
pub use pos::PosParser;
