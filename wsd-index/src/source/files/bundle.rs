//! Loads a set of named files from a folder or an archive.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use super::{Packing, TextFile, UNPACKED_LIMIT, check_stated_size, decoded, too_large};
use crate::Error;

/// The files of one folder, on disk or in an archive, by lower-case name.
pub struct Bundle {
    pub folder: PathBuf,
    pub files: BTreeMap<&'static str, TextFile>,
}

impl Bundle {
    /// Loads those of `names` that lie in the same folder as the first of them. `None` if that is nowhere.
    pub fn load(path: &Path, names: &[&'static str]) -> Result<Option<Self>, Error> {
        let refuse = |problem| Error::in_source(path, problem);
        check_stated_size(path)?;
        let mut collector = Collector { names, bytes_left: UNPACKED_LIMIT, folders: BTreeMap::new() };
        collector.collect(path).map_err(|cause| match cause.kind() {
            io::ErrorKind::FileTooLarge | io::ErrorKind::Unsupported => refuse(cause.to_string()),
            _ => Error::reading(path)(cause),
        })?;
        let marker = names[0];
        let mut found = collector.folders.into_iter().filter(|(_, files)| files.contains_key(marker));
        match (found.next(), found.next()) {
            (Some((folder, files)), None) => Ok(Some(Self { folder, files })),
            (None, _) => Ok(None),
            (Some((first, _)), Some((second, _))) => Err(refuse(format!(
                "both {first:?} and {second:?} hold a wordnet; give a folder with only one"
            ))),
        }
    }

    pub fn require(&self, name: &str) -> Result<&TextFile, Error> {
        self.files.get(name).ok_or_else(|| {
            Error::in_source(&self.folder, format!("{name} is missing; get a complete copy of the database"))
        })
    }
}

struct Collector<'a> {
    names: &'a [&'static str],
    /// Of [`UNPACKED_LIMIT`].
    bytes_left: u64,
    folders: BTreeMap<PathBuf, BTreeMap<&'static str, TextFile>>,
}

impl Collector<'_> {
    fn collect(&mut self, path: &Path) -> io::Result<()> {
        if fs::metadata(path)?.is_dir() {
            self.read_folder(path)?;
            let nested = path.join("dict");
            let found = self.folders.values().any(|files| files.contains_key(self.names[0]));
            return if !found && nested.is_dir() { self.read_folder(&nested) } else { Ok(()) };
        }
        let open = || File::open(path).map(BufReader::new);
        match Packing::of(path) {
            _ if path.extension().is_some_and(|own| own.eq_ignore_ascii_case("zip")) => {
                self.read_zip(path, open()?)
            }
            Packing::Plain => Err(io::Error::new(
                io::ErrorKind::Unsupported,
                "not a source; give a folder of database files, a .zip, .tar.gz or .tar.xz of one, \
                 or a WN-LMF .xml, .xml.gz or .xml.xz",
            )),
            packing => self.read_tar(path, packing.unpack(open()?)),
        }
    }

    fn read_folder(&mut self, folder: &Path) -> io::Result<()> {
        let mut members = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if let Some(name) = self.wanted(&path).filter(|_| path.is_file()) {
                members.push((name, self.spend(path.metadata()?.len())?, path));
            }
        }
        members
            .into_iter()
            .try_for_each(|(name, size, path)| self.keep(name, &path, size, File::open(&path)?))
    }

    fn read_zip(&mut self, archive_path: &Path, file: BufReader<File>) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(file)?;
        let mut members = Vec::new();
        for number in 0..archive.len() {
            let entry = archive.by_index(number)?;
            let path = entry_path(archive_path, entry.name_raw());
            if let Some(name) = self.wanted(&path).filter(|_| entry.is_file()) {
                members.push((name, self.spend(entry.size())?, path, number));
            }
        }
        members.into_iter().try_for_each(|(name, size, path, number)| {
            self.keep(name, &path, size, archive.by_index(number)?)
        })
    }

    fn read_tar(&mut self, archive_path: &Path, stream: impl Read) -> io::Result<()> {
        // The outer limit also covers what the sizes of entries do not: long names and padding.
        let mut archive = tar::Archive::new(stream.take(UNPACKED_LIMIT));
        for entry in archive.entries()? {
            let entry = entry?;
            let path = entry_path(archive_path, &entry.path_bytes());
            let size = self.spend(entry.size())?;
            if let Some(name) = self.wanted(&path).filter(|_| entry.header().entry_type().is_file()) {
                self.keep(name, &path, size, entry)?;
            }
        }
        // The compressed stream's checksum comes after the last entry.
        let mut rest = archive.into_inner();
        io::copy(&mut rest, &mut io::sink())?;
        if rest.limit() == 0 { Err(too_large()) } else { Ok(()) }
    }

    fn wanted(&self, path: &Path) -> Option<&'static str> {
        let file_name = path.file_name()?;
        self.names.iter().copied().find(|name| file_name.eq_ignore_ascii_case(name))
    }

    /// Counts `size` towards the limit, and gives it back. Where sizes are known, all count before any is read.
    fn spend(&mut self, size: u64) -> io::Result<u64> {
        self.bytes_left = self.bytes_left.checked_sub(size).ok_or_else(too_large)?;
        Ok(size)
    }

    fn keep(&mut self, name: &'static str, path: &Path, size: u64, content: impl Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(size as usize + 1)?;
        // Asking for one byte more reaches the end, where a zip entry's checksum is tested.
        let mut content = content.take(size + 1);
        decoded(&mut content).read_to_end(&mut bytes)?;
        if content.limit() != 1 {
            return Err(io::Error::other(format!("{name} does not have its stated size")));
        }
        let folder = path.parent().unwrap_or(path).to_owned();
        self.folders.entry(folder).or_default().insert(name, TextFile { path: path.to_owned(), bytes });
        Ok(())
    }
}

/// A name for an archive's entry. It is shown in errors and never opened.
pub fn entry_path(archive: &Path, entry: &[u8]) -> PathBuf {
    let entry = String::from_utf8_lossy(entry).replace(char::is_control, "?");
    archive.join(entry.split(['/', '\\']).collect::<PathBuf>())
}
