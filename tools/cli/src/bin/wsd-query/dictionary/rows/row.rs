//! The cells of one row, as spreadsheets and people write them.

const SEPARATORS: [u8; 3] = *b"\t,;";

/// A row's text and where it divides. A quote opens only at the start of a cell.
#[derive(Clone, Default)]
pub struct Row {
    /// The line it starts on.
    pub line: u64,
    pub text: String,
    /// The one the file declares, else the first outside quotes.
    separator: Option<u8>,
    cuts: Vec<usize>,
    scanned: usize,
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    CellStart,
    Plain,
    Quoted,
    /// The quotes have closed, unless another follows.
    AfterQuote,
}

impl Row {
    pub fn clear(&mut self, separator: Option<u8>) {
        self.text.clear();
        self.cuts.clear();
        (self.separator, self.scanned, self.state) = (separator, 0, State::CellStart);
    }

    /// Divides the text added since the last call. False if it ends inside quotes.
    pub fn divide(&mut self) -> bool {
        // Before a tab, a comma with a space after it is prose: `Washington, D.C.`
        let is_prose = |cell: &str| {
            cell.split([',', ';']).skip(1).all(|rest| rest.starts_with(' ')) && !cell.contains('"')
        };
        if self.separator.is_none()
            && self.text.trim().split_once('\t').is_some_and(|(cell, _)| is_prose(cell))
        {
            self.separator = Some(b'\t');
        }
        for (place, &byte) in (self.scanned..).zip(&self.text.as_bytes()[self.scanned..]) {
            self.state = match (self.state, byte) {
                (State::Quoted, b'"') => State::AfterQuote,
                (State::Quoted, _) | (State::CellStart | State::AfterQuote, b'"') => State::Quoted,
                _ if self.separator.map_or(SEPARATORS.contains(&byte), |own| own == byte) => {
                    self.separator = Some(byte);
                    self.cuts.push(place);
                    State::CellStart
                }
                (State::CellStart, b' ') => State::CellStart,
                _ => State::Plain,
            };
        }
        self.scanned = self.text.len();
        self.state != State::Quoted
    }

    pub fn has_separator(&self) -> bool {
        !self.cuts.is_empty()
    }

    /// A row without a separator is split at spaces.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        let starts = std::iter::once(0).chain(self.cuts.iter().map(|cut| cut + 1));
        let ends = self.cuts.iter().copied().chain([self.text.len()]);
        let separated =
            self.has_separator().then(|| starts.zip(ends).map(|(start, end)| &self.text[start..end]));
        let spaced = (!self.has_separator()).then(|| self.text.split_whitespace());
        separated.into_iter().flatten().chain(spaced.into_iter().flatten()).map(unquoted)
    }

    /// Whether its first `cells` cells are empty.
    pub fn is_blank(&self, cells: usize) -> bool {
        self.cells().take(cells).all(str::is_empty)
    }

    /// `N` cells from this column on, or the whole row if `N` is 1. Missing cells are empty.
    pub fn cells_from<const N: usize>(&self, column: usize) -> [&str; N] {
        let mut cells = self.cells().skip(column);
        std::array::from_fn(|_| if N == 1 { unquoted(&self.text) } else { cells.next().unwrap_or_default() })
    }

    /// The cells in these columns, or the whole row if `N` is 1.
    pub fn cells_at<const N: usize>(&self, columns: [usize; 2]) -> [&str; N] {
        std::array::from_fn(|place| {
            if N == 1 { unquoted(&self.text) } else { self.cells().nth(columns[place]).unwrap_or_default() }
        })
    }
}

fn unquoted(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

#[test]
fn a_tab_outranks_an_earlier_comma() {
    let mut row = Row { text: "Washington, D.C.\tcity".into(), ..Row::default() };
    assert!(row.divide());
    assert_eq!(row.cells_from(0), ["Washington, D.C.", "city"]);
}
