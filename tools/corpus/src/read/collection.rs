//! Many SemCor files at once: a folder tree or a `.tar.xz`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use crate::{FileError, Sentence, read_semcor};

/// One file of SemCor.
#[derive(Debug, Clone)]
pub struct SemcorFile {
    /// Such as `semcor/brown1/tagfiles/br-a01.xml`; for an archive, below the archive's own path.
    pub path: PathBuf,
    /// In order.
    pub sentences: Vec<Sentence>,
}

/// Loads a SemCor file, or all that a folder tree or `.tar.xz` holds, in the order of their paths.
///
/// In a folder or archive, SemCor files are those named `br-*` or `*.xml`.
pub fn load_semcor(path: &Path) -> Result<Vec<SemcorFile>, FileError> {
    let mut files = Vec::new();
    if path.is_dir() {
        load_folder(path, &mut files)?;
    } else if path.extension().is_some_and(|extension| extension == "xz") {
        load_archive(path, &mut files)?;
    } else {
        files.push(load_file(path.to_owned(), File::open(path).map_err(at(path))?)?);
    }
    if files.is_empty() {
        return Err(at(path)("no SemCor files here; they are named br-* or *.xml"));
    }
    files.sort_by(|first, second| first.path.cmp(&second.path));
    Ok(files)
}

fn at<E: Into<Box<dyn Error + Send + Sync>>>(path: &Path) -> impl Fn(E) -> FileError {
    move |reason| FileError { path: path.to_owned(), reason: reason.into() }
}

fn is_semcor(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && (name.starts_with("br-") || name.ends_with(".xml"))
}

fn load_folder(folder: &Path, files: &mut Vec<SemcorFile>) -> Result<(), FileError> {
    for entry in fs::read_dir(folder).map_err(at(folder))? {
        let entry = entry.map_err(at(folder))?;
        let path = entry.path();
        // `file_type` does not follow links, so a cycle of them cannot trap us.
        if entry.file_type().map_err(at(&path))?.is_dir() {
            load_folder(&path, files)?;
        } else if is_semcor(&path) {
            let file = File::open(&path).map_err(at(&path))?;
            files.push(load_file(path, file)?);
        }
    }
    Ok(())
}

fn load_archive(path: &Path, files: &mut Vec<SemcorFile>) -> Result<(), FileError> {
    let compressed = BufReader::new(File::open(path).map_err(at(path))?);
    let mut archive = tar::Archive::new(lzma_rust2::XzReader::new(compressed, true));
    for entry in archive.entries().map_err(at(path))? {
        let entry = entry.map_err(at(path))?;
        let member = path.join(entry.path().map_err(at(path))?);
        if entry.header().entry_type().is_file() && is_semcor(&member) {
            files.push(load_file(member, entry)?);
        }
    }
    Ok(())
}

fn load_file(path: PathBuf, input: impl Read) -> Result<SemcorFile, FileError> {
    let sentences = read_semcor(BufReader::new(input)).collect::<Result<_, _>>().map_err(at(&path))?;
    Ok(SemcorFile { path, sentences })
}
