//! The words of a sentence that comes with its tokens, and perhaps their lemmas and tags.

use std::ops::Range;

use tinyvec::TinyVec;
use xxhash_rust::xxh3::xxh3_64;

use super::FrontEnd;
use crate::index::Index;
use crate::lexicon::WordId;
use crate::memory::prefetch;
use crate::text::Window;
use crate::text::candidates;
use crate::text::filter::{self, Filter};
use crate::text::splitter::{Excerpt, Given};
use crate::{Class, Pos};

impl FrontEnd {
    pub(super) fn push_given(
        &mut self,
        index: &Index,
        excerpt: &Excerpt,
        tokens: Range<usize>,
        window: &mut Window,
    ) {
        let given = excerpt.given(tokens.clone());
        let needs_tags = given.iter().any(|token| token.class == Class::Untagged);
        if needs_tags {
            self.read_given(index, excerpt, given);
            self.tag(index);
        }
        prefetch_lemmas(index, excerpt, given);
        for (place, token) in given.iter().enumerate() {
            let word = token.class.pos().and_then(|pos| {
                self.listed(index, excerpt.lemma(token.lemma.clone()), pos).or_else(|| {
                    if !needs_tags {
                        self.read_given(index, excerpt, std::slice::from_ref(token));
                    }
                    candidates::lemma(
                        index,
                        &self.sentence.tokens[if needs_tags { place } else { 0 }],
                        pos,
                        None,
                    )
                })
            });
            let pinned =
                excerpt.pinned(index, token).map(|sense| (index.word_of(sense), Filter::Pinned(sense)));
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
            window.emphasis.note(token, tokens.start + place, &mut window.targets);
        }
    }

    /// Takes tokens as they are given. An untagged one has the senses of every part of speech.
    pub(super) fn push_foreign(
        &mut self,
        index: &Index,
        excerpt: &Excerpt,
        tokens: Range<usize>,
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
            let entry = entry.or(words.first().map(|&word| (word, filter)));
            self.push_target(index, entry, token.span.clone(), Some(number), !token.context_only, window);
            if let Some(target) = window.targets.last_mut().filter(|target| target.token == Some(number))
                && pinned.is_none()
            {
                words[1..]
                    .iter()
                    .for_each(|&word| filter::push_senses(index, word, filter, &mut window.senses));
                target.senses.end = window.senses.len();
            }
            window.emphasis.note(token, number, &mut window.targets);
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
