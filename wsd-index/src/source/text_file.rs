//! A source file's lines, and errors that name them.

use std::io::Read;
use std::path::PathBuf;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Error;

/// Turns UTF-16 with a byte-order mark into UTF-8, and leaves all else as it is but for that mark.
pub(super) fn decoded(content: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(content)
}

/// A whole file in memory.
pub(super) struct TextFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl TextFile {
    /// The lines that are not blank, numbered from 1, without a byte-order mark or trailing space.
    /// LF, CRLF and CR all end a line.
    pub fn lines(&self) -> Result<impl Iterator<Item = (usize, &str)>, Error> {
        let text = str::from_utf8(&self.bytes).map_err(|error| {
            let earlier_lines = self.bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n');
            self.error(earlier_lines.count() + 1, "the text is not UTF-8".to_owned())
        })?;
        let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
        // Files joined with `cat` have byte-order marks in the middle.
        let lines = lines.map(|line| line.trim_start_matches('\u{feff}').trim_ascii_end());
        Ok((1..).zip(lines).filter(|(_, line)| !line.is_empty()))
    }

    pub fn error(&self, line: usize, problem: String) -> Error {
        Error::Line { path: self.path.clone(), line, problem }
    }
}

/// What is left of a line of space-separated fields. An error is the problem, without its place.
pub(super) struct Fields<'a>(pub &'a str);

impl<'a> Fields<'a> {
    pub fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_ascii_start();
        let end = rest.bytes().position(|byte| byte.is_ascii_whitespace()).unwrap_or(rest.len());
        let (field, rest) = rest.split_at(end);
        self.0 = rest;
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

/// The start of a source's text, escaped so that it is safe to show on a terminal.
pub(super) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
