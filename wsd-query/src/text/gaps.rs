//! Entries with a gap: a phrasal verb around its object, and an idiom around any possessive.

use super::candidates;
use super::closed;
use super::filter::Filter;
use super::proposals::Proposal;
use super::sentence::Sentence;
use super::tag::Tag;
use super::token::TextToken;
use super::window::Role;
use crate::index::Index;
use crate::{Class, Pos};

const MAX_OBJECT_TOKENS: usize = 4;
/// How often a verb, an object and a particle that governs nothing are a phrasal verb.
const SPLIT_VERB_IS_MEANT: f32 = 0.9;
/// How often they are when the particle could be a preposition.
const DOUBTFUL_VERB_IS_MEANT: f32 = 0.2;

/// What WordNet writes in an entry where a text has this token.
pub fn placeholders(key: &str) -> &'static [&'static str] {
    match key {
        "my" | "your" | "his" | "her" | "its" | "our" | "their" => &["one's", "someone's", "somebody's"],
        _ if key.ends_with("selves") || key.ends_with("self") && closed::is_function_word(key) => {
            &["oneself"]
        }
        _ => &[],
    }
}

/// The phrasal verb that starts at `place` and has its object inside: *look it up*.
pub fn split_verb(index: &Index, sentence: &Sentence, place: usize) -> Option<Proposal> {
    use Tag::*;
    let verb = &sentence.tokens[place];
    // The tagger may take a command's verb for a noun.
    let is_verb = verb.class == Class::Content(Pos::Verb);
    if !is_verb && (place > 0 || verb.lemmas[Pos::Verb as usize].own.is_none()) {
        return None;
    }
    let after = &sentence.tokens[place + 1..];
    let in_object = |token: &TextToken| {
        matches!(
            token.tag,
            Pronoun
                | Determiner
                | Possessive
                | Genitive
                | Number
                | Adjective
                | Noun
                | PluralNoun
                | Name
                | Person
        )
    };
    let is_particle = |token| {
        matches!(sentence.key(token), "up" | "down" | "out" | "off" | "away" | "back" | "over" | "on" | "in")
    };
    let length = after.iter().take(MAX_OBJECT_TOKENS + 1).position(is_particle)?;
    let (object, particle) = (&after[..length], &after[length]);
    let ends_well =
        !matches!(object.last()?.tag, Determiner | Possessive | Genitive | Adjective) || length == 1;
    if !ends_well || !object.iter().all(in_object) || particle.class.pos() == Some(Pos::Noun) {
        return None;
    }
    let lemma =
        candidates::lemma(index, verb, Pos::Verb, Some(if is_verb { verb.listed_tag } else { Verb }))?;
    let word = index.word_from([index.lemma(lemma), "_", sentence.key(particle)], Pos::Verb)?;

    // In *walk the dog down the road* it is a preposition.
    let governs = after
        .get(length + 1)
        .is_some_and(|next| in_object(next) || matches!(next.tag, Wh | Gerund | PastParticiple));
    let is_mostly_preposition = matches!(sentence.key(particle), "on" | "in");
    let is_accepted = is_verb && (particle.tag == Particle || !governs && particle.tag != Adjective);
    if is_mostly_preposition && governs {
        return None;
    }
    let odds = Some(if is_accepted { SPLIT_VERB_IS_MEANT } else { DOUBTFUL_VERB_IS_MEANT });
    Some(Proposal {
        word,
        filter: Filter::All,
        last: place + 1 + length,
        role: Role::Entry,
        is_split: true,
        odds,
        is_accepted,
    })
}
