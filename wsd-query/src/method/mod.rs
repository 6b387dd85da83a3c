//! The methods. Each gives a score to every candidate of every wanted word in a window.
//!
//! A method is a folder with a `REGISTRATION`, a name in `name.rs` and a line in `registry.rs`.

mod chains;
mod choices;
mod context;
mod contract;
mod first_sense;
mod graph;
pub mod hybrid;
mod name;
mod network;
mod neural;
mod odds;
mod option_table;
mod options;
mod paths;
mod ranked;
mod registry;
mod scorer;
mod settings;
mod similarity;
pub mod walk;

pub use self::choices::{Choices, merit};
pub use self::context::{ByReach, REACHES};
pub use self::contract::{Cost, Hearing};
pub use self::name::Method;
pub use self::neural::{Encoded, direction, read};
pub use self::odds::{first_best, softmax};
pub use self::option_table::OptionKind;
pub use self::options::{OptionInfo, Options, Weights};
pub use self::ranked::RankedGraph;
pub use self::scorer::Scorer;
