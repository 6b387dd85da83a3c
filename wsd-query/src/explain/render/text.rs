//! An explanation as text.

use std::fmt::{self, Display, Formatter};

use super::plain;
use crate::explain::{ExplainedWord, Explanation, Influence, SenseGraph};

/// Of a word's candidates, the rest are only counted.
const MOST_CANDIDATES: usize = 5;
const STEPS_A_LINE: usize = 3;

impl Display for Explanation {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.words.iter().try_for_each(|word| writeln!(out, "{word}"))?;
        for graph in self.graphs.iter().filter(|graph| graph.ranked_vertices.is_some()) {
            writeln!(out, "{graph}")?;
        }
        if self.words.iter().any(|word| !word.influences.is_empty()) {
            writeln!(out, "A signed number is what that word adds to the chosen sense's score.")?;
            if self.paths_are_illustration {
                writeln!(out, "The paths only illustrate: {} follows none.", self.method)?;
            }
        }
        Ok(())
    }
}

impl Display for ExplainedWord {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{}", plain(&self.text))?;
        let (shown, rest) = self.candidates.split_at(self.candidates.len().min(MOST_CANDIDATES));
        let width = shown.iter().map(|candidate| candidate.sense.chars().count()).max().unwrap_or(0);
        for candidate in shown {
            let (sense, definition) = (plain(&candidate.sense), plain(&candidate.definition));
            writeln!(out, "   {:.3}  {sense:width$}  {definition}", candidate.score)?;
        }
        if !rest.is_empty() {
            let score: f32 = rest.iter().map(|candidate| candidate.score).sum();
            writeln!(out, "   {score:.3}  {} more", rest.len())?;
        }
        self.influences.iter().try_for_each(|influence| writeln!(out, "  {influence}"))
    }
}

impl Display for Influence {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{:+.3}  {}", self.effect, plain(&self.text))?;
        if !self.sense.is_empty() {
            write!(out, " ({})", plain(&self.sense))?;
        }
        if self.path.as_ref().is_some_and(Vec::is_empty) {
            write!(out, ", of the same synset")?;
        }
        for (place, link) in self.path.iter().flatten().enumerate() {
            let (tail, head) = if link.backward { ("<-", "-") } else { ("-", "->") };
            let indent = if place % STEPS_A_LINE == 0 { "\n           " } else { "" };
            write!(out, "{indent} {tail}{}{head} {}", plain(&link.relation), plain(&link.synset_name))?;
        }
        Ok(())
    }
}

impl Display for SenseGraph {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "{}, with ranks in brackets", self.caption())?;
        for edge in self.edges.iter().filter(|edge| self.vertices[edge.from].synset.is_some()) {
            let [from, to] = [edge.from, edge.to].map(|end| self.vertices[end].caption());
            // After a dash, a bare weight would look negative.
            let kind = if edge.relation == "similarity" { "similarity " } else { "" };
            writeln!(out, "  {from} -{kind}{}-> {to}", edge.caption())?;
        }
        Ok(())
    }
}
