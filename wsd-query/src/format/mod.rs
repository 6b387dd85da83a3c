//! The index file, in both directions.
//!
//! Nothing here trusts the file: a number that is out of range reads as zero or as an empty row.

mod classifier;
mod columns;
mod container;
mod encoder;
mod evidence;
mod examples;
mod glosses;
mod pairs;
mod perfect_hash;
mod sections;
mod spellings;
mod taxonomy;

pub use classifier::{ArchivedClassifier, Classifier, LANES, Located, Scores};
pub use columns::{ArchivedRows, ArchivedTexts, Column, Rows, Texts, text_of};
pub use container::{Container, FORMAT_VERSION, MAGIC, Section, Writer};
pub use encoder::*;
pub use evidence::*;
pub use examples::*;
pub use glosses::{ArchivedGlosses, Glosses};
pub use pairs::PairFilter;
pub use perfect_hash::{ArchivedPerfectHash, PerfectHash};
pub use sections::*;
pub use spellings::{ArchivedSpellings, Spellings};
pub use taxonomy::{Ancestor, ArchivedTaxonomy, Taxonomy};
