//! From sentences to a method's answers, and from those to figures.

pub mod keys;
pub mod report;
pub mod test_set;
