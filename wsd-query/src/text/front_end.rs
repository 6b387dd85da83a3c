//! Runs the front end's steps in order, from a passage to a window.

use std::ops::Range;

use fst::raw::Fst;

use super::auxiliaries::mark_auxiliaries;
use super::boundaries::line_breaks;
use super::candidates::{self, Filter};
use super::phrases::{Phrases, separated_verb};
use super::sentence::Sentence;
use super::splitter::{Given, Passage, Stretch};
use super::tagger::Tagger;
use super::window::{SentenceSpan, Target, Window};
use crate::index::Index;
use crate::lexicon::WordId;
use crate::{Class, Pos};

/// The front end's scratch.
#[derive(Debug, Default)]
pub struct FrontEnd {
    sentence: Sentence,
    tagger: Tagger,
    key: String,
}

impl FrontEnd {
    /// Fills `window` from a passage. Its margins are read only for a method that looks past the sentence.
    pub fn read(&mut self, index: &Index, passage: &Passage, with_margins: bool, window: &mut Window) {
        window.clear();
        let stretch = &passage.stretch;
        let fst = index.lemma_fst().ok();
        let mut opens_paragraph = false;
        for (place, marks) in stretch.marks.windows(2).enumerate() {
            let (start, end, in_focus) = (marks[0], marks[1], passage.focus.contains(&place));
            if !(in_focus || with_margins) {
                continue;
            }
            let first_target = window.targets.len();
            if start.token == end.token {
                self.sentence.read(index, stretch.text(start.byte..end.byte), start.byte);
                self.tag(index);
                self.push_entries(index, fst.as_ref(), window);
            } else {
                self.push_given(index, stretch, start.token..end.token, window);
            }
            window.targets[first_target..].iter_mut().for_each(|target| target.wanted &= in_focus);
            let targets = first_target..window.targets.len();
            window.sentences.push(SentenceSpan { number: start.sentence, opens_paragraph, targets });
            let text = stretch.text(start.byte..end.byte);
            opens_paragraph = line_breaks(&text[text.trim_end().len()..]) > 1;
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
            let separated = separated_verb(index, sentence, start).filter(|_| phrase.is_none());
            particle = separated.map(|(_, place)| place).or(particle);
            let end = phrase.map_or(start + 1, |(_, end)| end);
            let entry = phrase.or(separated).map(|(word, _)| (word, Filter::All));
            let entry = entry
                .or_else(|| candidates::entry(index, sentence, start).filter(|_| particle != Some(start)));
            let span = sentence.tokens[start].span.start..sentence.tokens[end - 1].span.end;
            push_target(index, entry, span, None, true, window);
            start = end;
        }
    }

    fn push_given(&mut self, index: &Index, stretch: &Stretch, tokens: Range<usize>, window: &mut Window) {
        let given = stretch.given(tokens.clone());
        let mut read = false;
        for (place, token) in given.iter().enumerate() {
            let listed =
                token.class.pos().and_then(|pos| self.listed(index, stretch.lemma(token.lemma.clone()), pos));
            // Most sentences come with all that is needed, and are never read.
            if listed.is_none() && token.class != Class::Function && !std::mem::replace(&mut read, true) {
                self.read_given(index, stretch, given);
            }
            let word =
                |pos| listed.or_else(|| candidates::lemma(index, &self.sentence.tokens[place], pos, None));
            let entry = match token.class {
                Class::Untagged => candidates::entry(index, &self.sentence, place),
                Class::Function => None,
                Class::Content(pos) => word(pos).map(|word| (word, Filter::All)),
                Class::Name => word(Pos::Noun).map(|word| (word, Filter::Proper)),
            };
            push_target(
                index,
                entry,
                token.span.clone(),
                Some(tokens.start + place),
                !token.context_only,
                window,
            );
        }
    }

    fn read_given(&mut self, index: &Index, stretch: &Stretch, given: &[Given]) {
        self.sentence.clear();
        for token in given {
            self.sentence.push(index, stretch.text(token.span.clone()), token.span.start);
        }
        self.sentence.look_up(index);
        if given.iter().any(|token| token.class == Class::Untagged) {
            self.tag(index);
        }
    }

    /// The word that the caller's lemma names.
    fn listed(&mut self, index: &Index, lemma: &str, pos: Pos) -> Option<WordId> {
        self.key.clear();
        index.push_key(lemma, &mut self.key);
        index.word(&self.key, pos)
    }
}

fn push_target(
    index: &Index,
    entry: Option<(WordId, Filter)>,
    span: Range<usize>,
    token: Option<usize>,
    wanted: bool,
    window: &mut Window,
) {
    let Some((word, filter)) = entry else { return };
    let first = window.senses.len();
    candidates::push_senses(index, word, filter, &mut window.senses);
    if window.senses.len() > first {
        window.targets.push(Target { word, senses: first..window.senses.len(), span, token, wanted });
    }
}
