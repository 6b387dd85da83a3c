//! What becomes of a bad record or file: it stops the command, or is reported and skipped.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Error, Result, bail, ensure};

#[derive(Default)]
pub struct Faults {
    /// The input that is being read.
    pub name: String,
    pub keep_going: bool,
    several_files: bool,
    records: u64,
    files: u64,
}

impl Faults {
    pub fn new(keep_going: bool, several_files: bool) -> Self {
        Self { keep_going, several_files, ..Self::default() }
    }

    /// Fails, unless the record is to be skipped.
    pub fn skip(&mut self, line: u64, reason: impl Display) -> Result<()> {
        self.skip_at(format_args!("line {line}"), reason)
    }

    /// Likewise, for a record that has no line of its own.
    pub fn skip_at(&mut self, place: impl Display, reason: impl Display) -> Result<()> {
        let message = format!("{}: {place}: {reason}", self.name);
        if !self.keep_going {
            return self.skip_file(Error::msg(message));
        }
        self.records += 1;
        report(&(wsd_cli::printable(&message) + "\n"));
        Ok(())
    }

    /// Fails, unless what is left of the file is to be skipped.
    pub fn skip_file(&mut self, error: Error) -> Result<()> {
        match (self.several_files, self.keep_going) {
            (false, _) => return Err(error),
            (true, false) => bail!("{error:#} (--keep-going skips what is bad and goes on)"),
            (true, true) => report(&(wsd_cli::printable(&format!("{error:#}")) + "\n")),
        }
        self.files += 1;
        Ok(())
    }

    /// Fails if anything was skipped.
    pub fn finish(self) -> Result<()> {
        let counts = [(self.records, "record"), (self.files, "file")].into_iter().filter(|kind| kind.0 > 0);
        let phrase = |(count, kind)| format!("{count} bad {kind}{}", if count == 1 { "" } else { "s" });
        let skipped = Vec::from_iter(counts.map(phrase)).join(" and ");
        let source = if self.several_files { String::new() } else { self.name + ": " };
        ensure!(skipped.is_empty(), "{source}skipped {skipped}");
        Ok(())
    }
}

pub fn fault(name: &str, line: u64, message: impl Display) -> Error {
    Error::msg(located(name, line, message))
}

fn located(name: &str, line: u64, message: impl Display) -> String {
    format!("{name}: line {line}: {message}")
}

/// The line that tells of a fault which does not stop the command.
pub fn report_line(name: &str, line: u64, reason: impl Display) -> String {
    // Not by way of an `Error`, which takes a backtrace if the environment asks for those.
    wsd_cli::printable(&located(name, line, reason)) + "\n"
}

pub fn report(lines: &str) {
    // The work goes on even if nobody reads about it.
    let _ = std::io::stderr().write_all(lines.as_bytes());
}
