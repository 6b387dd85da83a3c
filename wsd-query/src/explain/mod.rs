//! Why each word got its sense.
//!
//! Everything here runs after ordinary tagging and reuses its scorer, so tagging pays nothing for it.

mod connect;
mod influence;
mod picture;
mod render;
mod report;
mod tagged;

use self::connect::Connections;
use self::influence::Effect;
use self::picture::Picture;
pub use self::report::{Candidate, Edge, ExplainedWord, Explanation, Influence, Link, SenseGraph, Vertex};
use self::tagged::Tagged;
use crate::method::Scorer;
use crate::{CodePoints, Error, Worker};

/// The longest text that [`Worker::explain`] takes.
pub const MAX_EXPLAINED_BYTES: usize = 16 << 10;

impl Worker {
    /// Tags a text and tells why: for all its words, or for the one that has the byte at `position`.
    ///
    /// The text is scored again once for each of its words, so this is tens to hundreds of times slower
    /// than [`Worker::tag`]. The options `top` and `min_score` have no effect: every candidate is given.
    ///
    /// # Errors
    ///
    /// If the text is longer than [`MAX_EXPLAINED_BYTES`], and as for [`Worker::tag`].
    pub fn explain(&mut self, text: &str, position: Option<usize>) -> Result<Explanation, Error> {
        if text.len() > MAX_EXPLAINED_BYTES {
            let limit = MAX_EXPLAINED_BYTES >> 10;
            return Err(Error::Usage(format!(
                "explain takes at most {limit} KiB of text; give a part of it"
            )));
        }
        let (engine, window, choices, scorer) = self.tag_for_inspection(text)?;
        explain(Tagged { engine, text, window, choices }, scorer, position)
    }
}

fn explain(tagged: Tagged, scorer: &mut Scorer, position: Option<usize>) -> Result<Explanation, Error> {
    let is_asked =
        |word: &usize| position.is_none_or(|byte| tagged.choices.words[*word].reading.has_byte(byte));
    let effects = influence::effects(
        tagged,
        scorer,
        &Vec::from_iter((0..tagged.choices.words.len()).filter(is_asked)),
    )?;
    let mut code_points = CodePoints::new(tagged.text);

    let follows_paths = scorer.registration().follows_paths;
    let (mut words, mut graphs) = (Vec::new(), Vec::new());
    for (place, sentence) in tagged.window.sentences.iter().enumerate() {
        let asked = Vec::from_iter(tagged.words_of(place).filter(is_asked));
        if asked.is_empty() {
            continue;
        }
        let ranked = scorer.ranked_graph(tagged.engine, tagged.window, sentence.targets.clone());
        let (own, wordnet) = (Connections::new(tagged, ranked), Connections::new(tagged, None));
        let paths = if follows_paths { &own } else { &wordnet };
        for &word in &asked {
            if scorer.cancel.is_cancelled() {
                return Err(Error::Cancelled);
            }
            let span = code_points.span(tagged.span(word));
            let influence = |effect: &Effect| {
                let span = code_points.span(effect.span.clone());
                Influence {
                    start: span.start,
                    end: span.end,
                    text: tagged.text[effect.span.clone()].to_owned(),
                    sense: effect
                        .word
                        .map(|other| tagged.sense(tagged.chosen(other)).to_string())
                        .unwrap_or_default(),
                    effect: effect.size,
                    path: effect
                        .word
                        .and_then(|other| paths.links(tagged.chosen(word), tagged.chosen(other))),
                }
            };
            let candidate = |place| Candidate::new(tagged.sense(place), tagged.score(place));
            words.push(ExplainedWord {
                sentence: sentence.number,
                start: span.start,
                end: span.end,
                text: tagged.spelling(word),
                candidates: tagged.ranked(word).into_iter().map(candidate).collect(),
                influences: effects[word].iter().map(influence).collect(),
            });
        }
        graphs.push(Picture::new(tagged, &own, place, &effects).draw(&asked));
    }
    Ok(Explanation { method: scorer.method, paths_are_illustration: !follows_paths, words, graphs })
}
