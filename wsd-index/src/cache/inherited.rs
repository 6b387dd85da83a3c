//! Rescues a user's own default index from version 0.1.0.
//!
//! That version calls either kind of index `default-FINGERPRINT.wsd`, and deletes every such file but its own.
//! It may still be installed, so an own index gets a second name and keeps its first. Its standard index is left
//! alone, since nothing tells whether that is in use.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use wsd_query::raw::format::MAGIC;

use super::Cache;
use super::usage::modified;
use crate::destination::Destination;
use crate::source::sha256;

const PREFIX: &str = "default-";

/// Where that version puts the manifest.
pub(super) const MANIFEST_START: usize = 2624;
/// Enough for the lines of a standard index's manifest that precede its licences.
const MANIFEST_HEAD_BYTES: usize = 2048;

/// For each published copy of WordNet 3.0, the hash of the lines in which a manifest lists its files:
/// `wsd-index info | grep ^sha256 | sha256sum`. Any file that a user adds or edits changes it.
const STANDARD_SOURCES: [&str; 3] = [
    "ad4732a2b001af17829064f951a6da89fd2d905ea9fe30a93cbb3a428e086202", // Princeton's
    "3d9bbe373cfe009aa5a5c7d6a1b4339e4937e4e6a9956d8ae8ecb254f5cb4f8f", // NLTK's
    "5f13a7e0e697fad3ea8537c25242bd44855d559bd4a4691732c0a0bd45da34cf", // Debian's
];

impl Cache {
    /// The user's latest index, if that version built it and it is not yet `own.wsd`.
    pub(super) fn to_adopt(&self) -> Option<PathBuf> {
        let own = self.own();
        self.inherited_own()
            .pop()
            .filter(|index| modified(index) > modified(&own) && head(index) != head(&own))
    }

    /// Makes that index `own.wsd`, and returns this path if there was one. Needs the lock.
    pub(super) fn adopt(&self) -> io::Result<Option<PathBuf>> {
        let Some(latest) = self.to_adopt() else { return Ok(None) };
        for earlier in
            self.inherited_own().iter().filter(|&index| *index != latest).chain(&self.existing_own())
        {
            self.set_aside(earlier)?;
        }
        // Not every file system has links.
        if fs::hard_link(&latest, self.own()).is_err() {
            let bytes = fs::read(&latest)?;
            Destination::new(&self.own()).and_then(|own| own.write(&bytes)).map_err(io::Error::other)?;
        }
        Ok(Some(self.own()))
    }

    /// Leaves no own index under an old name, from which it would come back after a reset. Needs the lock.
    pub(super) fn take_over_inherited(&self) -> io::Result<()> {
        self.adopt()?;
        for index in self.inherited_own() {
            if head(&index) == head(&self.own()) {
                fs::remove_file(&index)?;
            } else {
                self.set_aside(&index)?;
            }
        }
        Ok(())
    }

    /// Oldest first.
    fn inherited_own(&self) -> Vec<PathBuf> {
        let is_own = |index: &PathBuf| head(index).is_some_and(|head| !is_standard(&head));
        let mut indexes = Vec::from_iter(self.indexes(PREFIX).filter(is_own));
        indexes.sort_by_cached_key(|index| modified(index));
        indexes
    }
}

/// The start of an index, with the hash of every section. `None` for any other file.
fn head(index: &Path) -> Option<Vec<u8>> {
    let length = MANIFEST_START + MANIFEST_HEAD_BYTES;
    let mut head = Vec::with_capacity(length);
    File::open(index).ok()?.take(length as u64).read_to_end(&mut head).ok()?;
    head.starts_with(MAGIC).then_some(head)
}

/// An index that is not known to be the standard one is the user's.
fn is_standard(head: &[u8]) -> bool {
    let manifest = String::from_utf8_lossy(head.get(MANIFEST_START..).unwrap_or_default());
    let Some((facts, _licences)) = manifest.split_once("\n\n") else { return false };
    let sources = facts.lines().filter(|line| line.starts_with("sha256 ")).flat_map(|line| [line, "\n"]);
    let is_whole = !facts.lines().any(|line| matches!(line, "walks: none" | "models: none"));
    is_whole && STANDARD_SOURCES.contains(&sha256(String::from_iter(sources)).as_str())
}
