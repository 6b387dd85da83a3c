//! Words and ids that the index lacks.

use std::fmt;

use wsd_query::{Engine, Pos, Senses};

/// How much of a query an error quotes.
const QUOTED_CHARACTERS: usize = 80;

/// A question without an answer. Alone it is an error; in a batch it marks its row.
#[derive(Debug, serde::Serialize)]
pub struct Miss {
    /// What stands in the row.
    pub error: &'static str,
    suggestions: Vec<String>,
    #[serde(skip)]
    message: String,
}

impl Miss {
    /// Says what else the user may have meant.
    pub fn not_found(engine: &Engine, query: &str, pos: Option<Pos>) -> Self {
        let suggestions = engine.suggestions(query);
        let advice = match (pos, engine.lookup(query, None).next()) {
            (Some(pos), Some(other)) if other.pos() != pos => {
                format!(" among the {}s; try --pos {}", pos_name(pos), other.pos())
            }
            _ if suggestions.is_empty() => String::new(),
            _ => format!("; did you mean {}?", suggestions.join(", ")),
        };
        let suggestions = suggestions.into_iter().map(String::from).collect();
        Self { error: "not found", suggestions, message: format!("{} not found{advice}", quoted(query)) }
    }

    pub fn no_match(id: &str) -> Self {
        let message = format!("{} has no match in the other index", quoted(id));
        Self { error: "no match", suggestions: Vec::new(), message }
    }

    pub fn undecodable() -> Self {
        Self { error: "bad input", suggestions: Vec::new(), message: crate::input::UNDECODABLE.into() }
    }

    pub fn no_path(from: &str, to: &str) -> Self {
        let message = format!("no path joins {} and {}", quoted(from), quoted(to));
        Self { error: "no path", suggestions: Vec::new(), message }
    }
}

fn quoted(query: &str) -> String {
    let cut = if query.chars().nth(QUOTED_CHARACTERS).is_some() { "…" } else { "" };
    format!("\"{}{cut}\"", crate::terminal::one_line(&format!("{query:.QUOTED_CHARACTERS$}")))
}

impl fmt::Display for Miss {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Miss {}

/// At least one sense of a word or id.
pub fn senses_of<'a>(engine: &'a Engine, query: &str, pos: Option<Pos>) -> Result<Senses<'a>, Miss> {
    let senses = engine.lookup(query, pos);
    if senses.len() > 0 { Ok(senses) } else { Err(Miss::not_found(engine, query, pos)) }
}

pub fn pos_name(pos: Pos) -> &'static str {
    ["noun", "verb", "adjective", "adverb"][pos as usize]
}
