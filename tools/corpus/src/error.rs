//! What can be wrong with a corpus, and where.

use std::path::PathBuf;

/// A fault in the input, or a failure to read it.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct Error {
    /// Counted from 1.
    pub line: u64,
    /// The fault and its remedy.
    pub message: String,
    /// Whether it spoils one sentence only, so that the reader can go on with the next.
    pub is_skippable: bool,
}

impl Error {
    pub(crate) fn skippable(self, is_skippable: bool) -> Self {
        Self { is_skippable, ..self }
    }
}

/// An error in one file of several.
#[derive(Debug, thiserror::Error)]
#[error("{}: {reason}", path.display())]
pub struct FileError {
    /// The file, folder or archive member.
    pub path: PathBuf,
    /// What went wrong there.
    pub reason: Box<dyn std::error::Error + Send + Sync>,
}

/// The results of `next`, up to the first `None` or error that is not skippable.
pub(crate) fn until_error<T>(
    mut next: impl FnMut() -> Result<Option<T>, Error>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut failed = false;
    std::iter::from_fn(move || {
        let item = if failed { None } else { next().transpose() };
        failed = !matches!(item, Some(Ok(_) | Err(Error { is_skippable: true, .. })));
        item
    })
}
