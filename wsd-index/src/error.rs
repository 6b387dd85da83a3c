//! Everything that can go wrong in a build. Each message is one line with the place and the remedy.

use std::io;
use std::path::{Path, PathBuf};

/// Why a source could not be read, fetched or compiled, or an index written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or folder could not be read.
    #[error("cannot read {}: {cause}; check the path and that the file is whole", path.display())]
    Read {
        /// The file or folder.
        path: PathBuf,
        /// What the system or the decompressor said.
        cause: io::Error,
    },
    /// A file or folder could not be written.
    #[error("cannot write {}: {cause}; choose a writable place with free space", path.display())]
    Write {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// Windows does not let an index be replaced while a program has it open.
    #[error("cannot replace {}, which is in use or read-only; stop the programs that use it, or choose another path", .0.display())]
    InUse(PathBuf),
    /// A path does not hold a wordnet that can be compiled.
    #[error("{}: {problem}", path.display())]
    Source {
        /// The folder, archive or file.
        path: PathBuf,
        /// What is wrong and what to do.
        problem: String,
    },
    /// A line of a source breaks its format.
    #[error("{}:{line}: {problem}; mend the line or get a fresh copy", path.display())]
    Line {
        /// The file; inside an archive, the archive's path joined with the entry's.
        path: PathBuf,
        /// The line, from 1.
        line: usize,
        /// What is wrong.
        problem: String,
    },
    /// The lexicon or a model does not fit the index format.
    #[error("cannot compile the index: {0}")]
    Compile(String),
    /// Writing the index would destroy one of its sources.
    #[error("the output {} is part of the source; choose another path", .0.display())]
    OutputIsInput(PathBuf),
    /// Writing the index would destroy a file that is no index.
    #[error("{} exists and is not a wsd index; choose another path, or remove the file first", .0.display())]
    OutputIsNoIndex(PathBuf),
    /// There is no installed WordNet 3.0 and none could be fetched.
    #[error("WordNet 3.0 is not installed and {0}")]
    NoWordNet(String),
    /// A release from the catalogue could not be fetched.
    #[error("cannot download {url}: {problem}; get the file another way, and give its path as the source")]
    Download {
        /// Its address.
        url: String,
        /// What went wrong.
        problem: String,
    },
    /// The folder of the default index cannot be used.
    #[error("cannot keep the index in {}: {cause}; set WSD_CACHE to a writable folder", path.display())]
    Cache {
        /// The folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The system names no home folder.
    #[error("there is no home folder to keep the index in; set WSD_CACHE to a folder")]
    NoCache,
}

impl From<wsd_query::Fault> for Error {
    fn from(fault: wsd_query::Fault) -> Self {
        Self::Compile(fault.to_string())
    }
}

impl Error {
    pub(crate) fn in_source(path: &Path, problem: impl ToString) -> Self {
        Self::Source { path: path.to_owned(), problem: problem.to_string() }
    }

    pub(crate) fn in_table(path: &Path) -> impl Fn(wsd_corpus::Error) -> Self {
        move |fault| Self::in_source(path, fault)
    }

    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Read { path: path.to_owned(), cause }
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Write { path: path.to_owned(), cause }
    }
}
