//! What can go wrong.

use std::path::PathBuf;

/// Why an index could not be opened, or a request could not be served.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The index file could not be read.
    #[error("{}: cannot open the index: {cause}; `wsd-index build -o FILE` makes one", path.display())]
    Open {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
    /// The file is not an index that this release can use.
    #[error("{}: {fault}", path.display())]
    Index {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        fault: Fault,
    },
    /// An option that is out of range, or does not go with the others or with the index.
    #[error("{problem}")]
    Option {
        /// Its field in [`Options`](crate::Options).
        name: &'static str,
        /// A sentence that says what is wrong, and names the option.
        problem: String,
    },
    /// An [`Example`](crate::Example) that cannot be used.
    #[error("line {line}: {problem}")]
    Example {
        /// Where it stood in its file.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
    /// A request that this index cannot serve, or that is past a limit.
    #[error("{0}")]
    Usage(String),
    /// The work was stopped by a [`Cancel`](crate::Cancel).
    #[error("the work was cancelled")]
    Cancelled,
}

/// What is wrong with an index file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The file does not start as an index does.
    #[error("not a wsd index (no index header at byte 0); `wsd-index build -o FILE` makes one")]
    Foreign,
    /// A later release wrote the file.
    #[error(
        "the header gives index format {0}, which is newer than this program; upgrade it, or run `wsd-index build`"
    )]
    Newer(u32),
    /// The file was written with another byte order, alignment or pointer width.
    #[error("the header gives another memory layout than this program's; rebuild with `wsd-index build`")]
    Layout,
    /// The file is not as long as its header says.
    #[error("the index ends at byte {found} of {expected}; copy it again, or rebuild with `wsd-index build`")]
    Length {
        /// The file's length.
        found: u64,
        /// The length it should have.
        expected: u64,
    },
    /// The named part fails its checks.
    #[error("the index is damaged in its {0}; copy it again, or rebuild with `wsd-index build`")]
    Damaged(String),
    /// A model in the file was trained on other features than this release computes.
    #[error("the {0} model was trained for another release; rebuild with `wsd-index build`")]
    Model(&'static str),
    /// The index was built without something that the request needs.
    #[error("the index was built without {needed}; `{command}`, without --small, adds it")]
    Lacks {
        /// What is missing.
        needed: &'static str,
        /// The command that builds an index with it.
        command: &'static str,
    },
}
