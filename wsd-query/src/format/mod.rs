//! The index file, in both directions. Public for the compiler; not a stable interface.
//!
//! Nothing here trusts the file: a number that is out of range reads as zero or as an empty row.

mod classifier;
mod columns;
mod container;

mod sections;
mod spellings;

pub use classifier::{ArchivedClassifier, Classifier, LANES, Scores};
pub use columns::{ArchivedRows, ArchivedTexts, Column, Rows, Texts};
pub use container::{Container, FORMAT_VERSION, Section, Writer};
pub use sections::*;
pub use spellings::{ArchivedSpellings, Spellings};
