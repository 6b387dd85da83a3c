//! How alike two senses are. `docs/similarity.md` defines the measures.

mod comparer;
pub mod lesk;
mod measure;
mod measures;
mod taxonomy;
mod walk;

pub use comparer::{BestPair, Comparer};
pub use measure::Measure;
pub use measures::Measures;
