//! From a tagged token to its lemma and the senses that it can have.

use super::closed;
use super::filter::Filter;
use super::names;
use super::sentence::Sentence;
use super::tag::Tag;
use super::token::{Shape, TextToken};
use crate::index::Index;
use crate::lexicon::WordId;
use crate::{Class, Pos};

/// The count from which a word is common enough for its irregular plural to be.
const WELL_ATTESTED: u32 = 10;

/// The lemma of a token in a part of speech. The tag, if there is one, says whether it is inflected.
pub fn lemma(index: &Index, token: &TextToken, pos: Pos, tag: Option<Tag>) -> Option<WordId> {
    let lemmas = token.lemmas[pos as usize];
    let (Some(own), Some(base)) = (lemmas.own, lemmas.base) else { return lemmas.own.or(lemmas.base) };
    let inflected = match tag {
        Some(Tag::ThirdPersonVerb | Tag::PastVerb | Tag::PastParticiple | Tag::Gerund) => true,
        Some(Tag::Verb | Tag::Name | Tag::Person) => false,
        // *Stamina* and *cola* are also plurals, of much rarer words.
        Some(Tag::Noun | Tag::PluralNoun)
            if !index.lemma(own).ends_with('s') && index.word_count(base) < WELL_ATTESTED =>
        {
            false
        }
        _ if token.shape == Shape::Lower
            && index.senses_of(own).all(|sense| !index.sense(sense).has_lower_case()) =>
        {
            true
        }
        // The base's count covers all its forms, of which this one is a known share.
        _ => {
            let uses_per_form = match pos {
                Pos::Noun => 4,
                Pos::Verb => 1,
                Pos::Adjective | Pos::Adverb => 20,
            };
            index.word_count(base) > index.word_count(own) * uses_per_form
        }
    };
    Some(if inflected { base } else { own })
}

/// Whether a token is a word at all, as against a stray letter or a company's suffix.
pub fn can_have_sense(sentence: &Sentence, place: usize) -> bool {
    let token = &sentence.tokens[place];
    let key = sentence.key(token);
    let is_letter = matches!(key.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    let is_suffix = token.shape.is_capital() && place > 0 && closed::is_company_suffix(key);
    !is_letter && !is_suffix
}

/// The word that a token which the engine tagged stands for, and which of its senses are open.
pub fn entry(index: &Index, sentence: &Sentence, place: usize) -> Option<(WordId, Filter)> {
    let token = &sentence.tokens[place];
    entry_of_class(index, sentence, place, token.listed_tag, token.class).filter(|_| !token.is_auxiliary())
}

/// What it would stand for with that tag.
pub fn entry_as(index: &Index, sentence: &Sentence, place: usize, tag: Tag) -> Option<(WordId, Filter)> {
    entry_of_class(index, sentence, place, tag, tag.class())
}

fn entry_of_class(
    index: &Index,
    sentence: &Sentence,
    place: usize,
    given: Tag,
    class: Class,
) -> Option<(WordId, Filter)> {
    let token = &sentence.tokens[place];
    if token.words().next().is_none() || !can_have_sense(sentence, place) {
        return None;
    }
    let infinitive = place > 0 && matches!(sentence.tokens[place - 1].tag, Tag::To | Tag::Modal);
    let tag = |pos| {
        if infinitive && pos == Pos::Verb && given != Tag::Gerund { Tag::Verb } else { given }
    };
    let word = |pos| lemma(index, token, pos, Some(tag(pos)));
    match class {
        Class::Content(pos) => {
            let lower = sentence.cased && token.shape == Shape::Lower;
            Some((word(pos)?, if lower { Filter::Common } else { Filter::All }))
        }
        Class::Name => names::entry(index, sentence, place, given, word),
        // WordNet lists a number as an adjective where it counts something, and as a noun elsewhere.
        _ if given == Tag::Number => {
            let counts = sentence
                .tokens
                .get(place + 1)
                .is_some_and(|next| matches!(next.class, Class::Content(Pos::Noun | Pos::Adjective)));
            let noun = || word(Pos::Noun).filter(|_| token.shape != Shape::Numeric);
            word(Pos::Adjective).filter(|_| counts).or_else(noun).map(|word| (word, Filter::All))
        }
        // A particle that joined no verb is an adverb.
        _ if given == Tag::Particle => Some((word(Pos::Adverb)?, Filter::All)),
        _ => None,
    }
}
