//! What the commands' output has in common.

pub mod palette;
pub mod terminal;

use std::io::{self, ErrorKind, Write};

use wsd_query::Pos;

/// Writes data to standard output at once.
pub fn print(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes).and_then(|()| stdout.flush()).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => error,
        kind => io::Error::new(kind, format!("cannot write the output: {error}")),
    })
}

pub fn pos_name(pos: Pos) -> &'static str {
    ["noun", "verb", "adjective", "adverb"][pos as usize]
}
