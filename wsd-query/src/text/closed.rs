//! English's closed classes: function words and abbreviations.

use super::tag::{Tag, TagSet};

/// The tags that a function word or punctuation mark can have. None of them brings a sense.
///
/// Words that are also nouns, verbs or adverbs, such as *can* and *about*, are left to the tagger.
#[inline]
pub fn function_tags(key: &str) -> Option<TagSet> {
    use Tag::*;
    let tags: &[Tag] = match key {
        "the" | "a" | "an" | "these" | "those" | "this" | "every" | "another" => &[Determiner],
        "i" | "me" | "you" | "he" | "him" | "she" | "it" | "we" | "us" | "they" | "them" | "myself"
        | "yourself" | "himself" | "herself" | "itself" | "ourselves" | "yourselves" | "themselves"
        | "oneself" | "yours" | "hers" | "ours" | "theirs" => &[Pronoun],
        "my" | "your" | "his" | "its" | "our" | "their" => &[Possessive],
        "her" => &[Pronoun, Possessive],
        "and" | "or" | "nor" | "but" | "&" => &[Conjunction],
        "of" | "at" | "for" | "from" | "with" | "into" | "onto" | "upon" | "among" | "amongst" | "amid"
        | "during" | "despite" | "toward" | "towards" | "until" | "unless" | "lest" | "although"
        | "because" | "whereas" | "whether" | "if" | "than" | "via" | "versus" | "per" | "against"
        | "without" | "beside" => &[Preposition],
        "to" | "gonna" | "gotta" => &[To],
        "that" => &[Determiner, Preposition, Wh],
        "who" | "whom" | "whose" | "which" | "what" | "whoever" | "whichever" | "whatever" => &[Wh],
        "when" | "where" | "why" | "how" | "whenever" | "wherever" => &[WhAdverb],
        "would" | "could" | "should" | "shall" | "ought" | "cannot" | "'ll" | "'d" => &[Modal],
        "not" | "n't" => &[Negation],
        "." | "!" | "?" => &[Stop],
        "," => &[Comma],
        _ => return None,
    };
    Some(TagSet::of(tags))
}

/// The word that a clitic or sign stands for.
pub fn full_form(key: &str) -> &str {
    match key {
        "'s" | "'m" | "'re" | "ai" => "is",
        "'ve" => "have",
        "%" => "percent",
        _ => key,
    }
}

/// What chat's spelling of a pronoun or a contraction stands for. Of a contraction it is the verb.
#[inline]
pub fn standard_spelling(key: &str) -> Option<&'static str> {
    Some(match key {
        "u" | "ya" => "you",
        "ur" => "your",
        "wanna" => "want",
        "dunno" => "know",
        "gimme" => "give",
        "lemme" => "let",
        "pls" | "plz" => "please",
        _ => return None,
    })
}

/// The commonest function words of French, Spanish, German, Italian and Portuguese that English does not use.
pub fn is_foreign_function_word(key: &str) -> bool {
    const WORDS: &str = "le la les un une des du et est il elle je nous vous sur avec dans pour que qui pas ce \
        el los las una es y en de del por con para se muy der die das ein eine und ist ich nicht mit zu auf den \
        di che non sono della gli lo um uma os em com";
    key.len() <= 5 && WORDS.split(' ').any(|word| word == key)
}

/// What stands before a saint's or ruler's first name, as WordNet writes it.
pub fn is_honorific(word: &str) -> bool {
    matches!(
        word,
        "Saint"
            | "St."
            | "King"
            | "Queen"
            | "Prince"
            | "Princess"
            | "Pope"
            | "Emperor"
            | "Virgin"
            | "The_Virgin"
    )
}

/// What follows a company's name.
pub fn is_company_suffix(key: &str) -> bool {
    matches!(
        key.trim_end_matches('.'),
        "inc" | "corp" | "co" | "ltd" | "llc" | "plc" | "gmbh" | "ag" | "sa" | "nv"
    )
}

/// Which of *be*, *have* and *do* a key is a form of.
#[inline]
pub fn verb_spelled(key: &str) -> Option<&'static str> {
    match full_form(key) {
        "be" | "am" | "is" | "are" | "was" | "were" | "been" | "being" => Some("be"),
        "have" | "has" | "had" | "having" => Some("have"),
        "do" | "does" | "did" => Some("do"),
        _ => None,
    }
}

/// Prepositions that WordNet also lists as adverbs or other words.
pub fn is_often_preposition(key: &str) -> bool {
    matches!(
        key,
        "in" | "on"
            | "as"
            | "by"
            | "about"
            | "over"
            | "under"
            | "through"
            | "after"
            | "before"
            | "between"
            | "like"
            | "up"
            | "down"
            | "out"
            | "off"
            | "around"
            | "across"
            | "along"
            | "behind"
            | "within"
            | "since"
    )
}

