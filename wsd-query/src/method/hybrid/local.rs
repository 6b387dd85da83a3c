//! Local features: the words around a target, each crossed with the classes of a candidate sense.
//!
//! The coarser classes are what help a sense that the training text never shows.

use crate::Pos;
use crate::format::{ArchivedHybrid, Profile};
use crate::text::feature::features;
use crate::text::{Kind, Term, Window};

/// How many features every word has, and so many more at most name the lemmas around it.
const FIXED: usize = 27;
const BAG: usize = 12;
/// Room for all of them in whole vectors.
const ROOM: usize = (FIXED + BAG).next_multiple_of(8);
/// How many features, from the first, are crossed with classes that cost a cache miss for each candidate.
const STRONGEST: usize = 10;
/// A sense with a smaller log prior is a rare one of a well-attested word, and goes without those classes.
const NEGLIGIBLE_PRIOR: f32 = -4.0;
/// How many weights share a cache line.
const LINE: u32 = 64;
/// How many tokens away a feature may look.
const REACH: usize = 8;
/// How many classes a sense has.
pub const CLASSES: usize = 6;
/// The families of the broadest classes.
const ALL_SUPERSENSES: u32 = 4;
const ALL_FRAMES: u32 = 5;
/// Classes go in pairs whose weights are summed together: the sense's own, its ancestors, its broad kinds.
pub const GROUPS: usize = 3;
/// What a stored weight of 1 is worth.
pub const WEIGHT_STEP: f32 = 1.0 / 160.0;

/// The features of one word.
#[derive(Debug, Clone, Copy)]
pub struct Features {
    hashes: [u32; ROOM],
    count: usize,
}

/// What a feature can say of a token. The default stands for no token.
#[derive(Clone, Copy, Default)]
struct Neighbour {
    word: u32,
    kind: u8,
    supersense: u32,
    ancestor: u32,
}

impl Features {
    /// The features of the term at `place` in a sentence of `terms`, taken in that part of speech.
    pub fn new(model: &ArchivedHybrid, window: &Window, terms: &[Term], place: usize, pos: Pos) -> Self {
        let describe = |term: Option<&Term>| {
            let Some(term) = term else { return Neighbour::default() };
            let plain = Neighbour { word: term.form, kind: term.kind.code(), ..Neighbour::default() };
            let (Kind::Content(_), Some(target)) = (term.kind, term.target) else { return plain };
            let first = model.profile(window.senses[window.targets[target as usize].senses.start].0);
            Neighbour {
                word: first.lemma,
                supersense: first.classes.supersense,
                ancestor: first.classes.ancestor,
                ..plain
            }
        };
        let (before, after) = (
            &terms[place.saturating_sub(REACH)..place],
            &terms[place + 1..terms.len().min(place + 1 + REACH)],
        );
        let [l1, l2] = [0, 1].map(|back| describe(before.iter().nth_back(back)));
        let [r1, r2, r3] = [0, 1, 2].map(|ahead| describe(after.get(ahead)));
        let nearest = |wanted: fn(Kind) -> bool| {
            // Of a compound such as *bank loan*, the last noun is the head.
            let ahead = after.iter().position(|term| wanted(term.kind)).and_then(|first| {
                after[first..]
                    .iter()
                    .take_while(|term| {
                        term.kind == after[first].kind && term.kind == Kind::Content(Pos::Noun)
                    })
                    .last()
                    .or(after.get(first))
            });
            [describe(before.iter().rfind(|term| wanted(term.kind))), describe(ahead)]
        };
        let nouns = nearest(|kind| matches!(kind, Kind::Content(Pos::Noun) | Kind::Name | Kind::Pronoun));
        let verbs = nearest(|kind| kind == Kind::Content(Pos::Verb));
        let prepositions = nearest(|kind| kind == Kind::Preposition);
        let own = &terms[place];
        let is_auxiliary = own.kind == Kind::Auxiliary && pos == Pos::Verb;
        let pos = if is_auxiliary { Kind::Auxiliary } else { Kind::Content(pos) }.code();

        let fixed: [u32; FIXED] = features![
            "local":
            [pos],
            [pos, own.inflection, l1.kind],
            [pos, l1.word],
            [pos, r1.word],
            [pos, r1.kind, r2.kind],
            [pos, nouns[0].word],
            [pos, nouns[0].supersense, nouns[0].kind],
            [pos, nouns[1].word],
            [pos, nouns[1].supersense, nouns[1].kind],
            [pos, verbs[0].word],
            [pos, own.inflection],
            [pos, l2.word],
            [pos, r2.word],
            [pos, l1.kind],
            [pos, r1.kind],
            [pos, l2.kind, l1.kind],
            [pos, l1.kind, r1.kind],
            [pos, r1.kind, r2.kind, r3.kind],
            [pos, l1.word, r1.word],
            [pos, l2.word, l1.word],
            [pos, r1.word, r2.word],
            [pos, nouns[0].ancestor],
            [pos, nouns[1].ancestor],
            [pos, nouns[1].supersense, r1.kind],
            [pos, verbs[1].word],
            [pos, prepositions[0].word],
            [pos, prepositions[1].word],
        ];
        let mut all = Self { hashes: [0; ROOM], count: FIXED };
        all.hashes[..FIXED].copy_from_slice(&fixed);
        for term in before.iter().chain(after).filter(|term| matches!(term.kind, Kind::Content(_))).take(BAG)
        {
            [all.hashes[all.count]] = features!["bag": [describe(Some(term)).word]];
            all.count += 1;
        }
        all
    }

    /// Visits a sense's classes. Each comes with its place among them, its family, and the slots of its
    /// weights in a table of `mask + 1`.
    #[inline(always)]
    pub fn each_cross(
        &self,
        profile: &Profile,
        log_prior: f32,
        mask: usize,
        mut visit: impl FnMut(usize, u32, &[u32]),
    ) {
        let mut slots = [0; ROOM];
        let classes = profile.classes;
        let of_kin = if log_prior < NEGLIGIBLE_PRIOR { 0 } else { STRONGEST };
        // Each class with its family, and how many features it is crossed with.
        let crosses: [_; CLASSES] = [
            (classes.sense, profile.lemma, self.count),
            (classes.synset, classes.synset, of_kin),
            (classes.parent, classes.parent, of_kin),
            (classes.ancestor, classes.ancestor, of_kin),
            (classes.supersense, ALL_SUPERSENSES, FIXED),
            (classes.frames, ALL_FRAMES, FIXED),
        ];
        for (place, (class, family, count)) in crosses.into_iter().enumerate() {
            if class == 0 || count == 0 {
                continue;
            }
            let blocks = slots.as_chunks_mut::<8>().0.iter_mut().zip(self.hashes.as_chunks::<8>().0);
            for (slots, features) in blocks.take(count.div_ceil(8)) {
                for lane in 0..8 {
                    slots[lane] = slot(features[lane], family, class) & mask as u32;
                }
            }
            visit(place, family, &slots[..count]);
        }
    }
}

/// Where a weight lies. Cache misses are most of their cost, so the classes of one family, such as a lemma's
/// senses or all supersenses, share a line for each feature. There, those that differ only in their low six
/// bits never collide.
#[inline(always)]
fn slot(feature: u32, family: u32, class: u32) -> u32 {
    let line = (feature ^ family).wrapping_mul(0x9e37_79b1) >> 15;
    line * LINE + ((class >> 6).wrapping_mul(feature | 1) >> 26 ^ class) % LINE
}
