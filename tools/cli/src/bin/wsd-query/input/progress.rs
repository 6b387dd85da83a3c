//! How much of an input has been read.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressStyle};

/// Input up to this size is done before a bar could be read.
const QUIET_BYTES: u64 = 256 << 10;

/// A bar on standard error, which draws only on a terminal and clears itself when dropped.
pub struct Progress {
    size: Option<u64>,
    read: u64,
    pub is_wanted: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(size: Option<u64>) -> Self {
        Self { size, read: 0, is_wanted: true, bar: None }
    }

    pub fn advance(&mut self, length: usize) {
        self.read += length as u64;
        // Results that scroll past show progress, and a bar would tear them.
        if self.is_wanted && self.read > QUIET_BYTES && !io::stdout().is_terminal() {
            self.bar.get_or_insert_with(|| new_bar(self.size)).set_position(self.read);
        }
    }
}

fn new_bar(size: Option<u64>) -> ProgressBar {
    let (bar, template) = match size {
        Some(size) => {
            (ProgressBar::new(size), "{wide_bar} {bytes}/{total_bytes}, {bytes_per_sec}, {eta} left")
        }
        None => (ProgressBar::no_length(), "{spinner} {bytes}, {bytes_per_sec}"),
    };
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are valid"))
}
