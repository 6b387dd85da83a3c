//! From what a corpus says of a token to the tags that it may have.

use wsd_query::Pos;
use wsd_query::raw::Index;
use wsd_query::raw::text::{Tag, TagSet};

/// Says nothing about a token.
pub const ANY: TagSet = TagSet(u32::MAX);

pub fn penn(tag: &str) -> TagSet {
    let one = |tag| TagSet::of(&[tag]);
    match tag {
        "NNP" | "NNPS" => TagSet::of(&[Tag::Name, Tag::Person]),
        "JJS" => one(Tag::GradedAdjective),
        "RBR" | "RBS" => one(Tag::Adverb),
        "PDT" => one(Tag::Determiner),
        "WDT" | "WP$" => one(Tag::Wh),
        "EX" => one(Tag::Pronoun),
        _ => tag.parse().map_or(ANY, one),
    }
}

/// Before a noun the Treebank sees a participle where WordNet may list an adjective. SemCor decides.
pub fn allow_participial_adjectives(tokens: &mut [(String, TagSet)]) {
    for place in 1..tokens.len() {
        let (tags, next) = (tokens[place - 1].1, tokens[place].1);
        if (tags.has(Tag::PastParticiple) || tags.has(Tag::Gerund))
            && next.0 & TagSet::of_pos(Pos::Noun).0 != 0
        {
            tokens[place - 1].1.0 |= TagSet::of(&[Tag::Adjective]).0;
        }
    }
}

/// The tags of a word that an annotator gave this sense.
pub fn annotated(index: &Index, sense: wsd_query::Sense, text: &str, capital_counts: bool) -> TagSet {
    use Tag::*;
    let key = text.to_lowercase();
    let plain = sense.lemma().split('_').any(|part| part == key);
    let capital = text.starts_with(char::is_uppercase);
    let is_number =
        index.word(&key, Pos::Noun).and_then(|word| index.senses_of(word).next()).is_some_and(|first| {
            index
                .sense(first)
                .synset()
                .senses()
                .any(|synonym| synonym.lemma().bytes().all(|byte| byte.is_ascii_digit()))
        });
    // Where WordNet's word classes and the Treebank's part ways, MASC decides.
    let treebank_differs =
        ["up", "out", "off", "down", "all", "some", "any", "no", "each", "both", "either", "neither"];
    if is_number || key.starts_with(|c: char| c.is_ascii_digit()) || treebank_differs.contains(&key.as_str())
    {
        return ANY;
    }
    TagSet::of(match sense.pos() {
        Pos::Noun if capital && sense.form().starts_with(char::is_uppercase) => {
            if sense.synset().supersense() == "noun.person" {
                &[Name, Person, Noun, PluralNoun]
            } else {
                &[Name]
            }
        }
        Pos::Noun if capital && capital_counts => &[Name, Noun, PluralNoun],
        Pos::Noun if plain && !key.ends_with('s') && key != "people" => &[Noun],
        Pos::Noun if !plain && key.ends_with('s') => &[PluralNoun],
        Pos::Noun => &[Noun, PluralNoun],
        Pos::Verb if plain && key.ends_with(['t', 'd', 'e', 'n']) => {
            &[Verb, PresentVerb, PastVerb, PastParticiple]
        }
        Pos::Verb if plain => &[Verb, PresentVerb],
        Pos::Verb if key.ends_with("ing") => &[Gerund],
        Pos::Verb if key.ends_with('s') && key != "was" => &[ThirdPersonVerb],
        Pos::Verb if key.ends_with("ed") => &[PastVerb, PastParticiple],
        Pos::Verb => &[PastVerb, PastParticiple, PresentVerb],
        Pos::Adjective if capital && capital_counts => &[Adjective, GradedAdjective, Name],
        Pos::Adjective => &[Adjective, GradedAdjective],
        Pos::Adverb => &[Adverb],
    })
}
