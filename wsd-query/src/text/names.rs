//! Which senses a name can have. Most names are not in WordNet, though their spelling is.

use super::closed;
use super::filter::{Filter, is_person};
use super::sentence::Sentence;
use super::tag::Tag;
use super::token::{Shape, TextToken};
use crate::index::Index;
use crate::lexicon::{TERM_PREFIX, WordId};
use crate::{Class, Pos, Sense};

/// The entry for a token that was tagged as a name. `word` gives its lemma in a part of speech.
pub fn entry(
    index: &Index,
    sentence: &Sentence,
    place: usize,
    tag: Tag,
    word: impl Fn(Pos) -> Option<WordId>,
) -> Option<(WordId, Filter)> {
    let token = &sentence.tokens[place];
    // A first word's capital proves nothing if no other word backs it, or if the word is a plural.
    let only_opens = place == 0
        && (token.lemmas[Pos::Noun as usize].own.is_none()
            || sentence.tokens[1..].iter().all(|other| other.shape == Shape::Symbol));
    // A sentence needs a verb: *Click the button.*
    let commands = place == 0
        && sentence
            .tokens
            .get(1)
            .is_some_and(|next| next.shape == Shape::Lower && next.class != Class::Content(Pos::Noun))
        && !sentence
            .tokens
            .iter()
            .any(|other| other.tag.class() == Class::Content(Pos::Verb) || other.tag == Tag::Modal);
    if let Some(verb) = token.lemmas[Pos::Verb as usize].own.filter(|_| commands) {
        return Some((verb, Filter::All));
    }
    if let Some(noun) = word(Pos::Noun).filter(|&noun| is_users_name(index, noun)) {
        return Some((noun, if token.shape.is_capital() { Filter::Proper } else { Filter::All }));
    }
    if tag == Tag::Person && !only_opens && (token.shape.is_capital() || !sentence.cased) {
        let noun = word(Pos::Noun)?;
        return Some((noun, person_filter(index, sentence, place, noun)?));
    }
    let noun = word(Pos::Noun).filter(|_| sentence.cased && token.shape.is_capital() && !only_opens);
    if noun.is_some_and(|noun| is_first_name(index, noun)) {
        return None;
    }
    let first = Pos::ALL.iter().find_map(|&pos| word(pos))?;
    // *European* in *European Commission*
    let modifies = sentence.tokens.get(place + 1).is_some_and(|next| next.class.pos() == Some(Pos::Noun));
    let adjective =
        word(Pos::Adjective).filter(|&own| modifies && index.word_count(own) > index.word_count(first));
    let filter = if !sentence.cased || !token.shape.is_capital() || only_opens {
        Filter::All
    } else if first_sense(index, first).is_some_and(|sense| is_person(sense) && !is_title(sense)) {
        // Rare words for people, such as trades, are surnames when capitalised.
        Filter::Proper
    } else if is_descriptive(sentence, place) {
        Filter::All
    } else {
        Filter::Name
    };
    Some((adjective.unwrap_or(first), filter))
}

/// Whether the user added it as a term with a capital. The tagger takes names that it never saw for people's.
fn is_users_name(index: &Index, noun: WordId) -> bool {
    // Terms come after a word's own senses.
    let last = index.senses_of(noun).last().map(|sense| index.sense(sense));
    last.is_some_and(|sense| sense.has_capital() && sense.synset().id().starts_with(TERM_PREFIX))
}

/// Whether a token is part of a name such as *the Ministry of Health*, whose words keep their meanings.
/// A name that only modifies a common noun, as in *the Apple store*, is not.
fn is_descriptive(sentence: &Sentence, place: usize) -> bool {
    const REACH: usize = 8;
    let inside = |token: &&TextToken| {
        token.shape.is_capital() && token.tag != Tag::Determiner || matches!(sentence.key(token), "of")
    };
    let before = sentence.tokens[..place].iter().rev().take(REACH).find(|token| !inside(token));
    let modifies = sentence
        .tokens
        .get(place + 1)
        .is_some_and(|next| next.shape == Shape::Lower && next.class == Class::Content(Pos::Noun));
    !modifies && before.is_some_and(|token| token.tag == Tag::Determiner)
}

/// What is open to a part of a person's name.
fn person_filter(index: &Index, sentence: &Sentence, place: usize, noun: WordId) -> Option<Filter> {
    let token = &sentence.tokens[place];
    let [before, after] = [place.wrapping_sub(1), place + 1].map(|place| sentence.tokens.get(place));
    let titles = |token: &TextToken| {
        token.lemmas[Pos::Noun as usize].own.and_then(|word| first_sense(index, word)).is_some_and(is_title)
    };
    let used_as_title = after.is_some_and(|next| next.class == Class::Name)
        || before.is_some_and(|previous| previous.tag == Tag::Determiner);
    if used_as_title && titles(token) {
        return Some(Filter::All);
    }
    // Beside another part of a name, it is someone other than the namesake whom WordNet lists.
    let alone = before.into_iter().chain(after).all(|other| other.tag != Tag::Person || titles(other));
    // So is, as a rule, someone whose name is also a word: *Sue*, *Stone*.
    let only_a_name = token.lemmas[Pos::Verb as usize..].iter().all(|lemmas| lemmas.own.is_none())
        && index.senses_of(noun).all(|sense| index.sense(sense).has_capital());
    (alone && only_a_name && !is_first_name(index, noun)).then_some(Filter::Person)
}

/// Whether a word is many people's first name, so that alone it seldom means the saint or king who has no other.
///
/// Such a name opens other entries (*Anne Boleyn*), and ends none of its own bearer's (*Albert Einstein*).
fn is_first_name(index: &Index, noun: WordId) -> bool {
    /// A bearer who is tagged so often is the one whom people mean.
    const FAMOUS: u32 = 5;
    let mut senses =
        index.senses_of(noun).map(|sense| index.sense(sense)).filter(|sense| sense.has_capital());
    let Some(bearer) = senses.next().filter(|&sense| is_person(sense) && sense.count() < FAMOUS) else {
        return false;
    };
    let is_surname = |synonym: &str| {
        let first_names = synonym.strip_suffix(bearer.form()).and_then(|rest| rest.strip_suffix('_'));
        first_names.is_some_and(|names| !closed::is_honorific(names))
    };
    let is_individual = bearer.synset().related("instance_hypernym").next().is_some();
    is_individual && !bearer.synset().synonyms().any(is_surname) && opens_entries(index, bearer.lemma())
}

fn opens_entries(index: &Index, lemma: &str) -> bool {
    let Ok(fst) = index.lemma_fst() else { return false };
    let step = |node: fst::raw::Node, byte| Some(fst.node(node.transition_addr(node.find_input(byte)?)));
    lemma.bytes().chain(*b"_").try_fold(fst.root(), step).is_some()
}

fn first_sense<'a>(index: &'a Index, word: WordId) -> Option<Sense<'a>> {
    index.senses_of(word).next().map(|sense| index.sense(sense))
}

/// An abbreviation such as *Mr.*, or a well-attested common noun for a kind of person.
fn is_title(sense: Sense) -> bool {
    sense.form().ends_with('.') || is_person(sense) && sense.has_lower_case() && sense.count() > 1
}
