//! A user's own words and senses, from a table.

mod kinds;
mod table;

use std::collections::HashMap;
use std::path::Path;

use wsd_query::Pos;
use wsd_query::raw::lexicon::{MAX_LEMMA_BYTES, TERM_PREFIX, fold};

use self::table::Term;
use super::{Listing, Remarks};
use crate::Error;
use crate::lexicon::{Lexicon, Sense, Synset, TermUse};

/// Stands in a term's key where WordNet numbers its lexicographer files, which end at 44.
const KEY_FILE: u32 = 99;

/// Per word and part of speech: its last sense's number, and how many of its senses are terms.
type Numbers = HashMap<(String, Pos), (u32, u32)>;

/// Adds each row as a synset, whose senses come after those that its words have.
pub(crate) fn add_terms(lexicon: &mut Lexicon, path: &Path) -> Result<(), Error> {
    let listing = Listing::load(path)?;
    let at_line = Error::in_table(path);
    let terms = table::read(&listing.file.bytes).map_err(&at_line)?;

    let first = lexicon.synsets.len();
    let mut numbers = sense_numbers(lexicon);
    let mut lines = HashMap::new();
    for term in &terms {
        let synset = synset(term, &mut numbers).map_err(&at_line)?;
        if let Some(line) = lines.insert((folded(&term.word), term.pos, &term.definition), term.row.line) {
            return Err(at_line(term.row.error(format!("line {line} has the same word and definition"))));
        }
        let example = term.example.clone();
        let line = term.row.line as usize;
        lexicon.terms.push(TermUse { synset: synset.id.clone(), example, path: path.to_owned(), line });
        lexicon.synsets.push(synset);
    }
    kinds::add(lexicon, &terms, first, path)?;
    lexicon.name = format!("{} with {}", lexicon.name, listing.name);
    listing.record_in(lexicon, terms.len(), "terms", Remarks::default())
}

fn folded(word: &str) -> String {
    let mut key = String::new();
    fold(word, &mut key);
    key
}

fn on_one_line(text: &str, joiner: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(joiner)
}

fn sense_numbers(lexicon: &Lexicon) -> Numbers {
    let mut numbers = Numbers::new();
    for synset in &lexicon.synsets {
        for sense in &synset.senses {
            let (last, terms) = numbers.entry((folded(&sense.word), synset.pos)).or_default();
            *last = sense.number.max(*last);
            *terms +=
                u32::from(synset.id.starts_with(TERM_PREFIX) && !sense.word.starts_with(char::is_uppercase));
        }
    }
    numbers
}

fn synset(term: &Term, numbers: &mut Numbers) -> Result<Synset, wsd_corpus::Error> {
    let Term { word, pos, definition, synonyms, example, .. } = term;
    let pos = *pos;
    let mut synset = Synset::new(String::new(), pos);
    for word in [word.as_str()]
        .into_iter()
        .chain(synonyms.split([',', ';', '|', '\n']))
        .map(|word| on_one_line(word, "_"))
    {
        let lemma = folded(&word);
        if lemma.len() > MAX_LEMMA_BYTES {
            return Err(term.row.error(format!("a word is over the limit of {MAX_LEMMA_BYTES} bytes")));
        }
        if lemma.is_empty() || synset.senses.iter().any(|sense| folded(&sense.word) == lemma) {
            continue;
        }
        let (last, terms) = numbers.entry((lemma.clone(), pos)).or_default();
        (*last, *terms) = (last.saturating_add(1), *terms + 1);
        if synset.id.is_empty() {
            synset.id = format!("{TERM_PREFIX}{lemma}-{terms}-{pos}");
        }
        let key = format!("{lemma}%{}:{KEY_FILE}:{terms:02}::", pos as u8 + 1);
        let sense = Sense { key, number: *last, ..Sense::default() };
        // Spreadsheets add capitals unasked, so a term must be found without its capital too.
        let lower = word.starts_with(char::is_uppercase).then(|| word.to_lowercase());
        for word in [word].into_iter().chain(lower) {
            synset.add_sense(Sense { word, ..sense.clone() }).map_err(|problem| term.row.error(problem))?;
        }
    }
    if synset.senses.is_empty() {
        return Err(term.row.error("its word is missing"));
    }
    synset.gloss = on_one_line(definition, " ");
    synset.definition_length = synset.gloss.len();
    if !example.is_empty() {
        synset.add_example(&on_one_line(&example.replace(['[', ']'], ""), " "));
    }
    Ok(synset)
}
