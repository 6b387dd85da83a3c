//! The readings that start at one token, each with its odds.

use super::candidates;
use super::filter::Filter;
use super::pins::Pins;
use super::sentence::Sentence;
use super::tag::Tag;
use super::token::Shape;
use super::window::Role;
use crate::index::Index;
use crate::lexicon::WordId;
use crate::{Class, Pos};

/// How often a verb that the rules take for an auxiliary has a sense after all.
const AUXILIARY_IS_MEANT: f32 = 0.07;
/// How often the rules are right about which lemma a form has.
const RULE_IS_RIGHT: f32 = 0.8;
/// How often a name that the rules give a sense means that sense.
const NAME_IS_MEANT: f32 = 0.85;
/// How often a word whose tag WordNet does not list it under is meant in the listed part of speech.
const OTHER_POS_IS_MEANT: f32 = 0.6;

/// A reading whose senses are yet to be listed.
#[derive(Debug, Clone, Copy)]
pub struct Proposal {
    pub word: WordId,
    pub filter: Filter,
    /// The place of its last token in the sentence.
    pub last: usize,
    pub role: Role,
    /// Whether other words stand between its first token and its last.
    pub is_split: bool,
    /// `None` if the caller has settled it.
    pub odds: Option<f32>,
    /// Whether the front end would take it. Of several, it takes the first.
    pub is_accepted: bool,
}

impl Proposal {
    /// One token as the caller says it is.
    pub fn settled(word: WordId, filter: Filter, place: usize) -> Self {
        Self {
            word,
            filter,
            last: place,
            role: Role::Literal,
            is_split: false,
            odds: None,
            is_accepted: true,
        }
    }
}

/// Appends the tagger's reading of a token and, with `least_odds`, every other that has those odds.
pub fn push_literals(
    index: &Index,
    sentence: &Sentence,
    place: usize,
    pins: &Pins,
    least_odds: Option<f32>,
    out: &mut Vec<Proposal>,
) {
    let token = &sentence.tokens[place];
    let best = candidates::entry(index, sentence, place);
    let words = best.map(|(word, _)| word).into_iter().chain(token.words());
    if let Some(sense) = words.filter_map(|word| pins.of_word(index, word)).next() {
        return out.push(Proposal::settled(index.word_of(sense), Filter::Pinned(sense), place));
    }
    let literal = |word, filter| Proposal {
        odds: Some(0.0),
        is_accepted: false,
        ..Proposal::settled(word, filter, place)
    };
    let first = out.len();
    out.extend(best.map(|(word, filter)| Proposal { is_accepted: true, ..literal(word, filter) }));
    let Some(least_odds) = least_odds.filter(|_| token.words().next().is_some()) else { return };

    let mut add = |word: WordId, filter: Filter, odds: f32| match out[first..]
        .iter_mut()
        .find(|own| own.word == word)
    {
        Some(own) => own.odds = own.odds.map(|earlier| earlier + odds),
        None => out.push(Proposal { odds: Some(odds), ..literal(word, filter) }),
    };
    for (tag, odds) in token.odds_by_kind() {
        let Some((word, filter)) = candidates::entry_as(index, sentence, place, tag) else {
            if let (Class::Content(_), Some((word, filter))) = (tag.class(), best) {
                add(word, filter, odds * OTHER_POS_IS_MEANT);
            }
            continue;
        };
        let odds = odds * trust_in_rules(sentence, place, tag);
        let lemmas = token.lemmas[word.pos() as usize];
        match lemmas.both().into_iter().flatten().find(|&other| other != word) {
            Some(other) => {
                add(word, filter, odds * RULE_IS_RIGHT);
                add(other, filter, odds * (1.0 - RULE_IS_RIGHT));
            }
            None => add(word, filter, odds),
        }
    }
    if least_odds == 0.0 && candidates::can_have_sense(sentence, place) {
        token.words().for_each(|word| add(word, Filter::All, 0.0));
        // The encoder was taught with every sense open, and sees the capital for itself.
        let is_lower = sentence.cased && token.shape == Shape::Lower;
        out[first..]
            .iter_mut()
            .for_each(|own| own.filter = if is_lower { Filter::Common } else { Filter::All });
    }
    let mut place = 0;
    out.retain(|own| {
        place += 1;
        place <= first || own.is_accepted || own.odds >= Some(least_odds)
    });
}

/// How often a token of that tag has the sense-bearing reading that the rules give it.
fn trust_in_rules(sentence: &Sentence, place: usize, tag: Tag) -> f32 {
    let token = &sentence.tokens[place];
    match tag.class() {
        Class::Name => NAME_IS_MEANT,
        Class::Content(Pos::Verb) if token.is_auxiliary() => AUXILIARY_IS_MEANT,
        _ => 1.0,
    }
}
