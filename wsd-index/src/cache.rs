//! The folder that holds the default index.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use xxhash_rust::xxh3::xxh3_64;

use crate::Error;
use crate::destination::Destination;
use crate::obtain::variable;

pub(crate) struct Cache {
    folder: PathBuf,
    /// Names the index, so that one from another compiler or other models is never opened.
    fingerprint: u64,
}

/// What to do about an index that is already there.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Existing {
    Keep,
    Replace,
}

impl Cache {
    pub fn from_environment() -> Result<Self, Error> {
        let folder = match variable("WSD_CACHE") {
            Some(folder) => folder,
            None => etcetera::choose_base_strategy().map_err(|_| Error::NoCache)?.cache_dir().join("wsd"),
        };
        Ok(Self { folder, fingerprint: output_fingerprint() })
    }

    pub fn index(&self) -> PathBuf {
        self.folder.join(index_name(self.fingerprint))
    }

    /// Stores what `compile` gives and removes older indexes. One process at a time does so.
    pub fn fill(
        &self,
        existing: Existing,
        progress: &dyn Fn(&str),
        compile: impl FnOnce() -> Result<Vec<u8>, Error>,
    ) -> Result<PathBuf, Error> {
        let index = self.index();
        let done = || existing == Existing::Keep && index.is_file();
        if done() {
            return Ok(index);
        }
        let _lock = self.lock(progress).map_err(|cause| Error::Cache { path: self.folder.clone(), cause })?;
        if !done() {
            Destination::new(&index)?.write(&compile()?)?;
            self.remove_older();
        }
        Ok(index)
    }

    /// The system releases the lock when its process ends, however it ends.
    fn lock(&self, progress: &dyn Fn(&str)) -> std::io::Result<File> {
        fs::create_dir_all(&self.folder)?;
        let file =
            File::options().create(true).append(true).read(true).open(self.folder.join("default.lock"))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                progress("Waiting for another process to compile the index");
                file.lock()?;
            }
            result => result?,
        }
        Ok(file)
    }

    /// An index that cannot be removed now, being in use on Windows, goes with the next build.
    fn remove_older(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().to_str().and_then(fingerprint_in).is_some_and(|old| old != self.fingerprint)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// Changes whenever the compiler's output or a model does.
fn output_fingerprint() -> u64 {
    xxh3_64(&[env!("WSD_SOURCE_HASH").as_bytes(), wsd_data::MODELS_HASH.as_bytes()].concat())
}

fn index_name(fingerprint: u64) -> String {
    format!("default-{fingerprint:016x}.wsd")
}

fn fingerprint_in(name: &str) -> Option<u64> {
    let digits = name.strip_prefix("default-")?.strip_suffix(".wsd")?;
    u64::from_str_radix(digits, 16).ok().filter(|&fingerprint| index_name(fingerprint) == name)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn two_first_uses_at_once_compile_once() {
        let folder = tempfile::tempdir().unwrap();
        let cache = &Cache { folder: folder.path().join("new"), fingerprint: 1 };
        std::thread::scope(|scope| {
            let compile = || {
                let (waiting, is_waiting) = mpsc::channel();
                scope.spawn(move || {
                    let index =
                        cache.fill(Existing::Keep, &|_| waiting.send(()).unwrap(), || panic!("twice"));
                    assert_eq!(fs::read(index.unwrap()).unwrap(), b"first");
                });
                is_waiting.recv().unwrap();
                Ok(b"first".into())
            };
            cache.fill(Existing::Keep, &|_| (), compile).unwrap();
        });
    }

    #[test]
    fn only_a_finished_index_replaces_the_old_one_and_other_files_stay() {
        let folder = tempfile::tempdir().unwrap();
        let cache = |fingerprint| Cache { folder: folder.path().to_owned(), fingerprint };
        let users_own = folder.path().join("default-2.wsd");
        fs::write(&users_own, "mine").unwrap();
        let old = cache(1).fill(Existing::Keep, &|_| (), || Ok(b"old".into())).unwrap();
        cache(3).fill(Existing::Keep, &|_| (), || Err(Error::NoCache)).unwrap_err();
        assert!(old.exists());
        cache(3).fill(Existing::Keep, &|_| (), || Ok(b"new".into())).unwrap();
        assert!(!old.exists() && users_own.exists());
        let new = cache(3).fill(Existing::Replace, &|_| (), || Ok(b"newer".into())).unwrap();
        assert_eq!(fs::read(new).unwrap(), b"newer");
    }
}
