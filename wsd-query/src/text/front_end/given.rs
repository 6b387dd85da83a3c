//! The words of a sentence that comes with its tokens, and perhaps their lemmas and tags.

use std::ops::Range;

use tinyvec::TinyVec;
use xxhash_rust::xxh3::xxh3_64;

use super::{FrontEnd, Needs, Site};
use crate::index::Index;
use crate::lexicon::WordId;
use crate::memory::{prefetch, replace};
use crate::text::Window;
use crate::text::candidates;
use crate::text::filter::{self, Filter};
use crate::text::proposals::{self, Proposal};
use crate::text::splitter::{Excerpt, Given};
use crate::text::summary::Summary;
use crate::{Class, Pos};

/// A given token has no more words, as far as the encoder is told.
const MAX_PARTS: usize = 12;

impl FrontEnd {
    pub(super) fn push_given(
        &mut self,
        index: &Index,
        excerpt: &Excerpt,
        tokens: Range<usize>,
        needs: Needs,
        in_focus: bool,
        window: &mut Window,
    ) {
        let given = excerpt.given(tokens.clone());
        self.count_parts(index, excerpt, given, needs, window);
        let needs_tags = given.iter().any(|token| token.class == Class::Untagged);
        if needs_tags {
            self.read_given(index, excerpt, given);
            self.tag(index);
        }
        prefetch_lemmas(index, excerpt, given);
        for (place, token) in given.iter().enumerate() {
            let wanted = in_focus && !token.context_only;
            self.proposals.clear();
            if let Some(sense) = excerpt.pinned(index, token) {
                self.proposals.push(Proposal::settled(index.word_of(sense), Filter::Pinned(sense), place));
            } else if token.class == Class::Untagged {
                // Rivals join a word's one reading.
                let has_rival = given.get(place + 1).is_some_and(|next| next.is_rival);
                let least_odds = needs.least_odds().filter(|_| wanted && !has_rival);
                proposals::push_literals(
                    index,
                    &self.sentence,
                    place,
                    &self.pins,
                    least_odds,
                    &mut self.proposals,
                );
            } else if let Some(word) = self.word_of_tagged(index, excerpt, token, needs_tags.then_some(place))
            {
                let open = if token.class == Class::Name { Filter::Proper } else { Filter::All };
                self.proposals.push(Proposal::settled(
                    word,
                    self.pins.of_word(index, word).map_or(open, Filter::Pinned),
                    place,
                ));
            }
            let target = window.targets.len();
            for proposal in &self.proposals {
                let site = Site {
                    span: token.span.clone(),
                    particle: 0..0,
                    tokens: self.parts[place],
                    token: Some(tokens.start + place),
                    wanted,
                    place: target,
                };
                site.push(index, proposal, proposal.is_accepted, needs >= Needs::Readings, window);
            }
            window.note_emphasis(token, tokens.start + place);
        }
    }

    /// Numbers the given tokens in the window. The encoder reads one such as *New York* as its words.
    fn count_parts(
        &mut self,
        index: &Index,
        excerpt: &Excerpt,
        given: &[Given],
        needs: Needs,
        window: &mut Window,
    ) {
        let origin = window.token_count;
        if needs < Needs::Summaries {
            window.token_count += given.len();
            return replace(&mut self.parts, (origin..window.token_count).map(|token| [token; 2]));
        }
        self.sentence.clear();
        self.parts.clear();
        for token in given {
            let text = excerpt.text(token.span.clone());
            let first = self.sentence.tokens.len();
            for word in text.split([' ', '_']).filter(|word| !word.is_empty()).take(MAX_PARTS) {
                self.sentence.push(index, word, token.span.start);
            }
            if self.sentence.tokens.len() == first {
                self.sentence.push(index, text, token.span.start);
            }
            self.parts.push([origin + first, origin + self.sentence.tokens.len() - 1]);
        }
        self.sentence.look_up(index);
        window.token_count += self.sentence.tokens.len();
        window.summaries.extend(Summary::of_each(index, &self.sentence, &mut window.keys));
    }

