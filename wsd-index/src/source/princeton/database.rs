//! The four data files, parsed, and their synsets with pointers resolved.

use std::collections::HashMap;

use wsd_query::Pos;

use super::record::{RawPointer, Record, Word};
use super::tables::{SUPERSENSES, relation_number};
use super::{debian, entries, pos_in_file_names};
use crate::Error;
use crate::lexicon::{Pointer, Sense, Synset};
use crate::source::files::Bundle;

pub(super) struct Database<'a> {
    bundle: &'a Bundle,
    /// In the order of the lexicon's synsets.
    pub records: Vec<Record<'a>>,
    /// Each record's offset as Princeton has it.
    public_offsets: Vec<u32>,
    /// For each part of speech, the place in `records` of each offset.
    places: [HashMap<u32, u32>; Pos::ALL.len()],
}

impl<'a> Database<'a> {
    pub fn parse(bundle: &'a Bundle) -> Result<Self, Error> {
        let mut database =
            Self { bundle, records: Vec::new(), public_offsets: Vec::new(), places: Default::default() };
        for &pos in Pos::ALL {
            let file = bundle.require(&format!("data.{}", pos_in_file_names(pos)))?;
            let first = database.records.len();
            for (line, text) in entries(file)? {
                let record = Record::parse(text, line, pos).map_err(|problem| file.error(line, problem))?;
                let place = database.records.len() as u32;
                if database.places[pos as usize].insert(record.offset, place).is_some() {
                    return Err(file.error(line, format!("offset {:08} is used twice", record.offset)));
                }
                database.public_offsets.push(record.offset);
                database.records.push(record);
            }
            debian::restore_offsets(&mut database.public_offsets[first..]);
        }
        Ok(database)
    }

    /// The place of the synset that the files call `offset`.
    pub fn find(&self, offset: u32, pos: Pos) -> Result<usize, String> {
        let place = self.places[pos as usize].get(&offset).map(|&place| place as usize);
        place.ok_or_else(|| format!("data.{} has no synset {offset:08}", pos_in_file_names(pos)))
    }

    /// An error at the line that `record` came from.
    pub fn error(&self, record: &Record, problem: String) -> Error {
        self.bundle.files[format!("data.{}", pos_in_file_names(record.pos)).as_str()]
            .error(record.line, problem)
    }

    /// The synsets, with keys but without sense numbers or counts.
    pub fn synsets(&self) -> Result<Vec<Synset>, Error> {
        let records = self.records.iter().zip(&self.public_offsets);
        records
            .map(|(record, &offset)| {
                self.synset(record, offset).map_err(|problem| self.error(record, problem))
            })
            .collect()
    }

    fn synset(&self, record: &Record, offset: u32) -> Result<Synset, String> {
        let pointers: Vec<_> =
            record.pointers.iter().map(|raw| self.pointer(raw)).collect::<Result<_, _>>()?;
        let head = if record.satellite { Some(self.head(&pointers)?) } else { None };
        let sense = |word: &Word| Sense {
            word: word.text.to_owned(),
            key: sense_key(record, word, head),
            position: word.position,
            frames: word.frames.clone(),
            ..Sense::default()
        };
        Ok(Synset {
            satellite: record.satellite,
            supersense: SUPERSENSES[record.lex_file].to_owned(),
            gloss: record.gloss.to_owned(),
            definition_length: super::gloss::definition_length(record.gloss),
            senses: record.words.iter().map(sense).collect(),
            pointers,
            ..Synset::new(format!("{offset:08}-{}", record.pos), record.pos)
        })
    }

    fn pointer(&self, raw: &RawPointer) -> Result<Pointer, String> {
        let target =
            self.find(raw.offset, raw.pos).map_err(|problem| format!("a pointer dangles: {problem}"))?;
        match raw.words {
            Some((_, word)) if usize::from(word) >= self.records[target].words.len() => {
                Err(format!("a pointer dangles: synset {:08} has no word {}", raw.offset, word + 1))
            }
            words => Ok(Pointer { relation: raw.relation, target: target as u32, words }),
        }
    }

    /// The first word of the adjective that a satellite is similar to.
    fn head(&self, pointers: &[Pointer]) -> Result<&Word<'a>, String> {
        let similar = pointers.iter().find(|pointer| pointer.relation == relation_number("similar"));
        let similar = similar.ok_or("a satellite adjective has no & pointer to its head")?;
        Ok(&self.records[similar.target as usize].words[0])
    }
}

/// `lemma%type:lex_file:lex_id:head_word:head_id`, as senseidx(5) describes it.
fn sense_key(record: &Record, word: &Word, head: Option<&Word>) -> String {
    const SATELLITE: u8 = 5;
    let lemma = word.text.to_lowercase();
    let kind = if head.is_some() { SATELLITE } else { record.pos as u8 + 1 };
    let head = head.map_or(":".to_owned(), |head| format!("{}:{:02}", head.text.to_lowercase(), head.lex_id));
    format!("{lemma}%{kind}:{:02}:{:02}:{head}", record.lex_file, word.lex_id)
}
