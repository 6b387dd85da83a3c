//! Replaces a file in one step, so that a reader sees the old index or the new one and never a part.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use wsd_query::raw::format::MAGIC;

use crate::Error;

const PARTIAL: &str = ".wsd-partial";

/// A place where a file may be written, with links resolved.
pub(crate) struct Destination {
    folder: PathBuf,
    name: OsString,
}

impl Destination {
    /// Fails at once, before any work is done, if `path` cannot become a file.
    pub fn new(path: &Path) -> Result<Self, Error> {
        Self::resolve(path).map_err(Error::writing(path))
    }

    fn resolve(path: &Path) -> io::Result<Self> {
        // Renaming would replace a link, a device or a pipe instead of writing to it.
        let exists = path.try_exists()?;
        let path = if exists { path.canonicalize()? } else { std::path::absolute(path)? };
        match (path.parent(), path.file_name()) {
            (Some(folder), Some(name)) if !exists || path.is_file() => {
                Ok(Self { folder: folder.canonicalize()?, name: name.to_owned() })
            }
            _ => Err(io::Error::other("it is not a regular file")),
        }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.join(&self.name)
    }

    /// Refuses to replace a file that has content and is no index: the path is probably a slip.
    pub fn check_replaceable(&self) -> Result<(), Error> {
        let mut start = Vec::new();
        match File::open(self.path()).and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => Err(Error::reading(&self.path())(cause)),
            _ if MAGIC.starts_with(&start) => Ok(()),
            _ => Err(Error::OutputIsNoIndex(self.path())),
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Error> {
        self.remove_abandoned();
        let path = self.path();
        let partial = self.write_partial(bytes).map_err(Error::writing(&path))?;
        partial.persist(&path).map_err(|failure| match failure.error.kind() {
            io::ErrorKind::PermissionDenied if cfg!(windows) => Error::InUse(path.clone()),
            _ => Error::writing(&path)(failure.error),
        })?;
        #[cfg(unix)]
        File::open(&self.folder).and_then(|folder| folder.sync_all()).map_err(Error::writing(&path))?;
        Ok(())
    }

    fn write_partial(&self, bytes: &[u8]) -> io::Result<NamedTempFile> {
        let partial = self.create_partial()?;
        partial.as_file().write_all(bytes)?;
        partial.as_file().sync_all()?;
        Ok(partial)
    }

    /// A temporary file, locked to show that its writer is alive.
    fn create_partial(&self) -> io::Result<NamedTempFile> {
        let mut builder = tempfile::Builder::new();
        // The default of 0600 would hide the index from other users. The umask still applies.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        loop {
            let partial = builder.prefix(".").suffix(PARTIAL).tempfile_in(&self.folder)?;
            partial.as_file().lock()?;
            // Another build may have taken it for abandoned just before it was locked.
            if partial.path().try_exists()? {
                return Ok(partial);
            }
        }
    }

    /// Removes what killed builds left behind. Failing to do so is no reason to stop this one.
    fn remove_abandoned(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().is_some_and(|name| name.starts_with('.') && name.ends_with(PARTIAL))
                && entry.path().is_file()
                && let Ok(file) = File::open(entry.path())
                && file.try_lock().is_ok()
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_killed_builds_file_is_removed_and_a_running_ones_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let destination = Destination::new(&folder.path().join("a.wsd")).unwrap();
        let running = destination.create_partial().unwrap();
        let killed = destination.create_partial().unwrap().into_temp_path().keep().unwrap();
        destination.write(b"new").unwrap();
        assert!(running.path().exists());
        assert!(!killed.exists());
        assert_eq!(fs::read(destination.path()).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn a_folder_or_a_path_in_a_missing_folder_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        assert!(Destination::new(folder.path()).is_err());
        assert!(Destination::new(&folder.path().join("missing/a.wsd")).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_readers_keep_the_old_file_and_the_mode_is_ordinary() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("a.wsd"), folder.path().join("link.wsd"));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        let reader = File::open(&file).unwrap();
        Destination::new(&link).unwrap().write(b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions(), reader.metadata().unwrap().permissions());
        assert_eq!(io::read_to_string(reader).unwrap(), "old");
    }
}
