//! What the readers of edges, dictionaries and lemmas share: the file, and an account of what they leave out.

use std::collections::BTreeMap;
use std::path::Path;

use sha2::{Digest, Sha256};

use super::bundle::too_large;
use super::frequencies::unpacked;
use super::stated_size::check_stated_size;
use super::text_file::{TextFile, quoted};
use super::{UNPACKED_LIMIT, hex};
use crate::Error;
use crate::lexicon::Lexicon;

/// Published files have a few ids that their wordnet lacks. More than one in this many is a mistake.
const ROWS_PER_UNKNOWN_ID: usize = 100;

/// A plain or gzipped file with a record on each line.
pub(super) struct Listing {
    pub file: TextFile,
    pub name: String,
}

/// The records that a reader did not take as they are.
#[derive(Default)]
pub(super) struct Remarks {
    /// Per remark: its first line, and how often it applies.
    counts: BTreeMap<&'static str, (usize, usize)>,
    first_unknown: String,
}

impl Remarks {
    const UNKNOWN: &str = "left out, as an id is unknown";

    pub fn add(&mut self, line: usize, remark: &'static str) {
        self.counts.entry(remark).or_insert((line, 0)).1 += 1;
    }

    pub fn add_unknown(&mut self, line: usize, id: &str) {
        if !self.counts.contains_key(Self::UNKNOWN) {
            self.first_unknown = quoted(id);
        }
        self.add(line, Self::UNKNOWN);
    }
}

impl Listing {
    pub fn load(path: &Path) -> Result<Self, Error> {
        check_stated_size(path)?;
        let bytes = unpacked(path, UNPACKED_LIMIT).map_err(Error::reading(path))?;
        if bytes.len() as u64 > UNPACKED_LIMIT {
            return Err(Error::Source { path: path.to_owned(), problem: too_large().to_string() });
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().replace(char::is_control, "?");
        Ok(Self { file: TextFile { path: path.to_owned(), bytes }, name })
    }

    /// The numbered lines, without comments and a spreadsheet's empty rows.
    pub fn records(&self) -> Result<impl Iterator<Item = (usize, &str)>, Error> {
        let lines = self.file.lines()?.map(|(line, text)| (line, text.trim()));
        Ok(lines.filter(|(_, text)| !text.starts_with('#') && !text.trim_matches([',', ';']).is_empty()))
    }

    pub fn refuse(&self, problem: &str) -> Error {
        Error::Source { path: self.file.path.clone(), problem: problem.to_owned() }
    }

    /// Records the file in the lexicon, with the number of `things` taken from it.
    pub fn close(
        &self,
        lexicon: &mut Lexicon,
        taken: usize,
        things: &str,
        remarks: Remarks,
    ) -> Result<(), Error> {
        if let Some(&(line, count)) = remarks.counts.get(Remarks::UNKNOWN)
            && count * ROWS_PER_UNKNOWN_ID > taken + count
        {
            let (name, id) = (&lexicon.name, remarks.first_unknown);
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
        lexicon.files.push((format!("{}, unpacked", self.name), hex(&Sha256::digest(&self.file.bytes))));
        lexicon.files.sort();
        Ok(())
    }
}

/// A cell without the space and quotation marks that a spreadsheet puts around it.
pub(super) fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}
