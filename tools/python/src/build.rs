//! Compiling an index.

use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, sync_channel};

use pyo3::exceptions::{PyException, PyRuntimeError};
use pyo3::prelude::*;
use wsd_host::ASKING_INTERVAL;
use wsd_host::escape::printable;
use wsd_index::BuildOptions;

use crate::error::from_compiler;

/// Compiles `source`, or WordNet 3.0 if there is none, into the index file `output`, and returns its path.
#[pyfunction]
#[pyo3(signature = (
    output, source=None, *, small=false, ic=None, lexicon=None, extensions=Vec::new(), terms=Vec::new(),
    examples=Vec::new(), edges=Vec::new(), dictionary=None, lemmas=None, quiet=false
))]
#[allow(clippy::too_many_arguments)]
pub fn build(
    py: Python,
    output: PathBuf,
    source: Option<PathBuf>,
    small: bool,
    ic: Option<PathBuf>,
    lexicon: Option<String>,
    extensions: Vec<PathBuf>,
    terms: Vec<PathBuf>,
    examples: Vec<PathBuf>,
    edges: Vec<PathBuf>,
    dictionary: Option<PathBuf>,
    lemmas: Option<PathBuf>,
    quiet: bool,
) -> PyResult<PathBuf> {
    let options = BuildOptions {
        small,
        information_content: ic,
        lexicon,
        extensions,
        terms,
        examples,
        edges,
        dictionary,
        lemmas,
        ..BuildOptions::default()
    };
    let work = move |progress: &dyn Fn(&str)| {
        wsd_index::build(source.as_deref(), &output, &options, progress).map(|()| output)
    };
    interruptibly(py, quiet, work)
}

/// The default index's path. It is compiled if it is not there yet.
pub fn default_index(py: Python) -> PyResult<PathBuf> {
    // Finding it takes less time than starting a thread.
    if wsd_index::default_index_path().is_ok_and(|path| path.exists()) {
        return py.detach(|| wsd_index::default_index(&|_| ())).map_err(from_compiler);
    }
    interruptibly(py, false, wsd_index::default_index)
}

enum Event {
    Step(String),
    End(Result<PathBuf, wsd_index::Error>),
}

/// Runs a build on another thread, and returns at once after Ctrl-C. The build then stops at its next step.
fn interruptibly(
    py: Python,
    quiet: bool,
    work: impl FnOnce(&dyn Fn(&str)) -> Result<PathBuf, wsd_index::Error> + Send + 'static,
) -> PyResult<PathBuf> {
    let (sender, events) = sync_channel(0);
    std::thread::Builder::new().spawn(move || {
        let progress = |step: &str| {
            if sender.send(Event::Step(step.to_owned())).is_err() {
                // Nobody waits for it any more. This unwinds as a panic does, but prints nothing.
                std::panic::resume_unwind(Box::new(()));
            }
        };
        let _ = sender.send(Event::End(work(&progress)));
    })?;
    py.detach(move || {
        loop {
            match events.recv_timeout(ASKING_INTERVAL) {
                Ok(Event::Step(_)) if quiet => {}
                Ok(Event::Step(step)) => Python::attach(|py| report(py, &step))?,
                Ok(Event::End(result)) => return result.map_err(from_compiler),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err("the build failed; please report it"));
                }
            }
            Python::attach(|py| py.check_signals())?;
        }
    })
}

/// Writes a step to `sys.stderr`, where notebooks show it too.
fn report(py: Python, step: &str) -> PyResult<()> {
    let line = format!("wsd: {}\n", printable(step));
    match py.import("sys").and_then(|sys| sys.getattr("stderr")?.call_method1("write", (line,))) {
        // Ctrl-C may be heard while writing. A closed or missing stream must not stop the build.
        Err(error) if !error.is_instance_of::<PyException>(py) => Err(error),
        _ => Ok(()),
    }
}
