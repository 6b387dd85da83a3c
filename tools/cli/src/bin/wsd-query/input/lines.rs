//! Lines of input, as they arrive.

use std::io::BufRead;

use anyhow::Result;

use super::Input;
use super::faults::fault;

/// Gathers work or answers.
pub trait Sink {
    /// Answers all that has been taken so far.
    fn flush(&mut self) -> Result<()>;
}

/// As much of a line as has arrived, without its ending.
pub struct Part<'a> {
    pub line: u64,
    pub text: &'a str,
    pub ends_line: bool,
}

/// Hands over lines in parts, so that none has to fit in memory. LF, CRLF and CR all end a line.
pub fn read_lines<S: Sink>(
    mut input: Input,
    sink: &mut S,
    mut take: impl FnMut(&mut S, Part) -> Result<()>,
) -> Result<()> {
    let mut line = 1;
    let mut in_line = false;
    let mut after_return = false;
    loop {
        let mut text = match input.available() {
            Ok("") if in_line => return take(sink, Part { line, text: "", ends_line: true }),
            Ok("") => return Ok(()),
            Ok(text) => text,
            Err(error) => return Err(fault(input.name(), line, error)),
        };
        let length = text.len();
        while let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
            let is_return = text.as_bytes()[end] == b'\r';
            if !after_return || end > 0 || is_return {
                take(sink, Part { line, text: &text[..end], ends_line: true })?;
                line += 1;
            }
            (text, after_return) = (&text[end + 1..], is_return);
        }
        in_line = !text.is_empty();
        if in_line {
            after_return = false;
            take(sink, Part { line, text, ends_line: false })?;
        }
        input.consume(length);
        // The next read may wait for a caller who is waiting for these answers.
        sink.flush()?;
    }
}
