//! Input that knows its line number and refuses records too large to hold.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Read};

use crate::Error;

/// The most bytes of input that one sentence or record may take: 16 MiB.
pub const RECORD_LIMIT: usize = 16 << 20;

const BUFFER_BYTES: usize = 64 << 10;

/// Refuses a NUL, which no text holds. A caller's decoder may put one in place of a bad byte.
pub(crate) fn check_text(bytes: &[u8]) -> Result<(), String> {
    match memchr::memchr(0, bytes) {
        Some(_) => Err("a byte is not text; name the encoding, or convert the file".into()),
        None => Ok(()),
    }
}

/// A reader that counts lines, and fails once a record passes [`RECORD_LIMIT`].
pub(crate) struct Source<R> {
    reader: BufReader<R>,
    /// How much of its buffer has been read.
    used: usize,
    /// Lines are counted when they are asked for, since parsers take only a few bytes at a time.
    counted: Cell<Counted>,
    record_bytes: usize,
}

/// The state after some bytes of the buffer.
#[derive(Clone, Copy)]
struct Counted {
    bytes: usize,
    /// The line of the next byte.
    line: u64,
    after_newline: bool,
}

impl<R: BufRead> Source<R> {
    /// Starts at line 1.
    pub fn new(reader: R) -> Self {
        let counted = Cell::new(Counted { bytes: 0, line: 1, after_newline: false });
        Self { reader: BufReader::with_capacity(BUFFER_BYTES, reader), used: 0, counted, record_bytes: 0 }
    }

    fn count(&self) -> Counted {
        let Counted { bytes, line, .. } = self.counted.get();
        let fresh = &self.reader.buffer()[bytes..self.used];
        if let Some(&last) = fresh.last() {
            let line = line + memchr::memchr_iter(b'\n', fresh).count() as u64;
            self.counted.set(Counted { bytes: self.used, line, after_newline: last == b'\n' });
        }
        self.counted.get()
    }

    /// The line of the last byte read.
    pub fn line(&self) -> u64 {
        let Counted { line, after_newline, .. } = self.count();
        line - u64::from(after_newline)
    }

    /// Counts towards the limit afresh from here.
    pub fn start_record(&mut self) {
        self.record_bytes = 0;
    }

    /// A fault in what was last read.
    pub fn error(&self, message: impl Display) -> Error {
        Error { line: self.line(), message: message.to_string(), is_skippable: false }
    }

    /// A failure to read on.
    pub fn read_error(&self, error: impl Display) -> Error {
        Error { line: self.count().line, ..self.error(error) }
    }

    /// The next line without its ending, in `buffer`.
    pub fn next_line<'a>(&mut self, buffer: &'a mut String) -> Result<Option<&'a str>, Error> {
        buffer.clear();
        let line = self.count().line;
        let length = self.read_line(buffer).map_err(|error| Error { line, ..self.error(error) })?;
        // Files joined with `cat` have byte order marks in the middle.
        let text = buffer.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r']);
        // A whole file of such lines would otherwise pass for its opening comment.
        if text.contains('\r') {
            return Err(self.error("a line ends in CR alone; save the file with LF or CRLF line ends"));
        }
        Ok((length > 0).then_some(text))
    }
}

impl<R: BufRead> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl<R: BufRead> BufRead for Source<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.record_bytes > RECORD_LIMIT {
            let limit = RECORD_LIMIT >> 20;
            return Err(io::Error::other(format!("a sentence or record is over {limit} MiB; split it")));
        }
        if self.used == self.reader.buffer().len() {
            self.counted.set(Counted { bytes: 0, ..self.count() });
            self.reader.consume(std::mem::take(&mut self.used));
            self.reader.fill_buf()?;
        }
        Ok(&self.reader.buffer()[self.used..])
    }

    #[inline]
    fn consume(&mut self, length: usize) {
        self.used += length;
        self.record_bytes += length;
    }
}
