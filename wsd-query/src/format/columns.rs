//! The two shapes that sections are made of: rows of integers (CSR) and texts.

use std::ops::Range;

use rkyv::rend::{f32_le, u16_le, u32_le, u64_le};
use rkyv::{Archive, Serialize};

use crate::memory::prefetch;

/// Reads from a stored column without trusting the position.
pub trait Column {
    /// The native type of a cell.
    type Value;

    /// The cell at `position`, or zero past the end.
    fn at(&self, position: usize) -> Self::Value;
}

macro_rules! column {
    ($($stored:ty => $native:ty),+) => {$(
        impl Column for [$stored] {
            type Value = $native;

            #[inline]
            fn at(&self, position: usize) -> $native {
                self.get(position).map_or(<$native>::default(), |&cell| cell.into())
            }
        }
    )+};
}

column!(u8 => u8, u16_le => u16, u32_le => u32, u64_le => u64, f32_le => f32);

/// Rows of varying length, stored end to end.
#[derive(Archive, Serialize, Debug, Clone)]
pub struct Rows<T> {
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self { bounds: vec![0], items: Vec::new() }
    }
}

impl<T> Rows<T> {
    /// Appends a row.
    pub fn push(&mut self, row: impl IntoIterator<Item = T>) {
        self.items.extend(row);
        self.bounds.push(self.items.len() as u32);
    }

    /// The number of rows.
    pub fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    /// One row.
    pub fn row(&self, row: usize) -> &[T] {
        &self.items[self.bounds[row] as usize..self.bounds[row + 1] as usize]
    }
}

impl<T, Row: IntoIterator<Item = T>> FromIterator<Row> for Rows<T> {
    fn from_iter<I: IntoIterator<Item = Row>>(rows: I) -> Self {
        let mut all = Self::default();
        rows.into_iter().for_each(|row| all.push(row));
        all
    }
}

impl<T: Archive> ArchivedRows<T> {
    /// The number of rows.
    #[inline]
    pub fn count(&self) -> usize {
        self.bounds.len().saturating_sub(1)
    }

    /// Where a row lies among all items, for reading columns that run beside them.
    #[inline]
    pub fn range(&self, row: usize) -> Range<usize> {
        match self.bounds.get(row..row.saturating_add(2)) {
            Some(&[start, end]) if start <= end && end.to_native() as usize <= self.items.len() => {
                start.to_native() as usize..end.to_native() as usize
            }
            _ => 0..0,
        }
    }

    /// One row.
    #[inline]
    pub fn row(&self, row: usize) -> &[T::Archived] {
        self.items.get(self.range(row)).unwrap_or_default()
    }

    /// Prepares for [`Self::range`].
    #[inline]
    pub fn prefetch(&self, row: usize) {
        prefetch(&self.bounds, row);
    }

    /// All rows, end to end.
    #[inline]
    pub fn items(&self) -> &[T::Archived] {
        &self.items
    }
}

/// Stored bytes as text; empty if they are damaged.
#[inline]
#[allow(unsafe_code)]
pub fn text_of(bytes: &[u8]) -> &str {
    // Nearly all are short and ASCII, where `from_utf8` and `simdutf8` go byte by byte.
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8.
        return unsafe { std::str::from_utf8_unchecked(bytes) };
    }
    std::str::from_utf8(bytes).unwrap_or_default()
}

/// Strings as bytes plus offsets, so that opening need not validate each.
#[derive(Archive, Serialize, Debug, Clone, Default)]
pub struct Texts(Rows<u8>);

impl Texts {
    /// Appends a string.
    pub fn push(&mut self, text: &str) {
        self.0.push(text.bytes());
    }
}

impl<S: AsRef<str>> FromIterator<S> for Texts {
    fn from_iter<I: IntoIterator<Item = S>>(texts: I) -> Self {
        let mut all = Self::default();
        texts.into_iter().for_each(|text| all.push(text.as_ref()));
        all
    }
}

impl ArchivedTexts {
    /// The number of strings.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.count()
    }

    /// One string's bytes.
    #[inline]
    pub fn bytes(&self, position: usize) -> &[u8] {
        self.0.row(position)
    }

    /// One string.
    #[inline]
    pub fn get(&self, position: usize) -> &str {
        text_of(self.bytes(position))
    }

    /// Prepares for [`Self::prefetch`].
    #[inline]
    pub fn prefetch_bounds(&self, position: usize) {
        self.0.prefetch(position);
    }

    /// Starts loading the first `lines` cache lines of a string.
    #[inline]
    pub fn prefetch(&self, position: usize, lines: usize) {
        let start = self.0.bounds.at(position) as usize;
        (0..lines).for_each(|line| prefetch(&self.0.items, start + 64 * line));
    }

    /// Every string, in order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.count()).map(|position| self.get(position))
    }
}
