//! An expanded query in the languages of search engines. Every word is quoted, so none can be an operator.

use super::{ExpandedWord, Expansion};
use crate::harmless;

/// What a language writes between a word and its alternatives, and between words.
struct Syntax {
    or: &'static str,
    and: &'static str,
    quote: fn(&str) -> String,
    has_weights: bool,
}

impl Expansion {
    /// For Lucene's classic parser, which Solr, Elasticsearch's `query_string` and tantivy follow.
    ///
    /// Words are joined by the engine's default operator, and alternatives are boosted by their weights.
    pub fn to_lucene(&self) -> String {
        let quote = |text: &str| format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""));
        self.render(&Syntax { or: " OR ", and: " ", quote, has_weights: true })
    }

    /// For PostgreSQL's `to_tsquery`; pass it as a parameter. Every word is required, and there are no weights.
    pub fn to_tsquery(&self) -> String {
        let quote = |text: &str| format!("'{}'", text.replace('\\', r"\\").replace('\'', "''"));
        self.render(&Syntax { or: " | ", and: " & ", quote, has_weights: false })
    }

    fn render(&self, syntax: &Syntax) -> String {
        let words: Vec<_> = self.words.iter().map(|word| render_word(word, syntax)).collect();
        words.join(syntax.and).chars().map(harmless).collect()
    }
}

fn render_word(word: &ExpandedWord, syntax: &Syntax) -> String {
    let grouped = |parts: Vec<String>, joiner| match &parts[..] {
        [only] => only.clone(),
        _ => format!("({})", parts.join(joiner)),
    };
    // The user's own words need not stand together, even where they spell an entry.
    let own = grouped(word.text.split_whitespace().map(syntax.quote).collect(), syntax.and);
    let others = word.alternatives.iter().map(|other| {
        let boost = if syntax.has_weights { format!("^{:.2}", other.weight) } else { String::new() };
        (syntax.quote)(&other.text) + &boost
    });
    grouped([own].into_iter().chain(others).collect(), syntax.or)
}
