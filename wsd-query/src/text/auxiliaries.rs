//! Tells the auxiliaries *be*, *have* and *do* from the main verbs that are spelled like them.

use super::sentence::{Reading, Sentence};
use super::tag::Tag;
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
    let governs: &[Tag] = match sentence.key(&sentence.tokens[place]) {
        "be" | "am" | "is" | "are" | "was" | "were" | "been" | "being" | "'s" | "'m" | "'re" | "ai" => {
            &[PastParticiple, Gerund, PastVerb]
        }
        "have" | "has" | "had" | "having" | "'ve" if negated => return true,
        "have" | "has" | "had" | "having" | "'ve" => &[PastParticiple, PastVerb],
        "do" | "does" | "did" if negated || questions => return true,
        "do" | "does" | "did" => &[Verb, PresentVerb],
        _ => return false,
    };
    let stands_between = |token: &&Reading| match token.tag {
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
