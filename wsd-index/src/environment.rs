//! The user's environment variables.

use std::path::PathBuf;

/// A variable's value, unless it is unset or empty.
pub(crate) fn variable(name: &str) -> Option<PathBuf> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
