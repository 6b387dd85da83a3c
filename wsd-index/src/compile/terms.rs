//! Turns glosses into numbered terms, split as WordNet::Similarity splits them.

use rustc_hash::FxHashMap;
use wsd_query::raw::format::Glosses;
use wsd_query::raw::text::is_stop_word;

use super::graph::Order;
use crate::lexicon::{Lexicon, Synset};

/// The relations behind each of a sense's eight related texts.
const RELATED_TEXTS: [&[&str]; 8] = [
    &["hypernym", "instance_hypernym"],
    &["hyponym", "instance_hyponym"],
    &["holo_member", "holo_substance", "holo_part"],
    &["mero_member", "mero_substance", "mero_part"],
    &["attribute"],
    &["similar"],
    &["also"],
    &["pertainym"],
];

fn split(text: &str) -> impl Iterator<Item = &str> {
    let terms = text.split(|c: char| c.is_whitespace() || ".;:,?!(){}\"`$%@<>".contains(c));
    terms
        .flat_map(|term| term.split("--"))
        .map(|term| term.trim_matches('\''))
        .filter(|term| !term.is_empty())
}

/// The definition, the examples and the words. The empty term is the break between two pieces.
fn texts<'a>(gloss: &'a str, words: &'a str) -> [Vec<&'a str>; 3] {
    let pieces: Vec<&str> = gloss.split('"').collect();
    // An opening quotation mark that is never closed quotes nothing.
    let quoted = pieces[..pieces.len() - 1].iter().skip(1).step_by(2);
    [
        split(pieces[0]).collect(),
        quoted.flat_map(|example| split(example).chain([""])).collect(),
        words.split(' ').flat_map(|word| split(word).chain([""])).collect(),
    ]
}

pub fn build(lexicon: &Lexicon, order: &Order) -> Glosses {
    let lower = |synset: &Synset| {
        let words: Vec<_> = synset.senses.iter().map(|sense| sense.word.as_str()).collect();
        (synset.gloss.to_lowercase(), words.join(" ").to_lowercase())
    };
    let sources: Vec<_> = order.old.iter().map(|&old| lower(&lexicon.synsets[old as usize])).collect();
    let rows: Vec<Vec<&str>> = sources.iter().flat_map(|(gloss, words)| texts(gloss, words)).collect();

    let mut numbers = FxHashMap::from_iter([("", Glosses::BREAK)]);
    let mut number = |term| {
        let next = numbers.len() as u32;
        *numbers.entry(term).or_insert(next)
    };
    let is_english = lexicon.is_english();
    let stop_terms =
        rows.iter().flatten().filter(|term| is_english && is_stop_word(term)).map(|&term| number(term));
    let first_content_term = stop_terms.max().unwrap_or(Glosses::BREAK) + 1;
    let terms = rows.iter().map(|row| row.iter().map(|&term| number(term)).collect::<Vec<_>>()).collect();

    let text_of = |name: &String| RELATED_TEXTS.iter().position(|names| names.contains(&name.as_str()));
    Glosses {
        terms,
        term_count: numbers.len() as u32,
        first_content_term,
        relation_texts: lexicon
            .relation_types
            .iter()
            .map(|name| text_of(name).map_or(0, |text| text as u8 + 1))
            .collect(),
    }
}
