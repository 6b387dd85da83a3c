//! What the commands' output has in common.

pub mod palette;

use std::io::{self, ErrorKind, Write};

/// Writes data to standard output at once.
pub fn print(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => error,
        kind => io::Error::new(kind, format!("cannot write the output: {error}")),
    })
}
