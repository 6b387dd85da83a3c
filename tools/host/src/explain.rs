//! The forms in which an explanation is given.

use std::str::FromStr;

use serde::Deserialize;
use wsd_query::{Error, Explanation};

use crate::escape::json_line;

/// How an explanation is written.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// For people
    Text,
    /// One JSON object
    Json,
    /// The graphs, for Graphviz
    Dot,
    /// The graphs, as one image
    Svg,
}

impl Format {
    /// The explanation in this form.
    pub fn render(self, explanation: &Explanation) -> String {
        match self {
            Self::Text => explanation.to_string(),
            Self::Json => json_line(explanation),
            Self::Dot => explanation.to_dot(),
            Self::Svg => explanation.to_svg(),
        }
    }

    /// What HTTP calls it.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Text => "text/plain; charset=utf-8",
            Self::Json => "application/json",
            Self::Dot => "text/vnd.graphviz",
            Self::Svg => "image/svg+xml",
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::input::choice("format", name)
    }
}