    /// The word of a token that has a tag. `read_at` is its place in the sentence, if that has been read.
    fn word_of_tagged(
        &mut self,
        index: &Index,
        excerpt: &Excerpt,
        token: &Given,
        read_at: Option<usize>,
    ) -> Option<WordId> {
        let pos = token.class.pos()?;
        self.listed(index, excerpt.lemma(token.lemma.clone()), pos).or_else(|| {
            if read_at.is_none() {
                self.read_given(index, excerpt, std::slice::from_ref(token));
            }
            candidates::lemma(index, &self.sentence.tokens[read_at.unwrap_or(0)], pos, None)
        })
    }

    /// Takes tokens as they are given. An untagged one has the senses of every part of speech.
    pub(super) fn push_foreign(
        &mut self,
        index: &Index,
        excerpt: &Excerpt,
        tokens: Range<usize>,
        in_focus: bool,
        window: &mut Window,
    ) {
        let without_pos = index.language.is_some_and(|language| language.without_pos);
        for (token, number) in excerpt.given(tokens.clone()).iter().zip(tokens) {
            let (pos, text) = (token.class.pos().filter(|_| !without_pos), excerpt.text(token.span.clone()));
            let mut words = TinyVec::new();
            for spelling in [excerpt.lemma(token.lemma.clone()), text] {
                if words.is_empty() && token.class != Class::Function && token.pinned.is_none() {
                    self.key.clear();
                    index.push_key(spelling, &mut self.key);
                    words = index.lemmatise_key(self.key.as_bytes(), pos);
                }
            }
            // Not every script has capitals.
            let is_name = token.class == Class::Name && !without_pos && text.starts_with(char::is_uppercase);
            let filter = if is_name { Filter::Proper } else { Filter::All };
            let pinned = excerpt
                .pinned(index, token)
                .or_else(|| words.iter().find_map(|&word| self.pins.of_word(index, word)));
            let entry = pinned.map(|sense| (index.word_of(sense), Filter::Pinned(sense)));
            let Some((word, open)) = entry.or(words.first().map(|&word| (word, filter))) else { continue };
            let wanted = in_focus && !token.context_only;
            let site = Site {
                span: token.span.clone(),
                particle: 0..0,
                tokens: [number; 2],
                token: Some(number),
                wanted,
                place: window.targets.len(),
            };
            site.push(index, &Proposal::settled(word, open, 0), true, false, window);
            if let Some(target) = window.targets.last_mut().filter(|target| target.token == Some(number))
                && pinned.is_none()
            {
                words[1..]
                    .iter()
                    .for_each(|&word| filter::push_senses(index, word, filter, &mut window.senses));
                target.senses.end = window.senses.len();
            }
            window.note_emphasis(token, number);
        }
    }

    fn read_given(&mut self, index: &Index, excerpt: &Excerpt, given: &[Given]) {
        self.sentence.clear();
        for token in given {
            self.sentence.push(index, excerpt.text(token.span.clone()), token.span.start);
        }
        self.sentence.look_up(index);
    }

    /// The word that the caller's lemma names.
    fn listed(&mut self, index: &Index, lemma: &str, pos: Pos) -> Option<WordId> {
        self.key.clear();
        index.push_key(lemma, &mut self.key);
        index.word(&self.key, pos)
    }
}

/// Most given lemmas are spelled as the index spells them, so their two cache misses can all overlap.
fn prefetch_lemmas(index: &Index, excerpt: &Excerpt, given: &[Given]) {
    let content = given.iter().filter(|token| token.class.pos().is_some());
    let hashes = content.map(|token| xxh3_64(excerpt.lemma(token.lemma.clone()).as_bytes()));
    hashes.clone().for_each(|hash| index.words.spellings.prefetch(hash));
    for spelling in hashes.filter_map(|hash| index.words.spellings.find_hash(hash)) {
        prefetch(&index.words.first_senses, spelling as usize * 4 + 2);
    }
}
