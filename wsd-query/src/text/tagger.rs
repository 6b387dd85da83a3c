//! The part-of-speech tagger: a linear classifier that goes left to right and keeps its best tag.
//!
//! Besides the usual words, affixes and earlier tags, it sees what WordNet says each token can be,
//! which stands in for the tags that it has not chosen yet.

use multiversion::multiversion;
use xxhash_rust::const_xxh3::xxh3_64;

use super::feature::features;
use super::sentence::Sentence;
use super::tag::{Tag, TagSet};
use super::token::{Shape, TextToken};
use crate::format::{ArchivedClassifier, Located, Scores};
use crate::index::Index;
use crate::lexicon::WordId;
use crate::memory::replace;
use crate::{Class, Pos};

const ARTICLES: [u64; 5] =
    [xxh3_64(b"a"), xxh3_64(b"an"), xxh3_64(b"the"), xxh3_64(b"my"), xxh3_64(b"their")];

/// What the features use of one token. The default stands for the sentence's edges.
#[derive(Debug, Clone, Copy, Default)]
struct Facts {
    word: u64,
    /// The last four bytes, the last one lowest.
    ending: u64,
    opening: u16,
    shape: u8,
    /// Per part of speech: whether it is a headword, and whether it is an inflection.
    readings: u8,
    /// Per part of speech: its share of the token's uses, in four steps.
    shares: u8,
    /// Whether WordNet's first noun sense is capitalised, and its supersense.
    noun: u16,
    /// The word itself if it is a function word, else what WordNet says it can be.
    kind: u64,
    /// Its shape, whether it opens a clause, and whether the sentence's capitals mean anything.
    casing: u8,
    has_choice: bool,
}

/// The nearest verb or modal before a token. The default stands for none.
#[derive(Debug, Clone, Copy, Default)]
struct LastVerb {
    /// From 1: *be*, *have* and *do*, which are common enough to be told apart, then the tags of other verbs.
    kind: u8,
    /// Whether it is one of the first two tokens, as in a question.
    opens_sentence: bool,
}

impl LastVerb {
    #[inline(always)]
    fn new(token: &TextToken, place: usize, auxiliaries: &[Option<WordId>; 3]) -> Self {
        let lemmas = token.lemmas[Pos::Verb as usize];
        let auxiliary = auxiliaries.iter().position(|&word| word == lemmas.base.or(lemmas.own));
        let kind = 1 + auxiliary.unwrap_or(auxiliaries.len() + token.tag as usize);
        Self { kind: kind as u8, opens_sentence: place < 2 }
    }

    fn code(self) -> u8 {
        2 * self.kind + u8::from(self.opens_sentence)
    }
}

const WORD_FEATURES: usize = 16;
const HISTORY_FEATURES: usize = 6;

/// The tagger's scratch.
#[derive(Debug, Default)]
pub struct Tagger {
    /// Two edges, the tokens, two edges.
    facts: Vec<Facts>,
    /// For each token that has a choice, the features that no earlier choice affects.
    located: Vec<[Located; WORD_FEATURES]>,
}

impl Tagger {
    /// Tags a sentence.
    pub fn tag(&mut self, index: &Index, model: &ArchivedClassifier, sentence: &mut Sentence) {
        self.gather(index, sentence);
        tag(self, index, model, sentence);
    }

    /// For training: asks `choose` for the tag of each token that has a choice, given its place and features.
    pub fn walk(
        &mut self,
        index: &Index,
        sentence: &mut Sentence,
        mut choose: impl FnMut(usize, &TextToken, &[u32], &[u32]) -> Tag,
    ) {
        self.gather(index, sentence);
        choose_tags(index, &self.facts, sentence, |place, token, history| {
            token.listed_tag = choose(place, token, &history, &word_features(&self.facts[place..place + 5]));
            token.listed_tag
        });
    }

