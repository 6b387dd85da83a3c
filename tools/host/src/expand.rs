//! The forms in which an expanded query is given.

use std::str::FromStr;

use serde::Deserialize;
use wsd_query::{Error, Expansion, Unit};

use crate::escape::json_line;

/// How an expanded query is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Each word with its sense and weighted alternatives
    Json,
    /// For Lucene, Solr, Elasticsearch's query_string and tantivy
    Lucene,
    /// For PostgreSQL's to_tsquery
    Tsquery,
}

impl Format {
    /// The expansion of `query` as one line, without its end.
    pub fn render(self, mut expansion: Expansion, query: &str, unit: Unit) -> String {
        match self {
            Self::Lucene => expansion.to_lucene(),
            Self::Tsquery => expansion.to_tsquery(),
            Self::Json => {
                if unit == Unit::Utf16 {
                    let mut units = vec![0];
                    units.extend(query.chars().scan(0, |sum, character| {
                        *sum += character.len_utf16();
                        Some(*sum)
                    }));
                    expansion
                        .words
                        .iter_mut()
                        .for_each(|word| (word.start, word.end) = (units[word.start], units[word.end]));
                }
                json_line(&expansion).trim_end().to_owned()
            }
        }
    }

    /// What HTTP calls it.
    pub fn media_type(self) -> &'static str {
        if self == Self::Json { "application/json" } else { "text/plain; charset=utf-8" }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        crate::input::choice("format", name)
    }
}
