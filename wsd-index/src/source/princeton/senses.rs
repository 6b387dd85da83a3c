//! Sense numbers, counts and keys from `index.sense`, or numbers alone from the four word indexes.

use wsd_query::Pos;

use super::database::Database;
use super::record::split_marker;
use super::{entries, pos_in_file_names};
use crate::Error;
use crate::lexicon::{Sense, Synset};
use crate::source::files::{Bundle, Fields, quoted};

pub(super) fn assign_numbers(
    bundle: &Bundle,
    database: &Database,
    synsets: &mut [Synset],
) -> Result<(), Error> {
    let sense_index = bundle.files.get("index.sense");
    if let Some(file) = sense_index {
        for (line, text) in entries(file)? {
            apply_sense_line(text, database, synsets).map_err(|problem| file.error(line, problem))?;
        }
    } else {
        for &pos in Pos::ALL {
            let file = bundle.require(&format!("index.{}", pos_in_file_names(pos)))?;
            for (line, text) in entries(file)? {
                apply_word_line(text, pos, database, synsets).map_err(|problem| file.error(line, problem))?;
            }
        }
    }
    for (synset, record) in synsets.iter().zip(&database.records) {
        if let Some(sense) = synset.senses.iter().find(|sense| sense.number == 0) {
            let index = if sense_index.is_some() { "sense" } else { pos_in_file_names(synset.pos) };
            let problem = format!("index.{index} does not list this sense of {}", quoted(&sense.word));
            return Err(database.error(record, problem));
        }
    }
    Ok(())
}

/// `key offset number count`
fn apply_sense_line(text: &str, database: &Database, synsets: &mut [Synset]) -> Result<(), String> {
    let mut fields = Fields::new(text);
    let (key, lemma, pos) = fields.parse("a sense key", parse_key)?;
    let synset = &mut synsets[database.find(fields.decimal("a synset offset")?, pos)?];
    let number =
        fields.parse("a sense number from 1", |field| field.parse().ok().filter(|&number| number > 0))?;
    let count = fields.decimal("a count")?;
    let mut senses = senses_of(synset, lemma)?;
    // The listed key is the one that corpora use, should it differ from the one the data file implies.
    if senses[0].number == 0 && senses.iter().all(|sense| sense.key != key) {
        senses[0].key = key;
    }
    for sense in senses {
        sense.number = number;
        sense.count = sense.count.max(count);
    }
    Ok(())
}

/// The key without a marker on its head word, its lemma and its part of speech.
fn parse_key(key: &str) -> Option<(String, &str, Pos)> {
    let (lemma, tail) = key.rsplit_once('%')?;
    let pos = match tail.split_once(':')?.0 {
        "1" => Pos::Noun,
        "2" => Pos::Verb,
        "3" | "5" => Pos::Adjective,
        "4" => Pos::Adverb,
        _ => return None,
    };
    let (start, head_id) = key.rsplit_once(':')?;
    let (start, _) = split_marker(start);
    Some(([start, head_id].join(":"), lemma, pos))
}

/// `lemma pos synset_count symbol_count symbol* sense_count tagged_count offset+`
fn apply_word_line(text: &str, pos: Pos, database: &Database, synsets: &mut [Synset]) -> Result<(), String> {
    let mut fields = Fields::new(text);
    let lemma = fields.text("a lemma")?;
    fields.text("a part of speech")?;
    let synset_count = fields.decimal("a synset count")?;
    for _ in 0..fields.decimal("a count of pointer symbols")? {
        fields.text("a pointer symbol")?;
    }
    fields.decimal("a sense count")?;
    fields.decimal("a count of tagged senses")?;
    for number in 1..=synset_count {
        let synset = &mut synsets[database.find(fields.decimal("a synset offset")?, pos)?];
        senses_of(synset, lemma)?.into_iter().for_each(|sense| sense.number = number);
    }
    Ok(())
}

/// The senses of `lemma` in a synset: one, or more where it is listed in several letter cases.
fn senses_of<'a>(synset: &'a mut Synset, lemma: &str) -> Result<Vec<&'a mut Sense>, String> {
    let is_lemma = |word: &str| {
        word.eq_ignore_ascii_case(lemma) || !word.is_ascii() && word.to_lowercase() == lemma.to_lowercase()
    };
    let senses: Vec<_> = synset.senses.iter_mut().filter(|sense| is_lemma(&sense.word)).collect();
    if senses.is_empty() {
        return Err(format!("synset {} has no word {}", synset.id, quoted(lemma)));
    }
    Ok(senses)
}