/// Calls `test` with a short word in lower case. A long word is in no closed class.
fn in_lower_case<T: Default>(word: &str, test: impl FnOnce(&str) -> T) -> T {
    let mut buffer = [0; 12];
    let Some(bytes) = buffer.get_mut(..word.len()) else { return T::default() };
    bytes.copy_from_slice(word.as_bytes());
    bytes.make_ascii_lowercase();
    std::str::from_utf8(bytes).map(test).unwrap_or_default()
}

/// Whether a word, in any letter case, is mostly a function word.
pub fn is_function_word(word: &str) -> bool {
    in_lower_case(word, |key| {
        function_tags(key).is_some()
            || matches!(key, "in" | "on" | "as" | "by" | "there" | "after" | "over" | "up")
    })
}

/// Whether a word in a definition says nothing of its topic.
pub fn is_stop_word(key: &str) -> bool {
    is_function_word(key)
        || matches!(
            key,
            "is" | "are"
                | "was"
                | "were"
                | "be"
                | "been"
                | "being"
                | "has"
                | "have"
                | "had"
                | "having"
                | "do"
                | "does"
                | "did"
                | "can"
                | "may"
                | "will"
                | "some"
                | "any"
                | "all"
                | "no"
                | "each"
                | "one"
                | "something"
                | "someone"
                | "somebody"
                | "out"
                | "off"
                | "about"
                | "through"
                | "between"
                | "so"
                | "such"
        )
}

/// Whether a word, in any letter case, leaves its phrase unfinished.
pub fn expects_more(word: &str) -> bool {
    let may_end = |key: &str| function_tags(key).is_some_and(|tags| tags.has(Tag::Pronoun));
    (is_function_word(word) && !in_lower_case(word, may_end))
        || word.strip_suffix('.').and_then(abbreviation) == Some(Abbreviation::Title)
}

/// Whether a lemma is another word than *re-* and its stem: to *re-sign* is not to *resign*.
pub fn differs_with_hyphen(lemma: &str) -> bool {
    const STEMS: &str = "bound collect count cover dress form fuse lay lease mark move pair place present press \
                         prove search sent serve sign solve sort store strain tire treat";
    lemma.strip_prefix("re").is_some_and(|stem| STEMS.split(' ').any(|own| own == stem))
}

/// Whether the first part of a hyphenated word is a prefix, not a word of its own.
pub fn is_prefix(part: &str) -> bool {
    in_lower_case(part, |key| {
        key.len() == 1
            || matches!(
                key,
                "anti"
                    | "bi"
                    | "co"
                    | "de"
                    | "ex"
                    | "inter"
                    | "intra"
                    | "mid"
                    | "multi"
                    | "neo"
                    | "non"
                    | "post"
                    | "pre"
                    | "pro"
                    | "re"
                    | "semi"
                    | "sub"
                    | "trans"
                    | "ultra"
                    | "un"
            )
    })
}

/// What a period after a word means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Abbreviation {
    /// It never ends a sentence: *Mr.*
    Title,
    /// It marks an abbreviation only before a number: *No. 5*.
    BeforeNumber,
    /// It marks an abbreviation, which may end a sentence: *etc.*
    Other,
}

/// The kind of abbreviation that `word` is when a period follows it.
pub fn abbreviation(word: &str) -> Option<Abbreviation> {
    let capitalised = word.starts_with(char::is_uppercase);
    in_lower_case(word, |key| match key {
        "mr" | "mrs" | "ms" | "messrs" | "dr" | "prof" | "capt" | "lt" | "sgt" | "cmdr" | "mt" | "vs"
        | "e.g" | "i.e" | "cf" | "viz" => Some(Abbreviation::Title),
        "gen" | "gov" | "sen" | "rep" | "rev" | "col" | "maj" | "adm" | "hon" | "pres" if capitalised => {
            Some(Abbreviation::Title)
        }
        "no" | "nos" | "fig" | "figs" | "vol" | "pp" | "ch" | "sec" | "art" | "eq" | "mar" | "ca" | "ref" => {
            Some(Abbreviation::BeforeNumber)
        }
        "etc" | "inc" | "corp" | "co" | "ltd" | "bros" | "jr" | "sr" | "st" | "ave" | "blvd" | "rd"
        | "dept" | "univ" | "approx" | "al" | "ph.d" | "jan" | "feb" | "apr" | "jun" | "jul" | "aug"
        | "sep" | "sept" | "oct" | "nov" | "dec" | "calif" | "fla" | "ft" | "lb" | "lbs" | "oz" => {
            Some(Abbreviation::Other)
        }
        "i" => None,
        _ => is_initials(key).then_some(Abbreviation::Other),
    })
}

/// Single letters with periods between them: *J*, *U.S*, *p.m*.
fn is_initials(word: &str) -> bool {
    word.split('.').all(|part| matches!(part.as_bytes(), [letter] if letter.is_ascii_alphabetic()))
}
