//! Multiword entries: found by walking the lemma FST, then accepted or refused by a classifier.
//!
//! Spelling alone is not enough: *sat on* spells a phrasal verb in "she sat on the bench".

use fst::raw::{Fst, Node, Output};

use super::candidates;
use super::feature::{features, mix};
use super::sentence::{Sentence, TextToken};
use super::tag::{Tag, TagSet};
use crate::format::ArchivedClassifier;
use crate::index::Index;
use crate::lexicon::WordId;
use crate::{Class, Pos};

/// The classifier's classes are the four parts of speech, then this one.
pub const NOT_A_PHRASE: usize = 4;
/// A wrong join loses two words and a missed one loses one, so doubt counts against joining. Nouns
/// and verbs with a particle are spared: the tagger has already vouched for those.
const CAUTION: i16 = 50;
/// How many features a match has.
pub const PHRASE_FEATURES: usize = 15;
const MAX_TOKENS: usize = 12;
const MAX_OBJECT_TOKENS: usize = 3;

/// Tokens that spell a multiword entry.
#[derive(Debug, Clone, Copy)]
pub struct Match {
    /// The token after its last.
    pub end: usize,
    /// The entry's spelling.
    pub spelling: u32,
    /// The parts of speech that the entry can have here, and [`NOT_A_PHRASE`].
    pub allowed: TagSet,
    /// Whether a word had to lose its inflection.
    inflected: bool,
}

/// Finds multiword entries in one sentence.
pub struct Phrases<'a> {
    /// The index.
    pub index: &'a Index<'a>,
    /// Its lemmas.
    pub fst: &'a Fst<&'a [u8]>,
    /// The tagged sentence.
    pub sentence: &'a Sentence,
}

/// A place in the FST.
#[derive(Clone, Copy)]
struct Walk<'a> {
    node: Node<'a>,
    output: Output,
}

impl<'a> Phrases<'a> {
    /// The longest entry at `start` that the model accepts, and the token after it.
    pub fn choose(&self, model: &ArchivedClassifier, start: usize) -> Option<(WordId, usize)> {
        let mut best: Option<(WordId, usize)> = None;
        self.each_match(start, &mut |found| {
            let longer = |&(word, end): &(WordId, usize)| {
                let count = |spelling| self.index.word_count(WordId::new(spelling, word.pos()));
                (found.end, count(found.spelling)) > (end, count(word.spelling()))
            };
            if best.as_ref().is_none_or(longer) {
                let mut scores = model.scores(&self.features(start, found));
                let caution =
                    if self.sentence.tokens[found.end - 1].tag == Tag::Particle { 0 } else { CAUTION };
                for score in &mut scores[Pos::Verb as usize..NOT_A_PHRASE] {
                    *score = score.saturating_sub(caution);
                }
                let class = found.allowed.best(&scores);
                best = Pos::ALL.get(class).map(|&pos| (WordId::new(found.spelling, pos), found.end)).or(best);
            }
        });
        best
    }

    /// Visits every entry of two or more tokens that starts at `start`. One word may be inflected.
    #[inline]
    pub fn each_match(&self, start: usize, visit: &mut dyn FnMut(Match)) {
        let Some([first, second]) = self.sentence.tokens.get(start..start + 2) else { return };
        let spellings = |token: &TextToken| {
            let [noun, verb, ..] = token.lemmas;
            [token.spelling, noun.base.map(WordId::spelling), verb.base.map(WordId::spelling)]
        };
        let mut may_open = false;
        for first in spellings(first).into_iter().flatten() {
            for second in spellings(second).into_iter().flatten() {
                may_open |= self.index.words.phrase_openings.may_hold((first, second));
            }
        }
        if may_open {
            self.extend(Walk { node: self.fst.root(), output: Output::zero() }, start, start, None, visit);
        }
    }

    fn extend(
        &self,
        walk: Walk<'a>,
        start: usize,
        place: usize,
        inflected: Option<Pos>,
        visit: &mut dyn FnMut(Match),
    ) {
        let token = &self.sentence.tokens[place];
        let bases = bases(token)
            .filter(|_| inflected.is_none())
            .map(|base| (self.index.words.spellings.bytes(base.spelling()), Some(base.pos())));
        for (spelling, inflected) in
            [(self.sentence.key(token).as_bytes(), inflected)].into_iter().chain(bases)
        {
            let Some(walk) = self.step(walk, spelling) else { continue };
            if place > start && walk.node.is_final() {
                self.report(walk, place + 1, inflected, visit);
            }
            let Some(next) = self.sentence.tokens.get(place + 1).filter(|_| place + 1 - start < MAX_TOKENS)
            else {
                continue;
            };
            let joiners: &[&[u8]] =
                if self.sentence.key(next).starts_with('\'') { &[b""] } else { &[b"_", b"-"] };
            for joined in joiners.iter().filter_map(|joiner| self.step(walk, joiner)) {
                self.extend(joined, start, place + 1, inflected, visit);
            }
        }
    }

