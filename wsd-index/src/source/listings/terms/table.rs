//! The rows of a table of terms.

use wsd_corpus::{Error, Row, read_table};
use wsd_query::{Class, Pos};

use crate::source::files::quoted;

const COLUMNS: [&str; 6] = ["word", "pos", "definition", "kind_of", "synonyms", "example"];
/// So many of those must be there.
const REQUIRED: usize = 3;

/// A row, with its cells by their columns' names.
pub struct Term {
    pub row: Row,
    pub word: String,
    pub pos: Pos,
    pub definition: String,
    pub kind_of: String,
    pub synonyms: String,
    pub example: String,
}

pub fn read(bytes: &[u8]) -> Result<Vec<Term>, Error> {
    let mut rows = read_table(bytes, |row| columns(row).is_ok())?;
    let Some(header) = rows.next().transpose()? else { return Ok(Vec::new()) };
    let columns = columns(&header)?;
    rows.map(|row| term(row?, &columns)).collect()
}

/// For each of a header's cells, its place in [`COLUMNS`] if it has one.
fn columns(header: &Row) -> Result<Vec<Option<usize>>, Error> {
    let place = |name: &String| {
        let name = name.trim().to_lowercase().replace([' ', '-'], "_");
        COLUMNS.iter().position(|own| own.trim_end_matches('s') == name.trim_end_matches('s'))
    };
    let places: Vec<_> = header.cells.iter().map(place).collect();
    let count = |column| places.iter().filter(|&&place| place == Some(column)).count();
    if (0..REQUIRED).any(|column| count(column) == 0) || (0..COLUMNS.len()).any(|column| count(column) > 1) {
        let (required, optional) = (COLUMNS[..REQUIRED].join(", "), COLUMNS[REQUIRED..].join(", "));
        return Err(
            header.error(format!("the header must have {required}, and may have {optional}, once each"))
        );
    }
    Ok(places)
}

fn term(row: Row, columns: &[Option<usize>]) -> Result<Term, Error> {
    if row.cells.len() > columns.len() {
        return Err(
            row.error("it has more cells than the header; put a cell that has the separator in quotes")
        );
    }
    let cells: [String; COLUMNS.len()] = std::array::from_fn(|column| {
        columns.iter().position(|&own| own == Some(column)).map_or("", |place| row.cell(place)).to_owned()
    });
    if let Some(empty) = cells[..REQUIRED].iter().position(String::is_empty) {
        return Err(row.error(format!("its {} is missing", COLUMNS[empty])));
    }
    let [word, tag, definition, kind_of, synonyms, example] = cells;
    let pos = match &*tag.trim_end_matches('.').to_lowercase() {
        "adjective" => Some(Pos::Adjective),
        "adverb" => Some(Pos::Adverb),
        tag => Class::from_tag(tag).pos(),
    };
    let unknown = || format!("{} is no part of speech; write noun, verb, adjective or adverb", quoted(&tag));
    let pos = pos.ok_or_else(|| row.error(unknown()))?;
    Ok(Term { row, word, pos, definition, kind_of, synonyms, example })
}
