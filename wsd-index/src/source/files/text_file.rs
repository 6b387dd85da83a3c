//! A source file's lines, and errors that name them.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::{Packing, decoded};
use crate::Error;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// How much of a source's text an error shows.
const QUOTED_CHARACTERS: usize = 60;

/// A whole file in memory.
pub struct TextFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl TextFile {
    /// Reads a plain or gzipped file, whatever its name. `None` if it holds more than `limit` bytes.
    pub fn load(path: &Path, limit: u64) -> Result<Option<Self>, Error> {
        let read = || -> io::Result<_> {
            let mut file = BufReader::new(File::open(path)?);
            let is_gzip = file.fill_buf()?.starts_with(&GZIP_MAGIC);
            let packing = if is_gzip { Packing::Gzip } else { Packing::Plain };
            let mut bytes = Vec::new();
            decoded(packing.unpack(file)).take(limit + 1).read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        let bytes = read().map_err(Error::reading(path))?;
        Ok((bytes.len() as u64 <= limit).then(|| Self { path: path.to_owned(), bytes }))
    }

    /// The lines that are not blank, numbered from 1, without a byte-order mark or trailing space.
    pub fn lines(&self) -> Result<impl Iterator<Item = (usize, &str)>, Error> {
        let text = str::from_utf8(&self.bytes).map_err(|error| {
            let through_fault = String::from_utf8_lossy(&self.bytes[..=error.valid_up_to()]);
            self.error(split_lines(&through_fault).count(), "the text is not UTF-8".to_owned())
        })?;
        // Files joined with `cat` have byte-order marks in the middle.
        let lines = split_lines(text).map(|line| line.trim_start_matches('\u{feff}').trim_ascii_end());
        Ok((1..).zip(lines).filter(|(_, line)| !line.is_empty()))
    }

    pub fn error(&self, line: usize, problem: String) -> Error {
        Error::Line { path: self.path.clone(), line, problem }
    }
}

/// LF, CRLF and CR all end a line.
fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// What is left of a line of space-separated fields. An error is the problem, without its place.
pub struct Fields<'a> {
    rest: &'a str,
}

impl<'a> Fields<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: line }
    }

    /// The fields that have not been read, as one text.
    pub fn rest(&self) -> &'a str {
        self.rest.trim_ascii_start()
    }

    pub fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let end = rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(rest.len());
        let (field, rest) = rest.split_at(end);
        self.rest = rest;
        (!field.is_empty()).then_some(field)
    }

    /// The next field as `convert` reads it; `expected` describes it for the error.
    pub fn parse<T>(
        &mut self,
        expected: &str,
        convert: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T, String> {
        let field = self.next().ok_or_else(|| format!("the line ends where {expected} should be"))?;
        convert(field).ok_or_else(|| format!("expected {expected}, found {}", quoted(field)))
    }

    pub fn text(&mut self, expected: &str) -> Result<&'a str, String> {
        self.parse(expected, Some)
    }

    pub fn decimal(&mut self, expected: &str) -> Result<u32, String> {
        self.parse(expected, |field| field.parse().ok())
    }

    pub fn hexadecimal(&mut self, expected: &str) -> Result<u16, String> {
        self.parse(expected, |field| u16::from_str_radix(field, 16).ok())
    }
}

/// A file's name as the manifest lists it, on one line.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?")
}

/// The start of a source's text, escaped so that it is safe to show on a terminal.
pub fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(QUOTED_CHARACTERS).collect::<String>())
}
