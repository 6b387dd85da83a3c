//! Runs the front end's steps in order, from a passage to a window.

mod given;
mod raw;

use std::ops::Range;

use super::auxiliaries::mark_auxiliaries;
use super::boundaries::line_breaks;
use super::filter;
use super::pins::Pins;
use super::proposals::Proposal;
use super::sentence::Sentence;
use super::splitter::{Excerpt, Passage};
use super::summary::Summary;
use super::tagger::Tagger;
use super::terms::Term;
use super::window::{Reading, SentenceSpan, Window};
use crate::index::Index;

/// How much a method needs to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    /// The content words of the sentences to tag.
    Sentences,
    /// Those of the passage's margins too.
    Margins,
    /// That, and the terms and the likely readings of the sentences to tag.
    Readings,
    /// That with every reading, and a summary of every token.
    Summaries,
}

impl Needs {
    /// The odds of the least likely rival that [`Self::Readings`] takes in.
    pub const LIKELY: f32 = 0.12;

    /// The odds that a reading needs to be proposed beside the best, if any others are.
    fn least_odds(self) -> Option<f32> {
        match self {
            Self::Sentences | Self::Margins => None,
            Self::Readings => Some(Self::LIKELY),
            Self::Summaries => Some(0.0),
        }
    }
}

/// The front end's scratch.
#[derive(Debug, Default)]
pub struct FrontEnd {
    sentence: Sentence,
    tagger: Tagger,
    proposals: Vec<Proposal>,
    /// Per given token of the sentence: its first and last token as the window counts them.
    parts: Vec<[usize; 2]>,
    /// Per term of the sentence: the byte at which it starts.
    term_starts: Vec<usize>,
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
            let (start, end) = (excerpt.marks[place], excerpt.marks[place + 1]);
            let in_focus = passage.focus.contains(&place);
            let text = excerpt.text(start.byte..end.byte);
            let mut sentence = SentenceSpan {
                number: start.sentence,
                opens_paragraph,
                targets: window.targets.len()..0,
                readings: window.readings.len()..0,
                terms: window.terms.len()..0,
            };
            if !index.is_english() {
                self.push_foreign(index, excerpt, start.token..end.token, in_focus, window);
            } else if start.token == end.token {
                self.sentence.read(index, text, start.byte);
                self.tag(index);
                self.push_raw(index, fst.as_ref(), needs, in_focus, window);
                if needs == Needs::Summaries {
                    window.summaries.extend(Summary::of_each(index, &self.sentence, &mut window.keys));
                }
            } else {
                self.push_given(index, excerpt, start.token..end.token, needs, in_focus, window);
            }
            if needs >= Needs::Readings && in_focus {
                self.push_terms(excerpt, start.token..end.token, &sentence, window);
            }
            sentence.targets.end = window.targets.len();
            sentence.readings.end = window.readings.len();
            sentence.terms.end = window.terms.len();
            window.sentences.push(sentence);
            opens_paragraph = line_breaks(&text[text.trim_end().len()..]) > 1;
        }
    }

    /// Appends a term for each token of the sentence just read, but only one for a multiword entry.
    fn push_terms(
        &mut self,
        excerpt: &Excerpt,
        given: Range<usize>,
        sentence: &SentenceSpan,
        window: &mut Window,
    ) {
        let read = if given.is_empty() { &self.sentence.tokens[..] } else { &[] };
        let spans = excerpt.given(given.clone()).iter().map(|token| &token.span);
        let mut next = sentence.targets.start;
        let mut covered = 0;
        self.term_starts.clear();
        for (span, number) in spans.chain(read.iter().map(|token| &token.span)).zip(given.start..) {
            let starts_here = |target: &&mut Reading| {
                target.token.map_or(target.span.start == span.start, |token| token == number)
            };
            let (span, target) = match window.targets.get_mut(next).filter(starts_here) {
                Some(target) => {
                    target.term = window.terms.len();
                    covered = target.span.end;
                    next += 1;
                    (target.span.clone(), Some((next - 1, target.word.pos())))
                }
                None if span.start < covered => continue,
                None => (span.clone(), None),
            };
            self.term_starts.push(span.start);
            window.terms.push(Term::new(excerpt.text(span), target, &mut self.key));
        }
        for place in sentence.readings.start..window.readings.len() {
            let reading = &window.readings[place];
            let by_byte = || {
                sentence.terms.start + self.term_starts.partition_point(|&byte| byte <= reading.span.start)
                    - 1
            };
            window.readings[place].term =
                window.target_over(reading).map_or_else(by_byte, |target| window.targets[target].term);
        }
    }

    fn tag(&mut self, index: &Index) {
        match index.front_end.get() {
            Some(models) => self.tagger.tag(index, &models.tagger, &mut self.sentence),
            None => super::tagger::tag_by_counts(index, &mut self.sentence),
        }
        mark_auxiliaries(&mut self.sentence);
    }
}

/// Where a reading stands. The fields are those of [`Reading`].
struct Site {
    span: Range<usize>,
    particle: Range<usize>,
    tokens: [usize; 2],
    token: Option<usize>,
    wanted: bool,
    place: usize,
}

impl Site {
    /// Adds a proposal to the window's targets, to its readings, or to both. Returns whether it has any sense.
    #[inline]
    fn push(
        self,
        index: &Index,
        proposal: &Proposal,
        is_target: bool,
        is_reading: bool,
        window: &mut Window,
    ) -> bool {
        let is_reading = is_reading && self.wanted;
        let first = window.senses.len();
        if is_target || is_reading {
            filter::push_senses(index, proposal.word, proposal.filter, &mut window.senses);
        }
        if window.senses.len() == first {
            return false;
        }
        let Self { span, particle, tokens, token, wanted, place } = self;
        let Proposal { word, role, odds, .. } = *proposal;
        let senses = first..window.senses.len();
        let reading =
            Reading { word, senses, span, particle, tokens, token, wanted, role, odds, place, term: 0 };
        window.readings.extend(is_reading.then(|| reading.clone()));
        window.targets.extend(is_target.then_some(reading));
        true
    }
}
