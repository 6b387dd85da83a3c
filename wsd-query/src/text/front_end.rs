//! Runs the front end's steps in order, from a passage to a window.

use std::ops::Range;

use fst::raw::Fst;
use tinyvec::TinyVec;
use xxhash_rust::xxh3::xxh3_64;

use super::auxiliaries::mark_auxiliaries;
use super::boundaries::line_breaks;
use super::candidates::{self, Filter};
use super::phrases::{Phrases, separated_verb};
use super::pins::Pins;
use super::sentence::Sentence;
use super::splitter::{Given, Passage, Stretch};
use super::tagger::Tagger;
use super::terms::Term;
use super::window::{SentenceSpan, Target, Window};
use crate::index::Index;
use crate::lexicon::WordId;
use crate::prefetch::prefetch;
use crate::{Class, Pos};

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
        let stretch = &passage.stretch;
        let fst = index.lemma_fst().ok();
        let mut opens_paragraph = false;
        for place in if needs >= Needs::Margins { passage.with_margins() } else { passage.focus.clone() } {
            let (start, end, in_focus) =
                (stretch.marks[place], stretch.marks[place + 1], passage.focus.contains(&place));
            let (first_target, first_term) = (window.targets.len(), window.terms.len());
            if !index.is_english() {
                self.push_foreign(index, stretch, start.token..end.token, window);
            } else if start.token == end.token {
                self.sentence.read(index, stretch.text(start.byte..end.byte), start.byte);
                self.tag(index);
                self.push_entries(index, fst.as_ref(), window);
            } else {
                self.push_given(index, stretch, start.token..end.token, window);
            }
            window.targets[first_target..].iter_mut().for_each(|target| target.wanted &= in_focus);
            if needs == Needs::Terms && in_focus {
                self.push_terms(stretch, start.token..end.token, first_target, window);
            }
            let terms = first_term..window.terms.len();
            let targets = first_target..window.targets.len();
            window.sentences.push(SentenceSpan { number: start.sentence, opens_paragraph, targets, terms });
            let text = stretch.text(start.byte..end.byte);
            opens_paragraph = line_breaks(&text[text.trim_end().len()..]) > 1;
        }
    }

    /// Appends a term for each token of the sentence just read, but only one for a multiword entry.
    fn push_terms(
        &mut self,
        stretch: &Stretch,
        given: Range<usize>,
        first_target: usize,
        window: &mut Window,
    ) {
        let read = if given.is_empty() { &self.sentence.tokens[..] } else { &[] };
        let spans = stretch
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
            window.terms.push(Term::new(stretch.text(span), target, &mut self.key));
        }
    }

    fn tag(&mut self, index: &Index) {
        match index.front_end {
            Some(models) => self.tagger.tag(index, &models.tagger, &mut self.sentence),
            None => super::tagger::tag_by_counts(index, &mut self.sentence),
        }
        mark_auxiliaries(&mut self.sentence);
    }

    fn push_entries(&self, index: &Index, fst: Option<&Fst<&[u8]>>, window: &mut Window) {
        let sentence = &self.sentence;
        let phrases = fst.map(|fst| Phrases { index, fst, sentence }).zip(index.front_end);
        let (mut start, mut particle) = (0, None);
        while start < sentence.tokens.len() {
            let phrase =
                phrases.as_ref().and_then(|(phrases, models)| phrases.choose(&models.phrases, start));
            let span = |end: usize| sentence.tokens[start].span.start..sentence.tokens[end - 1].span.end;
            if let Some((pinned, sense)) = self.pins.over(span(start + 1)) {
                let end = sentence.tokens.partition_point(|token| token.span.start < pinned.end);
                self.push_target(
                    index,
                    Some((index.word_of(*sense), Filter::Pinned(*sense))),
                    span(end),
                    None,
                    true,
                    window,
                );
                start = end;
                continue;
            }
            let phrase = phrase.filter(|&(_, end)| self.pins.over(span(end)).is_none());
            let separated = separated_verb(index, sentence, start).filter(|_| phrase.is_none());
            particle = separated.map(|(_, place)| place).or(particle);
            let end = phrase.map_or(start + 1, |(_, end)| end);
            let entry = phrase.or(separated).map(|(word, _)| (word, Filter::All));
            let entry = entry
                .or_else(|| candidates::entry(index, sentence, start).filter(|_| particle != Some(start)));
            self.push_target(index, entry, span(end), None, true, window);
            start = end;
        }
    }

    fn push_given(&mut self, index: &Index, stretch: &Stretch, tokens: Range<usize>, window: &mut Window) {
        let given = stretch.given(tokens.clone());
        let needs_tags = given.iter().any(|token| token.class == Class::Untagged);
        if needs_tags {
            self.read_given(index, stretch, given);
            self.tag(index);
        }
        prefetch_lemmas(index, stretch, given);
        for (place, token) in given.iter().enumerate() {
            let word = token.class.pos().and_then(|pos| {
                self.listed(index, stretch.lemma(token.lemma.clone()), pos).or_else(|| {
                    if !needs_tags {
                        self.read_given(index, stretch, std::slice::from_ref(token));
                    }
                    candidates::lemma(
                        index,
                        &self.sentence.tokens[if needs_tags { place } else { 0 }],
                        pos,
                        None,
                    )
                })
            });
            let pinned = token.pinned.map(|sense| (index.word_of(sense), Filter::Pinned(sense)));
            let entry = pinned.or_else(|| match token.class {
                Class::Untagged => candidates::entry(index, &self.sentence, place),
                Class::Function => None,
                Class::Content(_) => word.map(|word| (word, Filter::All)),
                Class::Name => word.map(|word| (word, Filter::Proper)),
            });
            self.push_target(
                index,
                entry,
                token.span.clone(),
                Some(tokens.start + place),
                !token.context_only,
                window,
            );
        }
    }

    /// Takes tokens as they are given. An untagged one has the senses of every part of speech.
    fn push_foreign(&mut self, index: &Index, stretch: &Stretch, tokens: Range<usize>, window: &mut Window) {
        let without_pos = index.language.is_some_and(|language| language.without_pos);
        for (token, number) in stretch.given(tokens.clone()).iter().zip(tokens) {
            let (pos, text) = (token.class.pos().filter(|_| !without_pos), stretch.text(token.span.clone()));
            let mut words = TinyVec::new();
            for spelling in [stretch.lemma(token.lemma.clone()), text] {
                if words.is_empty() && token.class != Class::Function && token.pinned.is_none() {
                    self.key.clear();
                    index.push_key(spelling, &mut self.key);
                    words = index.lemmatise_key(self.key.as_bytes(), pos);
                }
            }
            // Not every script has capitals.
            let is_name = token.class == Class::Name && !without_pos && text.starts_with(char::is_uppercase);
            let filter = if is_name { Filter::Proper } else { Filter::All };
            let pinned =
                token.pinned.or_else(|| words.iter().find_map(|&word| self.pins.of_word(index, word)));
            let entry = pinned.map(|sense| (index.word_of(sense), Filter::Pinned(sense)));
            let entry = entry.or(words.first().map(|&word| (word, filter)));
            self.push_target(index, entry, token.span.clone(), Some(number), !token.context_only, window);
            if let Some(target) = window.targets.last_mut().filter(|target| target.token == Some(number))
                && pinned.is_none()
            {
                words[1..]
                    .iter()
                    .for_each(|&word| candidates::push_senses(index, word, filter, &mut window.senses));
                target.senses.end = window.senses.len();
            }
        }
    }

    fn read_given(&mut self, index: &Index, stretch: &Stretch, given: &[Given]) {
        self.sentence.clear();
        for token in given {
            self.sentence.push(index, stretch.text(token.span.clone()), token.span.start);
        }
        self.sentence.look_up(index);
    }

    /// The word that the caller's lemma names.
    fn listed(&mut self, index: &Index, lemma: &str, pos: Pos) -> Option<WordId> {
        self.key.clear();
        index.push_key(lemma, &mut self.key);
        index.word(&self.key, pos)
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
        candidates::push_senses(index, word, filter, &mut window.senses);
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

/// Most given lemmas are spelled as the index spells them, so their two cache misses can all overlap.
fn prefetch_lemmas(index: &Index, stretch: &Stretch, given: &[Given]) {
    let content = given.iter().filter(|token| token.class.pos().is_some());
    let hashes = content.map(|token| xxh3_64(stretch.lemma(token.lemma.clone()).as_bytes()));
    hashes.clone().for_each(|hash| index.words.spellings.prefetch(hash));
    for spelling in hashes.filter_map(|hash| index.words.spellings.find_hash(hash)) {
        prefetch(&index.words.first_senses, spelling as usize * 4 + 2);
    }
}
