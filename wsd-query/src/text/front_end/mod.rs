//! Runs the front end's steps in order, from a passage to a window.

mod given;
mod raw;

use std::ops::Range;

use super::auxiliaries::mark_auxiliaries;
use super::boundaries::line_breaks;
use super::filter::{self, Filter};
use super::pins::Pins;
use super::sentence::Sentence;
use super::splitter::{Excerpt, Passage};
use super::tagger::Tagger;
use super::terms::Term;
use super::window::{SentenceSpan, Target, Window};
use crate::index::Index;
use crate::lexicon::WordId;

/// How much a method needs to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    /// The content words of the sentences to tag.
    Sentences,
    /// Those of the passage's margins too.
    Margins,
    /// That, and every token of the sentences to tag.
    Terms,
}

/// The front end's scratch.
#[derive(Debug, Default)]
pub struct FrontEnd {
    sentence: Sentence,
    tagger: Tagger,
    key: String,
    /// The senses that the caller has chosen.
    pub pins: Pins,
}

impl FrontEnd {
    /// Fills `window` from a passage.
    pub fn read(&mut self, index: &Index, passage: &Passage, needs: Needs, window: &mut Window) {
        window.clear();
        let excerpt = &passage.excerpt;
        let fst = index.lemma_fst().ok();
        let mut opens_paragraph = false;
        for place in if needs >= Needs::Margins { passage.with_margins() } else { passage.focus.clone() } {
            let (start, end, in_focus) =
                (excerpt.marks[place], excerpt.marks[place + 1], passage.focus.contains(&place));
            let (first_target, first_term) = (window.targets.len(), window.terms.len());
            if !index.is_english() {
                self.push_foreign(index, excerpt, start.token..end.token, window);
            } else if start.token == end.token {
                self.sentence.read(index, excerpt.text(start.byte..end.byte), start.byte);
                self.tag(index);
                self.push_entries(index, fst.as_ref(), window);
            } else {
                self.push_given(index, excerpt, start.token..end.token, window);
            }
            window.targets[first_target..].iter_mut().for_each(|target| target.wanted &= in_focus);
            if needs == Needs::Terms && in_focus {
                self.push_terms(excerpt, start.token..end.token, first_target, window);
            }
            let terms = first_term..window.terms.len();
            let targets = first_target..window.targets.len();
            window.sentences.push(SentenceSpan { number: start.sentence, opens_paragraph, targets, terms });
            let text = excerpt.text(start.byte..end.byte);
            opens_paragraph = line_breaks(&text[text.trim_end().len()..]) > 1;
        }
    }

    /// Appends a term for each token of the sentence just read, but only one for a multiword entry.
    fn push_terms(
        &mut self,
        excerpt: &Excerpt,
        given: Range<usize>,
        first_target: usize,
        window: &mut Window,
    ) {
        let read = if given.is_empty() { &self.sentence.tokens[..] } else { &[] };
        let spans = excerpt
            .given(given.clone())
            .iter()
            .map(|token| &token.span)
            .chain(read.iter().map(|token| &token.span));
        let (mut next, mut covered) = (first_target, 0);
        for (span, number) in spans.zip(given.start..) {
            let starts_here = |target: &&mut Target| {
                target.token.map_or(target.span.start == span.start, |token| token == number)
            };
            let (span, target) = match window.targets.get_mut(next).filter(starts_here) {
                Some(target) => {
                    (target.term, covered, next) = (window.terms.len(), target.span.end, next + 1);
                    (target.span.clone(), Some((next - 1, target.word.pos())))
                }
                None if span.start < covered => continue,
                None => (span.clone(), None),
            };
            window.terms.push(Term::new(excerpt.text(span), target, &mut self.key));
        }
    }

    fn tag(&mut self, index: &Index) {
        match index.front_end.get() {
            Some(models) => self.tagger.tag(index, &models.tagger, &mut self.sentence),
            None => super::tagger::tag_by_counts(index, &mut self.sentence),
        }
        mark_auxiliaries(&mut self.sentence);
    }

    fn push_target(
        &self,
        index: &Index,
        entry: Option<(WordId, Filter)>,
        span: Range<usize>,
        token: Option<usize>,
        wanted: bool,
        window: &mut Window,
    ) {
        let Some((word, filter)) = entry else { return };
        let filter = match filter {
            Filter::Pinned(_) => filter,
            _ => self.pins.of_word(index, word).map_or(filter, Filter::Pinned),
        };
        let first = window.senses.len();
        filter::push_senses(index, word, filter, &mut window.senses);
        if window.senses.len() > first {
            window.targets.push(Target {
                word,
                senses: first..window.senses.len(),
                span,
                token,
                wanted,
                term: 0,
            });
        }
    }
}
