//! What surrounds a word, as sums of its neighbours' rows at three reaches.
//!
//! The sums slide along the text, so a word costs the same however far the reach. They are integers, so
//! they do not depend on the way there. Other uses of the word itself are left out: they would only
//! repeat its prior.

mod dense;
mod slide;
mod sparse;

pub use self::dense::{DenseContext, cosines};
pub use self::slide::{ByReach, REACHES, Slide};
pub use self::sparse::{NEARNESS, SparseContext};
