//! Tells the auxiliaries *be*, *have* and *do* from the main verbs that are spelled like them.

use super::closed;
use super::sentence::Sentence;
use super::tag::Tag;
use super::token::TextToken;
use crate::{Class, Pos};

/// How many tokens may stand between an auxiliary and its verb.
const REACH: usize = 8;

/// Makes a function word of each auxiliary among the tagged verbs.
pub fn mark_auxiliaries(sentence: &mut Sentence) {
    for place in 0..sentence.tokens.len() {
        let token = &sentence.tokens[place];
        if token.class == Class::Content(Pos::Verb) && is_auxiliary(sentence, place) {
            sentence.tokens[place].class = Class::Function;
        }
    }
}

fn is_auxiliary(sentence: &Sentence, place: usize) -> bool {
    use Tag::*;
    let (before, after) = (&sentence.tokens[..place], &sentence.tokens[place + 1..]);
    let negated = after.first().is_some_and(|next| next.tag == Negation);
    // In a question the subject comes between the two.
    let asks = before.last().is_none_or(|token| matches!(token.tag, Wh | WhAdverb | Stop | Punctuation));
    let questions = asks && after.last().is_some_and(|last| sentence.key(last) == "?");
    let governs: &[Tag] = match closed::verb_spelled(sentence.key(&sentence.tokens[place])) {
        Some("be") => &[PastParticiple, Gerund, PastVerb],
        Some(_) if negated => return true,
        Some("have") => &[PastParticiple, PastVerb],
        Some(_) if questions => return true,
        Some(_) => &[Verb, PresentVerb],
        None => return false,
    };
    let stands_between = |token: &&TextToken| match token.tag {
        Adverb | Negation => true,
        Determiner if matches!(sentence.key(token), "all" | "both" | "each") => true,
        Pronoun => asks || governs[0] == Verb,
        Determiner | Possessive | Adjective | Noun | PluralNoun | Name | Person => asks,
        Preposition => questions,
        _ => false,
    };
    after
        .iter()
        .take(REACH)
        .find(|token| !stands_between(token))
        .is_some_and(|verb| governs.contains(&verb.tag) || sentence.key(verb) == "gonna")
}
