//! When a standard index was last used, so that only those of versions no longer run are removed.
//!
//! Not every file system records reads, so a use also dates an empty file beside the index. Dating the index
//! itself would make a container copy all of it out of its image.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

pub(super) const DAY: Duration = Duration::from_hours(24);
const LONG_UNUSED: Duration = DAY.saturating_mul(30);

/// Notes a use of `index`, at most once a day, and tells whether it did.
pub(super) fn record(index: &Path) -> bool {
    let write_stamp = || File::create(stamp(index))?.set_modified(SystemTime::now());
    last_recorded(index).is_some_and(|time| is_older(time, DAY)) && write_stamp().is_ok()
}

/// An index that cannot be removed now is tried again later.
pub(super) fn remove_if_long_unused(index: &Path) {
    // A program that was given the index's path records nothing, but may leave this.
    let last_read = index.metadata().and_then(|file| file.accessed()).ok();
    if last_recorded(index).max(last_read).is_some_and(|time| is_older(time, LONG_UNUSED)) {
        let _ = fs::remove_file(index).and_then(|()| fs::remove_file(stamp(index)));
    }
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

fn last_recorded(index: &Path) -> Option<SystemTime> {
    modified(index).max(modified(&stamp(index)))
}

fn stamp(index: &Path) -> PathBuf {
    index.with_extension("used")
}

fn is_older(time: SystemTime, age: Duration) -> bool {
    time.elapsed().is_ok_and(|elapsed| elapsed > age)
}
