//! Users' own files, with a record on each line: terms, edges, UKB's dictionaries and other languages' lemmas.
//!
//! Their readers share the file, and an account of what they leave out.

mod dictionary;
mod edges;
mod ids;
mod lemmas;
mod terms;

use std::collections::BTreeMap;
use std::path::Path;

use wsd_corpus::declared_separator;

pub(crate) use self::dictionary::read_dictionary;
pub(crate) use self::edges::add_edges;
pub(crate) use self::ids::Ids;
pub(crate) use self::lemmas::translate;
pub(crate) use self::terms::add_terms;
use super::files::{TextFile, UNPACKED_LIMIT, check_stated_size, file_name, quoted, sha256, too_large};
use crate::Error;
use crate::lexicon::Lexicon;

/// Published files have a few ids that their wordnet lacks. More than one in this many is a mistake.
const ROWS_PER_UNKNOWN_ID: usize = 100;

/// A plain or gzipped file with a record on each line.
struct Listing {
    file: TextFile,
    name: String,
}

/// The records that a reader did not take as they are.
#[derive(Default)]
struct Remarks {
    /// Per remark: its first line, and how often it applies.
    counts: BTreeMap<&'static str, (usize, usize)>,
    first_unknown: String,
}

impl Remarks {
    const UNKNOWN: &str = "left out, as an id is unknown";

    fn add(&mut self, line: usize, remark: &'static str) {
        self.counts.entry(remark).or_insert((line, 0)).1 += 1;
    }

    fn add_unknown(&mut self, line: usize, id: &str) {
        if !self.counts.contains_key(Self::UNKNOWN) {
            self.first_unknown = quoted(id);
        }
        self.add(line, Self::UNKNOWN);
    }
}

impl Listing {
    fn load(path: &Path) -> Result<Self, Error> {
        check_stated_size(path)?;
        let file = TextFile::load(path, UNPACKED_LIMIT)?;
        let file = file.ok_or_else(|| Error::in_source(path, too_large()))?;
        Ok(Self { file, name: file_name(path) })
    }

    /// The numbered lines, without comments and a spreadsheet's empty rows.
    fn records(&self) -> Result<impl Iterator<Item = (usize, &str)>, Error> {
        let lines = self.file.lines()?.map(|(line, text)| (line, text.trim()));
        Ok(lines.filter(|(_, text)| {
            !is_comment(text)
                && declared_separator(text).is_none()
                && !text.trim_matches([',', ';']).is_empty()
        }))
    }

    fn refuse(&self, problem: &str) -> Error {
        Error::in_source(&self.file.path, problem)
    }

    /// Records the file in the lexicon, with the number of `things` taken from it.
    fn record_in(
        &self,
        lexicon: &mut Lexicon,
        taken: usize,
        things: &str,
        remarks: Remarks,
    ) -> Result<(), Error> {
        if let Some(&(line, count)) = remarks.counts.get(Remarks::UNKNOWN)
            && count * ROWS_PER_UNKNOWN_ID > taken + count
        {
            let name = &lexicon.name;
            let id = remarks.first_unknown;
            let problem = format!(
                "{name} has no synset {id} (lines with unknown ids: {count}; is the file for another version?)"
            );
            return Err(self.file.error(line, problem));
        }
        if taken == 0 {
            return Err(self.refuse(&format!("there are no {things} in it; check that it is the right file")));
        }
        lexicon.notes.push(format!("{}: {things} taken: {taken}", self.name));
        for (remark, (line, count)) in remarks.counts {
            lexicon.notes.push(format!("{}: {remark}: {count}, first on line {line}", self.name));
        }
        lexicon.files.push((format!("{}, unpacked", self.name), sha256(&self.file.bytes)));
        lexicon.files.sort();
        Ok(())
    }
}

/// Whether text opens with `#`, and not with what a spreadsheet writes in a cell that it cannot compute.
fn is_comment(text: &str) -> bool {
    const ERRORS: [&str; 8] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"];
    let cell = text.split(['\t', ',', ';']).next().unwrap_or_default().trim_end();
    let is_error =
        ERRORS.contains(&cell) || !cell.contains(' ') && cell.ends_with('!') && cell == cell.to_uppercase();
    text.starts_with('#') && !is_error
}

/// A cell without the space and quotation marks that a spreadsheet puts around it.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}
