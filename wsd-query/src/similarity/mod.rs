//! Measures of how alike two senses are.

pub mod lesk;
