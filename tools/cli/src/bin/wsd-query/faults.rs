//! What becomes of a bad record: it stops the command, or is reported and skipped.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Result, ensure};

use crate::lines::fault;

pub struct Faults {
    name: String,
    pub keep_going: bool,
    skipped: u64,
}

impl Faults {
    pub fn new(name: &str, keep_going: bool) -> Self {
        Self { name: name.to_owned(), keep_going, skipped: 0 }
    }

    /// Fails, unless the record is to be skipped.
    pub fn skip(&mut self, line: u64, reason: impl Display) -> Result<()> {
        ensure!(self.keep_going, fault(&self.name, line, reason));
        self.skipped += 1;
        report(&report_line(&self.name, line, reason));
        Ok(())
    }

    /// Fails if any record was skipped.
    pub fn finish(self) -> Result<()> {
        let Self { name, skipped, .. } = self;
        ensure!(skipped == 0, "{name}: skipped {skipped} bad record{}", if skipped == 1 { "" } else { "s" });
        Ok(())
    }
}

/// The line that tells of a fault which does not stop the command.
pub fn report_line(name: &str, line: u64, reason: impl Display) -> String {
    wsd_cli::printable(&fault(name, line, reason).to_string()) + "\n"
}

pub fn report(lines: &str) {
    // The work goes on even if nobody reads about it.
    let _ = std::io::stderr().write_all(lines.as_bytes());
}
