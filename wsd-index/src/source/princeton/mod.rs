//! Princeton's database files. They are read line by line: an offset is an id, not a position.

mod corrections;
mod database;
mod debian;
mod gloss;
mod record;
mod senses;
pub(super) mod tables;

use wsd_query::Pos;

use super::files::{Bundle, Fields, TextFile, sha256};
use crate::Error;
use crate::lexicon::{Exception, Lexicon};

/// Every file that may be read. The first one marks a database's folder.
#[rustfmt::skip]
pub(crate) const FILES: [&str; 13] = [
    "data.noun", "data.verb", "data.adj", "data.adv",
    "noun.exc", "verb.exc", "adj.exc", "adv.exc",
    "index.sense", "index.noun", "index.verb", "index.adj", "index.adv",
];

pub(super) fn read(bundle: &Bundle) -> Result<Lexicon, Error> {
    let database = database::Database::parse(bundle)?;
    let mut synsets = database.synsets()?;
    if synsets.is_empty() {
        let problem = "the data files hold no synsets; get a complete copy of the database";
        return Err(Error::in_source(&bundle.folder, problem));
    }
    senses::assign_numbers(bundle, &database, &mut synsets)?;
    let licence = licence(bundle.require("data.noun")?)?;
    let mut lexicon = Lexicon {
        name: name(&licence).unwrap_or("unnamed wordnet").to_owned(),
        licence,
        files: bundle.files.iter().map(|(&name, file)| (name.to_owned(), sha256(&file.bytes))).collect(),
        synsets,
        relation_types: tables::RELATIONS.map(|(_, name)| name.to_owned()).into(),
        frames: tables::FRAMES.map(str::to_owned).into(),
        exceptions: exceptions(bundle)?,
        ..Lexicon::default()
    };
    corrections::apply(&mut lexicon);
    Ok(lexicon)
}

/// How the names of files spell a part of speech.
fn pos_in_file_names(pos: Pos) -> &'static str {
    ["noun", "verb", "adj", "adv"][pos as usize]
}

fn is_header(line: &str) -> bool {
    line.starts_with("  ")
}

/// The numbered lines after the header, however long that is.
fn entries(file: &TextFile) -> Result<impl Iterator<Item = (usize, &str)>, Error> {
    Ok(file.lines()?.skip_while(|(_, line)| is_header(line)))
}

/// The header without its line numbers.
fn licence(file: &TextFile) -> Result<String, Error> {
    let header = file.lines()?.map(|(_, line)| line).take_while(|line| is_header(line));
    let lines = header.map(|line| line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()).trim());
    Ok(lines.collect::<Vec<_>>().join("\n").replace(|c: char| c.is_control() && c != '\n', " "))
}

/// The start of the line `WordNet 3.0 Copyright 2006 by ...`.
fn name(licence: &str) -> Option<&str> {
    licence.lines().find_map(|line| Some(line.split_once(" Copyright ")?.0))
}

/// Lines of `form base+`. A wordnet need not have these files.
fn exceptions(bundle: &Bundle) -> Result<Vec<Exception>, Error> {
    let mut exceptions = Vec::new();
    for &pos in Pos::ALL {
        let Some(file) = bundle.files.get(format!("{}.exc", pos_in_file_names(pos)).as_str()) else {
            continue;
        };
        for (line, text) in entries(file)? {
            let mut fields = Fields::new(text);
            let form = fields.next().unwrap_or_default();
            let first = fields.text("a base form").map_err(|problem| file.error(line, problem))?;
            let bases = std::iter::successors(Some(first), |_| fields.next());
            exceptions.extend(bases.map(|base| Exception {
                pos,
                form: form.to_owned(),
                base: base.to_owned(),
            }));
        }
    }
    Ok(exceptions)
}
