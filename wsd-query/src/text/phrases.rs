//! Multiword entries: found by walking the lemma FST, then accepted or refused by a classifier.
//!
//! Spelling alone is not enough: *sat on* spells a phrasal verb in "she sat on the bench".

use std::cmp::Reverse;

use fst::raw::{Fst, Node, Output};

use super::feature::{features, mix};
use super::filter::Filter;
use super::gaps::placeholders;
use super::proposals::Proposal;
use super::sentence::Sentence;
use super::tag::{Tag, TagSet};
use super::token::TextToken;
use super::window::Role;
use crate::Pos;
use crate::format::ArchivedClassifier;
use crate::index::Index;
use crate::lexicon::WordId;

/// The classifier's classes are the four parts of speech, then this one.
pub const NOT_A_PHRASE: usize = 4;
/// A wrong join loses two words and a missed one loses one, so doubt counts against joining. Nouns
/// and verbs with a particle are spared: the tagger has already vouched for those.
const CAUTION: i16 = 50;
/// How many features a match has.
pub const PHRASE_FEATURES: usize = 15;
const MAX_TOKENS: usize = 12;
/// A verb with its own object, as in *spill the beans*, seldom spells an entry by chance. SemCor has too few to
/// teach that.
const IDIOM_BONUS: i16 = 230;
/// The classifier's scores are margins. Each so many points of them divide the odds by e.
const POINTS_PER_E: f32 = 65.0;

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
    /// Appends the entries that start at `start`, longest first, each in its likeliest part of speech.
    pub(super) fn propose(&self, model: &ArchivedClassifier, start: usize, out: &mut Vec<Proposal>) {
        let first = out.len();
        self.each_match(start, &mut |found| {
            let last = &self.sentence.tokens[found.end - 1];
            let mut scores = model.scores(&self.features(start, found));
            let caution = if last.tag == Tag::Particle { 0 } else { CAUTION };
            for score in &mut scores[Pos::Verb as usize..NOT_A_PHRASE] {
                *score = score.saturating_sub(caution);
            }
            let is_idiom = found.end - start > 2
                && last.class.pos() == Some(Pos::Noun)
                && self.sentence.tokens[start].class.pos() == Some(Pos::Verb);
            scores[Pos::Verb as usize] =
                scores[Pos::Verb as usize].saturating_add(if is_idiom { IDIOM_BONUS } else { 0 });

            let class = TagSet(found.allowed.0 & !(1 << NOT_A_PHRASE)).best(&scores);
            let margin = f32::from(scores[class]) - f32::from(scores[NOT_A_PHRASE]);
            out.push(Proposal {
                word: WordId::new(found.spelling, Pos::from_code(class as u32)),
                filter: Filter::All,
                last: found.end - 1,
                role: Role::Entry,
                is_split: false,
                odds: Some((1.0 + (-margin / POINTS_PER_E).exp()).recip()),
                is_accepted: margin >= 0.0,
            });
        });
        out[first..].sort_unstable_by_key(|entry| {
            (Reverse((entry.last, self.index.word_count(entry.word))), entry.word)
        });
        out.dedup_by_key(|entry| entry.word);
    }

    /// Visits every entry of two or more tokens that starts at `start`. One word may be inflected.
    #[inline]
    pub fn each_match(&self, start: usize, visit: &mut dyn FnMut(Match)) {
        let Some([first, second]) = self.sentence.tokens.get(start..start + 2) else { return };
        let spellings = |token: &TextToken| {
            let [noun, verb, ..] = token.lemmas;
            [token.spelling, noun.base.map(WordId::spelling), verb.base.map(WordId::spelling)]
        };
        let mut may_open =
            first.lemmas[Pos::Verb as usize].exist() && !placeholders(self.sentence.key(second)).is_empty();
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
        let key = self.sentence.key(token);
        let as_written =
            [key].into_iter().chain(placeholders(key).iter().copied()).map(|key| (key.as_bytes(), inflected));
        for (spelling, inflected) in as_written.chain(bases) {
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

fn bases(token: &TextToken) -> impl Iterator<Item = WordId> + use<> {
    token.lemmas[Pos::Noun as usize].base.into_iter().chain(token.lemmas[Pos::Verb as usize].base)
}
