//! Opening an index.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use memmap2::{Mmap, MmapMut, MmapOptions};

use crate::index::Index;
use crate::{Error, Fault, format};

/// How the index gets into memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Load {
    /// Map the file. Pages are read as queries touch them, and processes share them.
    #[default]
    Map,
    /// Map the file and touch every page now, so that no query waits for the disk.
    Prefault,
    /// Copy the file into private memory. The file may then be overwritten or cut short.
    Read,
}

self_cell::self_cell! {
    struct Mapped {
        owner: Mmap,
        #[covariant]
        dependent: Index,
    }
}

type Lessons<'a> = Option<&'a format::ArchivedExamples>;

self_cell::self_cell! {
    struct Taught {
        owner: Mmap,
        #[covariant]
        dependent: Lessons,
    }
}

struct Shared {
    path: PathBuf,
    mapped: Mapped,
}

/// An open index: immutable, `Send + Sync`, and cheap to clone.
#[derive(Clone)]
pub struct Engine {
    shared: Arc<Shared>,
    /// What [`Engine::with_examples`] made. It takes the place of the examples in the index, and includes them.
    taught: Option<Arc<Taught>>,
}

impl Engine {
    /// Maps an index file and checks its frame, in time that does not grow with its size.
    ///
    /// The file must not be changed in place while it is open. `wsd-index build` never does that: it
    /// replaces the file, and an open engine keeps the old one.
    ///
    /// # Errors
    ///
    /// If the file is missing, truncated, not an index, or from a later release.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_with(path, Load::Map)
    }

    /// Like [`Engine::open`], with a choice of how the file is loaded.
    pub fn open_with(path: impl AsRef<Path>, load: Load) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::new(path, load_file(path, load))
    }

    /// Opens a copy of an index that is already in memory.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::new(Path::new("(index in memory)"), copy_to_memory(bytes, bytes.len()))
    }

    fn new(path: &Path, memory: io::Result<Mmap>) -> Result<Self, Error> {
        let path = path.to_owned();
        match memory.map(|memory| Mapped::try_new(memory, |bytes| Index::open(bytes))) {
            Ok(Ok(mapped)) => Ok(Self { shared: Arc::new(Shared { path, mapped }), taught: None }),
            Ok(Err(fault)) => Err(Error::Index { path, fault }),
            Err(cause) => Err(Error::Open { path, cause }),
        }
    }

    /// Checks every byte of the index against its hashes.
    pub fn verify(&self) -> Result<(), Error> {
        self.index().container.verify().map_err(|fault| self.error(fault))
    }

    /// The file that was opened.
    pub fn path(&self) -> &Path {
        &self.shared.path
    }

    /// What the index was built from: `name: value` lines, a blank line, then the licence notices.
    pub fn manifest(&self) -> &str {
        let entry = self.index().container.entry(format::MANIFEST);
        entry.ok().and_then(|entry| std::str::from_utf8(entry.bytes).ok()).unwrap_or_default()
    }

    /// The name and size in bytes of each section.
    pub fn sections(&self) -> impl Iterator<Item = (&str, usize)> {
        self.index().container.entries().map(|entry| (entry.name, entry.bytes.len()))
    }

    /// Its sections, for the [raw](crate::raw) interface.
    #[inline]
    pub fn index(&self) -> &Index<'_> {
        self.shared.mapped.borrow_dependent()
    }

    /// Whether it was given examples, besides any that its index stores.
    pub fn has_examples(&self) -> bool {
        self.taught.is_some()
    }

    pub(crate) fn examples(&self) -> Option<&format::ArchivedExamples> {
        self.taught.as_ref().map_or(self.index().examples, |taught| *taught.borrow_dependent())
    }

    /// This engine with these examples in place of its own.
    pub(crate) fn taught(&self, examples: &format::Examples) -> Result<Self, Error> {
        let mut writer = format::Writer::default();
        writer.add(examples);
        let memory = copy_to_memory(writer.bytes(), writer.bytes().len())
            .map_err(|cause| Error::Usage(format!("cannot hold the examples: {cause}")))?;
        let taught =
            Taught::try_new(memory, |bytes| format::Container::open(bytes)?.optional::<format::Examples>());
        let taught = taught.map_err(|fault| self.error(fault))?;
        Ok(Self { shared: self.shared.clone(), taught: Some(Arc::new(taught)) })
    }

    pub(crate) fn error(&self, fault: Fault) -> Error {
        Error::Index { path: self.shared.path.clone(), fault }
    }
}

impl std::fmt::Debug for Engine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Engine").field(&self.shared.path).finish()
    }
}

#[allow(unsafe_code)]
fn load_file(path: &Path, load: Load) -> io::Result<Mmap> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut options = MmapOptions::new();
    match load {
        Load::Read => return copy_to_memory(file, metadata.len() as usize),
        Load::Prefault => options.populate(),
        Load::Map => &mut options,
    };
    // SAFETY: the compiler replaces index files and never writes into one, and `Engine::open` asks
    // the same of the caller.
    let map = unsafe { options.map(&file) }?;
    // Only advice: queries jump all over the file, and large pages spare them page faults.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// An anonymous map, because it is aligned as a mapped file is.
fn copy_to_memory(mut source: impl Read, length: usize) -> io::Result<Mmap> {
    let mut memory = MmapMut::map_anon(length)?;
    source.read_exact(&mut memory)?;
    memory.make_read_only()
}
