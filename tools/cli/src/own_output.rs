//! Refusing to read the file that standard output is written to.

use std::fmt::Display;
use std::io;

use same_file::Handle;

/// Fails if standard output is a regular file, and the one that `input` opens.
///
/// Appending to an input would spoil it, and the command would read its own output without end.
pub fn refuse_own_output(
    name: impl Display,
    input: impl FnOnce() -> io::Result<Handle>,
) -> anyhow::Result<()> {
    let is_file = |output: &Handle| output.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
    let is_same =
        Handle::stdout().is_ok_and(|output| is_file(&output) && input().is_ok_and(|own| own == output));
    anyhow::ensure!(!is_same, "{name} is also the output; write to another file");
    Ok(())
}
