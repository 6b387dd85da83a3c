//! Compiling an index.

use std::path::PathBuf;

use pyo3::prelude::*;
use wsd_index::BuildOptions;

use crate::error::from_compiler;

/// Compiles `source`, or WordNet 3.0 if there is none, into the index file `output`, and returns its path.
#[pyfunction]
#[pyo3(signature = (
    output, source=None, *, small=false, ic=None, lexicon=None, extensions=Vec::new(), edges=Vec::new(),
    dictionary=None, lemmas=None, quiet=false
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
        edges,
        dictionary,
        lemmas,
        ..BuildOptions::default()
    };
    let progress: fn(&str) = if quiet { |_| () } else { report };
    py.detach(|| wsd_index::build(source.as_deref(), &output, &options, &progress)).map_err(from_compiler)?;
    Ok(output)
}

/// Writes a step to `sys.stderr`, where notebooks show it too.
pub fn report(step: &str) {
    Python::attach(|py| {
        // A closed or missing stream must not stop the build.
        let _ = py
            .import("sys")
            .and_then(|sys| sys.getattr("stderr")?.call_method1("write", (format!("wsd: {step}\n"),)));
    });
}
