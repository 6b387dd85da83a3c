//! Pedersen's information-content files: a `wnver::` line, then lines such as `1740n 128767 ROOT`.
//!
//! A count includes the synset's descendants, and a part of speech's total is the sum of its `ROOT` lines.

use std::collections::HashMap;
use std::path::Path;

use wsd_query::Pos;

use super::files::{Fields, TextFile, file_name, quoted, sha256};
use crate::Error;
use crate::lexicon::Lexicon;

/// The most bytes that a file may hold once unpacked. Pedersen's hold less than 3 MB.
const SIZE_LIMIT: u64 = 64 << 20;
/// Stands in for a count that is zero or missing, whose information content would be infinite.
const UNSEEN: f64 = 0.5;

/// How common each synset is.
pub(crate) struct Frequencies {
    /// The file's name.
    pub name: String,
    /// The SHA-256 of its text.
    pub digest: String,
    /// For each of the lexicon's synsets: its share of its part of speech's total.
    pub shares: Vec<f64>,
}

impl Frequencies {
    /// Reads a plain or gzipped file, whose offsets must be the lexicon's.
    pub fn read(path: &Path, lexicon: &Lexicon) -> Result<Self, Error> {
        let refuse = |problem| Error::in_source(path, problem);
        let file = load(path)?;
        let numbers: HashMap<&str, usize> =
            lexicon.synsets.iter().map(|synset| &*synset.id).zip(0..).collect();
        let mut counts = vec![None; lexicon.synsets.len()];
        let mut totals = [0.0; Pos::ALL.len()];
        for entry in entries(&file)? {
            let (line, Count { offset, pos, count, is_root }) = entry?;
            let id = format!("{offset:08}-{pos}");
            let Some(&number) = numbers.get(&*id) else {
                let problem =
                    format!("{} has no synset {id}, so the counts may be for another version", lexicon.name);
                return Err(file.error(line, problem));
            };
            if counts[number].replace(count).is_some() {
                return Err(file.error(line, format!("a second count for {id}")));
            }
            if is_root {
                totals[lexicon.synsets[number].pos as usize] += count;
            }
        }

        let shares = lexicon.synsets.iter().zip(counts).map(|(synset, count)| {
            let total = totals[synset.pos as usize];
            match synset.pos {
                Pos::Adjective | Pos::Adverb => Ok(1.0),
                _ if total > 0.0 => Ok(count.filter(|&count| count > 0.0).unwrap_or(UNSEEN) / total),
                pos => Err(refuse(format!(
                    "no ROOT line has a count for the part of speech {pos}; give a whole file such as ic-semcor.dat"
                ))),
            }
        });
        Ok(Self {
            name: file_name(path),
            digest: sha256(&file.bytes),
            shares: shares.collect::<Result<_, _>>()?,
        })
    }
}

/// The lines of such a file, plain or gzipped, whichever wordnet it is for.
///
/// # Errors
///
/// If it cannot be read, is too large or has a malformed line.
pub fn read_counts(path: &Path) -> Result<Vec<Count>, Error> {
    entries(&load(path)?)?.map(|entry| Ok(entry?.1)).collect()
}

/// Like [`read_counts`], for a file's text. `path` is its name in errors.
pub fn parse_counts(path: &Path, bytes: Vec<u8>) -> Result<Vec<Count>, Error> {
    entries(&TextFile { path: path.to_owned(), bytes })?.map(|entry| Ok(entry?.1)).collect()
}

fn load(path: &Path) -> Result<TextFile, Error> {
    TextFile::load(path, SIZE_LIMIT)?.ok_or_else(|| {
        let limit = SIZE_LIMIT >> 20;
        Error::in_source(
            path,
            format!("more than {limit} MiB when unpacked; give a file such as ic-semcor.dat"),
        )
    })
}

/// Each count with the number of its line.
fn entries(file: &TextFile) -> Result<impl Iterator<Item = Result<(usize, Count), Error>>, Error> {
    let lines = file.lines()?.skip_while(|(_, text)| text.to_lowercase().contains("wnver::"));
    Ok(lines.map(|(line, text)| Ok((line, Count::parse(text).map_err(|problem| file.error(line, problem))?))))
}

/// One line of an information-content file.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Count {
    /// The synset's offset.
    pub offset: u32,
    /// Its part of speech.
    pub pos: Pos,
    /// How often it or a descendant occurs.
    pub count: f64,
    /// Whether it counts towards the total of its part of speech.
    pub is_root: bool,
}

impl Count {
    fn parse(line: &str) -> Result<Self, String> {
        let mut fields = Fields::new(line);
        let (offset, pos) = fields.parse("an offset and n or v, such as 1740n", |field| {
            let (offset, pos) = field.split_at_checked(field.len() - 1)?;
            Some((offset.parse().ok()?, pos.parse().ok()?))
        })?;
        let count = fields.parse("a count of zero or more", |field| {
            field.parse().ok().filter(|count: &f64| count.is_finite() && *count >= 0.0)
        })?;
        let is_root = match fields.rest() {
            "" => false,
            mark if mark.trim().eq_ignore_ascii_case("ROOT") => true,
            other => return Err(format!("expected ROOT or nothing, found {}", quoted(other))),
        };
        Ok(Self { offset, pos, count, is_root })
    }
}
