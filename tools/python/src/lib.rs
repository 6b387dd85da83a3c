//! The native module of the Python package.
//!
//! Every lock here is taken and released while the GIL is held, so `fork` never finds one taken.

mod arguments;
mod build;
mod compare;
mod corpus;
mod engine;
mod error;
mod examples;
mod index;
mod nltk;
mod options;
mod results;
mod spans;
mod tagging;

#[pyo3::pymodule(gil_used = true)]
mod _native {
    #[pymodule_export]
    use crate::results::{explanation::Explanation, sense::Sense, synset::Synset, word::Word};
    #[pymodule_export]
    use crate::{build::build, engine::Engine};

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &pyo3::Bound<pyo3::types::PyModule>) -> pyo3::PyResult<()> {
        crate::nltk::register(module.py())
    }
}