    #[inline]
    fn step(&self, mut walk: Walk<'a>, bytes: &[u8]) -> Option<Walk<'a>> {
        for &byte in bytes {
            let transition = walk.node.transition(walk.node.find_input(byte)?);
            walk = Walk { node: self.fst.node(transition.addr), output: walk.output.cat(transition.out) };
        }
        Some(walk)
    }

    fn report(&self, walk: Walk, end: usize, inflected: Option<Pos>, visit: &mut dyn FnMut(Match)) {
        let spelling = walk.output.cat(walk.node.final_output()).value() as u32;
        let fits = |&&pos: &&Pos| {
            inflected.is_none_or(|own| own == pos) && self.index.has_senses(WordId::new(spelling, pos))
        };
        let classes = Pos::ALL.iter().filter(fits).fold(0, |set, &pos| set | 1 << pos as u32);
        if classes != 0 {
            visit(Match {
                end,
                spelling,
                allowed: TagSet(classes | 1 << NOT_A_PHRASE),
                inflected: inflected.is_some(),
            });
        }
    }

    /// What the classifier knows of a match. Sense counts are left out: they come from the training text.
    pub fn features(&self, start: usize, found: Match) -> [u32; PHRASE_FEATURES] {
        let tokens = &self.sentence.tokens;
        let (first, last) = (&tokens[start], &tokens[found.end - 1]);
        let lemma = self.index.words.spellings.get(found.spelling);
        let hash = |text: &str| xxhash_rust::xxh3::xxh3_64(text.as_bytes());
        let (entry, head) = (hash(lemma), hash(lemma.split(['_', '-']).next().unwrap_or_default()));
        let tags = tokens[start..found.end].iter().fold(0, |hash, token| mix(hash, token.tag as u64 + 1));
        let beside =
            |token: Option<&TextToken>| token.map_or((0, 0), |token| (token.tag as u64 + 1, token.hash));
        let (before, after) = (beside(tokens[..start].last()), beside(tokens.get(found.end)));
        let classes = found.allowed.0;
        let word = WordId::new(found.spelling, Pos::from_code(classes.trailing_zeros()));
        let listed_form =
            self.index.senses_of(word).next().map_or("", |sense| self.index.sense(sense).form());
        let capitals =
            [listed_form.starts_with(char::is_uppercase), self.sentence.cased, last.shape.is_capital()];
        features![
            "phrase":
            [classes],
            [entry],
            [entry, after.0],
            [entry, before.0],
            [entry, after.1],
            [entry, tags],
            [classes, tags],
            [classes, first.tag, found.inflected],
            [classes, last.tag, after.0],
            [classes, first.tag, before.0],
            [classes, last.hash],
            [classes, last.hash, after.0],
            [classes, head],
            [
                classes,
                (found.end - start).min(4),
                lemma.contains('-'),
                self.index.senses_of(word).len().min(4)
            ],
            [classes, capitals[0], capitals[1], capitals[2]],
        ]
    }
}

/// The phrasal verb that starts at `place` and has its object inside (*look it up*), and its particle's place.
pub fn separated_verb(index: &Index, sentence: &Sentence, place: usize) -> Option<(WordId, usize)> {
    use Tag::*;
    let verb = Some(&sentence.tokens[place]).filter(|token| token.class == Class::Content(Pos::Verb))?;
    let after = &sentence.tokens[place + 1..];
    let in_object = |token: &&TextToken| {
        matches!(token.tag, Pronoun | Determiner | Possessive | Adjective | Noun | PluralNoun | Name | Person)
    };
    let length = after.iter().take(MAX_OBJECT_TOKENS).take_while(in_object).count();
    let particle = after
        .get(length)
        .filter(|token| length > 0 && matches!(token.tag, Particle | Adverb | Preposition))?;
    // In *walk the dog down the road* it is a preposition.
    let governs = after.get(length + 1).is_some_and(|next| in_object(&next) || next.tag == Number);
    let key = sentence.key(particle);
    if !matches!(key, "up" | "down" | "out" | "off" | "away" | "back" | "over")
        || particle.tag != Particle && (governs || after[0].tag != Pronoun)
    {
        return None;
    }
    let lemma = candidates::lemma(index, verb, Pos::Verb, Some(verb.listed_tag))?;
    Some((index.word_from([index.lemma(lemma), "_", key], Pos::Verb)?, place + 1 + length))
}

fn bases(token: &TextToken) -> impl Iterator<Item = WordId> + use<> {
    token.lemmas[Pos::Noun as usize].base.into_iter().chain(token.lemmas[Pos::Verb as usize].base)
}