    fn gather(&mut self, index: &Index, sentence: &mut Sentence) {
        for token in
            sentence.tokens.iter_mut().filter(|token| !sentence.cased && token.allowed != TagSet::WORDS)
        {
            token.allowed.0 &= !TagSet::of(&[Tag::Name]).0;
        }
        // *May I* and *Will you* open questions, however often the words are names.
        if let [first, second, ..] = &sentence.tokens[..]
            && matches!(sentence.key(first), "may" | "will" | "can" | "might" | "must")
            && second.allowed.has(Tag::Pronoun)
            && second.allowed != TagSet::WORDS
        {
            sentence.tokens[0].allowed = TagSet::of(&[Tag::Modal]);
        }
        replace(&mut self.facts, [Facts::default(); 2]);
        self.facts.extend((0..sentence.tokens.len()).map(|place| facts(index, sentence, place)));
        self.facts.extend([Facts::default(); 2]);
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn tag(tagger: &mut Tagger, index: &Index<'_>, model: &ArchivedClassifier, sentence: &mut Sentence) {
    tagger.located.clear();
    for window in tagger.facts.windows(5).filter(|window| window[2].has_choice) {
        tagger.located.push(model.locate(word_features(window)));
    }
    let mut located = tagger.located.iter();
    choose_tags(
        index,
        &tagger.facts,
        sentence,
        #[inline(always)]
        |_, token, history| {
            let (history, mut scores) = (model.locate(history), Scores::default());
            model.add(located.next().map_or(&[], |row| row), &mut scores);
            model.add(&history, &mut scores);
            let tag = Tag::ALL[token.allowed.best(&scores)];
            let listed = listed_tags(token);
            let unlisted = matches!(tag.class(), Class::Content(_)) && !listed.has(tag) && listed.0 != 0;
            token.listed_tag = if unlisted { Tag::ALL[listed.best(&scores)] } else { tag };
            token.scores = Some(scores);
            tag
        },
    );
}

/// Goes left to right, and asks `choose` wherever a token has a choice.
#[inline(always)]
fn choose_tags(
    index: &Index,
    facts: &[Facts],
    sentence: &mut Sentence,
    mut choose: impl FnMut(usize, &mut TextToken, [u32; HISTORY_FEATURES]) -> Tag,
) {
    let auxiliaries = ["be", "have", "do"].map(|lemma| index.word(lemma, Pos::Verb));
    let mut earlier = [0; 2];
    let mut last_verb = LastVerb::default();
    let mut ruled_out = 0;
    for (place, (token, window)) in sentence.tokens.iter_mut().zip(facts.windows(5)).enumerate() {
        if token.allowed == TagSet::WORDS {
            token.allowed.0 &= !ruled_out;
        }
        if window[2].has_choice {
            token.tag = choose(place, token, history_features(window, earlier, last_verb));
        } else {
            token.tag = Tag::ALL[token.allowed.0.trailing_zeros() as usize];
            token.listed_tag = token.tag;
        }
        token.class = token.listed_tag.class();
        earlier = [token.tag as u8 + 1, earlier[0]];
        ruled_out = cannot_follow(token).0;
        if token.tag == Tag::Modal || token.class == Class::Content(Pos::Verb) {
            last_verb = LastVerb::new(token, place, &auxiliaries);
        }
    }
}

/// Tags that grammar rules out after a token. Word frequencies would outvote it in *a can* and *to found*.
fn cannot_follow(token: &TextToken) -> TagSet {
    use Tag::*;
    match token.tag {
        Determiner | Possessive if ARTICLES.contains(&token.hash) => {
            TagSet::of(&[Modal, Verb, PresentVerb, ThirdPersonVerb, PastVerb])
        }
        To => TagSet::of(&[Modal, PresentVerb, PastVerb]),
        Modal => TagSet::of(&[PresentVerb, PastVerb]),
        _ => TagSet::default(),
    }
}

#[inline(always)]
fn word_features(window: &[Facts]) -> [u32; WORD_FEATURES] {
    let (before2, before, this, after, after2) = (&window[0], &window[1], &window[2], &window[3], &window[4]);
    features![
        "word":
        [this.word],
        [this.word, this.casing],
        [this.ending & 0xffff, this.casing],
        [this.ending & 0xff_ffff],
        [this.ending & 0xffff_ffff],
        [this.opening, this.shape],
        [this.readings, this.shares, this.casing],
        [this.noun, this.casing, this.readings == 0],
        [before.word],
        [before2.word],
        [after.word],
        [after.kind, this.readings],
        [after.kind, after2.kind],
        [after.kind, this.word],
        [before.word, this.readings],
        [before.word, this.word],
    ]
}

/// `earlier` holds the tags of the two tokens before, the nearer first.
#[inline(always)]
fn history_features(window: &[Facts], earlier: [u8; 2], last_verb: LastVerb) -> [u32; HISTORY_FEATURES] {
    let (before, this, after) = (&window[1], &window[2], &window[3]);
    features![
        "history":
        [this.casing, before.shape, after.shape, earlier[0]],
        [earlier[0], earlier[1]],
        [earlier[0], this.word],
        [earlier[0], this.readings, this.shares],
        [earlier[0], after.kind],
        [earlier[0], last_verb.code(), this.readings],
    ]
}

fn facts(index: &Index, sentence: &Sentence, place: usize) -> Facts {
    let token = &sentence.tokens[place];
    let key = sentence.key(token).as_bytes();
    let shape = if sentence.cased || !token.shape.is_capital() { token.shape } else { Shape::Lower };
    let word = if shape == Shape::Numeric { key.len().min(5) as u64 } else { token.hash };
    let mut facts = Facts { word, kind: word, shape: shape as u8 + 1, ..Facts::default() };
    if token.allowed.0.is_power_of_two() {
        return facts;
    }
    let opens = sentence.tokens[..place]
        .last()
        .is_none_or(|before| before.shape == Shape::Symbol && !before.allowed.has(Tag::Comma));
    facts.has_choice = true;
    facts.casing = facts.shape << 2 | u8::from(opens) << 1 | u8::from(sentence.cased);
    facts.ending =
        key[key.len().saturating_sub(4)..].iter().fold(0, |ending, &byte| ending << 8 | u64::from(byte));
    facts.opening = key.iter().take(2).fold(0, |opening, &byte| opening << 8 | u16::from(byte));

    let mut uses = [0; 4];
    for (uses, lemmas) in uses.iter_mut().zip(&token.lemmas) {
        let count = |word: Option<_>| word.map_or(0, |word| index.word_count(word) + 2);
        *uses = count(lemmas.own).max(count(lemmas.base));
    }
    let total: u32 = uses.iter().sum();
    for (lemmas, uses) in token.lemmas.iter().zip(uses) {
        let share = [1, 4, 8].iter().filter(|&&tenths| uses * 10 > total * tenths).count() as u8;
        facts.readings =
            facts.readings << 2 | u8::from(lemmas.own.is_some()) << 1 | u8::from(lemmas.base.is_some());
        facts.shares = facts.shares << 2 | share;
    }
    // Lower-case words in cased text are common words, whatever else WordNet lists.
    if shape.is_capital() || !sentence.cased {
        facts.noun = noun_facts(index, token);
    }
    if token.allowed == TagSet::WORDS && key.len() > if total == 0 { 3 } else { 2 } {
        facts.kind =
            u64::from(facts.readings) << 16 | u64::from(facts.shares) << 8 | u64::from(shape.is_capital());
    }
    facts
}

fn noun_facts(index: &Index, token: &TextToken) -> u16 {
    let first = token.lemmas[Pos::Noun as usize].own.and_then(|word| index.senses_of(word).next());
    first.map(|sense| index.sense(sense)).map_or(0, |sense| {
        let kind = ["noun.person", "noun.location", "noun.group", "noun.time"];
        let supersense = sense.synset().supersense();
        let kind = kind.iter().position(|&name| name == supersense).unwrap_or(kind.len());
        (kind as u16 + 1) << 1 | u16::from(sense.form().starts_with(char::is_uppercase))
    })
}

/// The tags under which WordNet lists a token.
fn listed_tags(token: &TextToken) -> TagSet {
    let listed = Pos::ALL.iter().filter(|&&pos| token.lemmas[pos as usize].exist());
    TagSet(listed.fold(0, |set, &pos| set | TagSet::of_pos(pos).0))
}

/// For an index without models: each word takes the part of speech in which it is commonest.
pub fn tag_by_counts(index: &Index, sentence: &mut Sentence) {
    for token in &mut sentence.tokens {
        let words = token.words();
        let commonest = words.rev().max_by_key(|&word| index.word_count(word));
        token.class = commonest.map_or(Class::Function, |word| Class::Content(word.pos()));
    }
}
