//! The folder of the default index, which is the user's own if there is one, else the standard one.
//!
//! | file | is | goes |
//! |---|---|---|
//! | `own.wsd` | what the user built without naming an output | when the user replaces or resets it |
//! | `own-N.wsd` | an own index that was set aside | never |
//! | `standard-FINGERPRINT.wsd` | WordNet 3.0, compiled on first use, one for each version | when [long unused](usage) |
//! | `default-FINGERPRINT.wsd` | either kind, [left by version 0.1.0](inherited) | when the user replaces or resets it |

mod inherited;
#[cfg(test)]
mod tests;
mod usage;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use xxhash_rust::const_xxh3;

use crate::Error;
use crate::destination::Destination;
use crate::environment::variable;

/// Changes with anything that decides the bytes of the standard index, so there is no version to raise by hand.
/// Whatever else goes into that index, such as the models of another crate, belongs in this list.
const FINGERPRINT: u64 = fingerprint(&[env!("WSD_CODE_HASH"), wsd_data::MODELS_HASH, wsd_data::NOTICE]);

const STANDARD_PREFIX: &str = "standard-";

pub(crate) struct Cache {
    folder: PathBuf,
    fingerprint: u64,
}

impl Cache {
    pub fn from_environment() -> Result<Self, Error> {
        let folder = match variable("WSD_CACHE") {
            Some(folder) => folder,
            None => etcetera::choose_base_strategy().map_err(|_| Error::NoCache)?.cache_dir().join("wsd"),
        };
        Ok(Self { folder, fingerprint: FINGERPRINT })
    }

    /// Where the default index is or would be. Changes nothing.
    pub fn locate(&self) -> PathBuf {
        self.to_adopt().or_else(|| self.existing_own()).unwrap_or_else(|| self.standard())
    }

    /// The default index. If there is none, one process at a time gets the standard one from `compile`.
    pub fn get(
        &self,
        progress: &dyn Fn(&str),
        compile: impl FnOnce() -> Result<Vec<u8>, Error>,
    ) -> Result<PathBuf, Error> {
        if self.to_adopt().is_some() {
            // In a folder that cannot be written, the index is used where it lies.
            if let Ok(Some(own)) = self.lock(progress).and_then(|_lock| self.adopt()) {
                let own = own.display();
                progress(&format!("Kept your own default index as {own}; `wsd-index reset` sets it aside"));
            }
        }
        let index = self.locate();
        if index != self.standard() {
            return Ok(index);
        }
        if index.is_file() {
            if usage::record(&index) {
                self.remove_long_unused();
            }
            return Ok(index);
        }
        let _lock = self.lock(progress).map_err(self.failure())?;
        // The process that had the lock may have built either kind.
        let index = self.locate();
        if index == self.standard() && !index.is_file() {
            self.write(&index, &compile()?)?;
        }
        Ok(index)
    }

    /// Makes what `compile` gives the user's own default index.
    pub fn replace_own(
        &self,
        progress: &dyn Fn(&str),
        compile: impl FnOnce() -> Result<Vec<u8>, Error>,
    ) -> Result<PathBuf, Error> {
        let _lock = self.lock(progress).map_err(self.failure())?;
        let bytes = compile()?;
        self.take_over_inherited().map_err(self.failure())?;
        self.write(&self.own(), &bytes)?;
        Ok(self.own())
    }

    /// Makes what `compile` gives the standard index, and that the default one.
    pub fn replace_standard(
        &self,
        progress: &dyn Fn(&str),
        compile: impl FnOnce() -> Result<Vec<u8>, Error>,
    ) -> Result<PathBuf, Error> {
        let _lock = self.lock(progress).map_err(self.failure())?;
        self.write(&self.standard(), &compile()?)?;
        self.give_up_own(progress).map_err(self.failure())?;
        Ok(self.standard())
    }

    /// Makes the standard index the default one.
    pub fn reset(&self, progress: &dyn Fn(&str)) -> Result<(), Error> {
        if self.locate() == self.standard() {
            return Ok(());
        }
        self.lock(progress).and_then(|_lock| self.give_up_own(progress)).map_err(self.failure())
    }

    fn standard(&self) -> PathBuf {
        self.folder.join(index_name(STANDARD_PREFIX, self.fingerprint))
    }

    fn own(&self) -> PathBuf {
        self.folder.join("own.wsd")
    }

    /// A broken link counts, so that it is reported and not passed over.
    fn existing_own(&self) -> Option<PathBuf> {
        Some(self.own()).filter(|own| own.symlink_metadata().is_ok())
    }

    fn write(&self, index: &Path, bytes: &[u8]) -> Result<(), Error> {
        Destination::new(index)?.write(bytes)?;
        self.remove_long_unused();
        Ok(())
    }

    fn give_up_own(&self, progress: &dyn Fn(&str)) -> io::Result<()> {
        self.take_over_inherited()?;
        if let Some(own) = self.existing_own() {
            progress(&format!("Set your own default index aside as {}", self.set_aside(&own)?.display()));
        }
        Ok(())
    }

    fn set_aside(&self, index: &Path) -> io::Result<PathBuf> {
        let mut names = (1_u64..).map(|number| self.folder.join(format!("own-{number}.wsd")));
        let free = names.find(|name| name.symlink_metadata().is_err()).expect("the numbers do not run out");
        fs::rename(index, &free)?;
        Ok(free)
    }

    fn remove_long_unused(&self) {
        for index in self.indexes(STANDARD_PREFIX).filter(|index| *index != self.standard()) {
            usage::remove_if_long_unused(&index);
        }
    }

    /// The files whose names are exactly `prefix`, a fingerprint and `.wsd`.
    fn indexes(&self, prefix: &str) -> impl Iterator<Item = PathBuf> {
        let is_index = move |name: &str| {
            let digits = name.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(".wsd"));
            let fingerprint = digits.and_then(|digits| u64::from_str_radix(digits, 16).ok());
            fingerprint.is_some_and(|fingerprint| index_name(prefix, fingerprint) == name)
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries
            .filter(move |entry| entry.file_name().to_str().is_some_and(is_index))
            .map(|entry| entry.path())
    }

    /// Every version takes this lock. The system releases it when its process ends, however it ends.
    fn lock(&self, progress: &dyn Fn(&str)) -> io::Result<File> {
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

    fn failure(&self) -> impl Fn(io::Error) -> Error {
        |cause| Error::Cache { path: self.folder.clone(), cause }
    }
}

fn index_name(prefix: &str, fingerprint: u64) -> String {
    format!("{prefix}{fingerprint:016x}.wsd")
}

const fn fingerprint(parts: &[&str]) -> u64 {
    match parts {
        [] => 0,
        [first, rest @ ..] => const_xxh3::xxh3_64_with_seed(first.as_bytes(), fingerprint(rest)),
    }
}
