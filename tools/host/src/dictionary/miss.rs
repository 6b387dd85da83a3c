//! Words and ids that the index lacks.

use wsd_query::{Engine, Pos, Senses};

use super::pos_name;
use crate::escape::one_line;

/// How much of a query an error quotes.
const QUOTED_CHARACTERS: usize = 80;

/// A question without an answer. Alone it is an error; in a batch it marks its row.
#[derive(Debug, serde::Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Miss {
    /// What stands in the row.
    pub error: &'static str,
    /// What else the word may have been, once [`Miss::with_advice`] has looked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Vec<String>>,
    #[serde(skip)]
    message: String,
    /// The word or id that was not found, and where it was looked for.
    #[serde(skip)]
    unknown: Option<(String, Option<Pos>)>,
}

impl Miss {
    fn new(error: &'static str, message: String) -> Self {
        Self { error, suggestions: None, message, unknown: None }
    }

    /// The index lacks a word or id.
    pub fn not_found(query: &str, pos: Option<Pos>) -> Self {
        Self {
            unknown: Some((query.to_owned(), pos)),
            ..Self::new("not found", format!("{} not found", quoted(query)))
        }
    }

    /// An id has no counterpart in another index.
    pub fn no_match(id: &str) -> Self {
        Self::new("no match", format!("{} has no match in the other index", quoted(id)))
    }

    /// The question could not be read.
    pub fn bad_input(reason: &str) -> Self {
        Self::new("bad input", reason.into())
    }

    /// No chain of relations joins two words or ids.
    pub fn no_path(from: &str, to: &str) -> Self {
        Self::new("no path", format!("no path joins {} and {}", quoted(from), quoted(to)))
    }

    /// Adds what else the user may have meant, which takes as long as a thousand look-ups.
    pub fn with_advice(mut self, engine: &Engine) -> Self {
        let Some((query, pos)) = self.unknown.take() else { return self };
        let suggestions = engine.suggestions(&query);
        self.message += &match (pos, engine.lookup(&query, None).next()) {
            (Some(pos), Some(other)) if other.pos() != pos => {
                format!(" among the {}s; try --pos {}", pos_name(pos), other.pos())
            }
            _ if suggestions.is_empty() => String::new(),
            _ => format!("; did you mean {}?", suggestions.join(", ")),
        };
        Self { suggestions: Some(suggestions.into_iter().map(String::from).collect()), ..self }
    }
}

fn quoted(query: &str) -> String {
    let cut = if query.chars().nth(QUOTED_CHARACTERS).is_some() { "…" } else { "" };
    format!("\"{}{cut}\"", one_line(&format!("{query:.QUOTED_CHARACTERS$}")))
}

/// At least one sense of a word or id.
pub fn senses_of<'a>(engine: &'a Engine, query: &str, pos: Option<Pos>) -> Result<Senses<'a>, Miss> {
    let senses = engine.lookup(query, pos);
    if senses.len() > 0 { Ok(senses) } else { Err(Miss::not_found(query, pos)) }
}
