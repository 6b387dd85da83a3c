//! Queries, commands and contractions, made from tagged sentences. The corpora have almost none of their own.

use wsd_query::raw::text::{Tag, TagSet};

use super::{ANY, Example};

/// A command has no more tokens.
const LONGEST: usize = 12;

/// Each pile of nouns in a sentence, and each verb after *to* or a modal with the rest of its clause.
pub fn fragments(example: &Example) -> Vec<Example> {
    let only = |tags: &[Tag]| {
        let allowed = TagSet::of(tags).0;
        move |token: &(String, TagSet)| token.1.0 & !allowed == 0
    };
    let is_noun = only(&[Tag::Noun, Tag::PluralNoun]);
    let in_pile = only(&[Tag::Noun, Tag::PluralNoun, Tag::Adjective, Tag::GradedAdjective]);
    let piles = example.tokens.split(|token| !in_pile(token));
    let mut found: Vec<_> =
        piles.filter(|pile| pile.len() > 1 && pile.last().is_some_and(is_noun)).map(<[_]>::to_vec).collect();

    let (leads, is_verb) = (only(&[Tag::To, Tag::Modal]), only(&[Tag::Verb, Tag::PresentVerb]));
    for (place, [before, verb]) in example.tokens.array_windows().enumerate() {
        if leads(before) && is_verb(verb) && !matches!(&*verb.0, "be" | "have") {
            let clause = example.tokens[place + 1..]
                .iter()
                .take_while(|token| token.0.contains(char::is_alphanumeric));
            let mut command: Vec<_> = clause.take(LONGEST + 1).cloned().collect();
            if (2..=LONGEST).contains(&command.len()) {
                if let Some(initial) = command[0].0.get_mut(..1) {
                    initial.make_ascii_uppercase();
                }
                command.push((".".to_owned(), TagSet::of(&[Tag::Stop])));
                found.push(command);
            }
        }
    }
    found.into_iter().map(|tokens| Example { tokens, ..Example::default() }).collect()
}

/// The words around each *is* or *has* that people would contract, with *'s* in its place.
pub fn contractions(example: &Example) -> impl Iterator<Item = Example> {
    let places = 1..example.tokens.len().saturating_sub(1);
    let may_contract = |&place: &usize| {
        let [before, verb, after] = [place - 1, place, place + 1].map(|place| &example.tokens[place]);
        let is_perfect = verb.0 == "has" && after.1 != ANY && after.1.has(Tag::PastParticiple);
        (verb.0 == "is" || is_perfect) && before.0.ends_with(char::is_alphabetic)
    };
    places.filter(may_contract).map(|place| {
        let start = if place <= LONGEST / 2 { 0 } else { place - LONGEST / 3 };
        let mut tokens: Vec<_> = example.tokens[start..].iter().take(LONGEST).cloned().collect();
        tokens[place - start] = ("'s".to_owned(), TagSet::of(&[Tag::ThirdPersonVerb]));
        Example { tokens, ..Example::default() }
    })
}
