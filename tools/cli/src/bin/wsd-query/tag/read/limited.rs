//! A bound on what a parser reads, and so holds, between two of its results.

use std::cell::Cell;
use std::io::{self, BufReader, Read};

use wsd_corpus::RECORD_LIMIT;

use crate::input::Input;

pub struct Limited<'a> {
    input: Input,
    /// The parser's caller sets this to 0 at each result.
    used: &'a Cell<usize>,
    thing: &'static str,
}

impl<'a> Limited<'a> {
    pub fn buffered(input: Input, used: &'a Cell<usize>, thing: &'static str) -> BufReader<Self> {
        BufReader::new(Self { input, used, thing })
    }
}

impl Read for Limited<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.used.get() > RECORD_LIMIT {
            return Err(io::Error::other(format!(
                "{} is over {} MiB; split it",
                self.thing,
                RECORD_LIMIT >> 20
            )));
        }
        self.input.read(buffer).inspect(|length| self.used.update(|used| used + length))
    }
}
