//! `wsd_query.Explanation`.

use pyo3::prelude::*;

/// The reasons for a text's senses. It prints as text, and a notebook shows its graphs too.
#[pyclass(frozen, module = "wsd_query")]
pub struct Explanation(pub wsd_query::Explanation);

#[pymethods]
impl Explanation {
    /// Everything, as dicts and lists with the keys of the JSON form.
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("json")?.call_method1("loads", (self.to_json(),))
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&self.0).expect("all keys are strings")
    }

    /// The graphs, for Graphviz.
    fn to_dot(&self) -> String {
        self.0.to_dot()
    }

    /// The graphs, as one image.
    fn to_svg(&self) -> String {
        self.0.to_svg()
    }

    fn __repr__(&self) -> String {
        self.0.to_string()
    }

    fn _repr_html_(&self, py: Python) -> PyResult<String> {
        let text = py.import("html")?.call_method1("escape", (self.0.to_string(),))?;
        Ok(format!("<div style=\"overflow-x:auto\">{}<pre>{text}</pre></div>", self.0.to_svg()))
    }
}
