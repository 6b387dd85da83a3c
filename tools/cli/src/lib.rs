//! What the `wsd-query` and `wsd-index` commands share.

mod arguments;
mod help_files;
mod own_output;
mod steps;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub use arguments::parse;
pub use help_files::HelpFiles;
pub use own_output::refuse_own_output;
pub use steps::with_steps;
pub use wsd_host::escape::printable;
use wsd_index::chosen_index;
use wsd_query::Engine;

/// Opens the [chosen index](chosen_index), else the default one, which is compiled on first use.
pub fn open_engine(index: Option<&Path>) -> anyhow::Result<Engine> {
    let path = chosen_index(index).map_or_else(|| with_steps(wsd_index::default_index), Ok)?;
    let engine = Engine::open(&path)?;
    refuse_own_output(path.display(), || same_file::Handle::from_path(&path))?;
    Ok(engine)
}

/// Reports a failure in one line on standard error. A reader that closed the pipe is no failure.
pub fn exit_code(result: anyhow::Result<()>) -> ExitCode {
    match result {
        Err(error) if !error.chain().any(is_closed_pipe) => {
            // There is nowhere left to report a failure to write this.
            let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let json_kind = || error.downcast_ref::<serde_json::Error>()?.io_error_kind();
    error.downcast_ref().map(io::Error::kind).or_else(json_kind) == Some(io::ErrorKind::BrokenPipe)
}
