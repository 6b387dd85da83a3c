//! From byte spans to the code points that Python, JSON and most other hosts count.

use std::ops::Range;

use crate::named::named_enum;

named_enum! {
    /// What a span counts.
    pub enum Unit as "unit" {
        /// As Python does.
        CodePoints = "code-points",
        /// As JavaScript, Java and Lucene do: an emoji is two.
        Utf16 = "utf16",
    }
}

#[expect(clippy::derivable_impls, reason = "the enum is declared by a macro")]
impl Default for Unit {
    fn default() -> Self {
        Self::CodePoints
    }
}

impl Unit {
    /// How long a text is.
    #[inline]
    pub fn count(self, text: &str) -> usize {
        // Only the characters of four bytes need a second unit.
        let seconds = if self == Self::Utf16 { text.bytes().filter(|&byte| byte >= 0xf0).count() } else { 0 };
        text.chars().count() + seconds
    }

    /// The byte of the character that has the unit at `position`, or the text's length for the place after its last.
    pub fn byte_of(self, text: &str, position: usize) -> Option<usize> {
        let units = |character: char| if self == Self::Utf16 { character.len_utf16() } else { 1 };
        let bytes =
            text.char_indices().flat_map(|(byte, character)| std::iter::repeat_n(byte, units(character)));
        bytes.chain([text.len()]).nth(position)
    }
}

/// Converts the spans of a text's words. Spans that come in order take linear time in all.
///
/// ```
/// let mut code_points = wsd_query::CodePoints::new("café society");
/// assert_eq!(code_points.span(6..13), 5..12);
/// ```
#[derive(Debug, Clone)]
pub struct CodePoints<'a> {
    text: &'a str,
    unit: Unit,
    is_ascii: bool,
    /// The byte of the document at which `text` starts.
    origin: usize,
    byte: usize,
    code_point: usize,
}

impl<'a> CodePoints<'a> {
    /// For a whole document.
    pub fn new(text: &'a str) -> Self {
        Self::of_part(text, 0, 0)
    }

    /// For the part of a document that starts at this byte and code point.
    pub fn of_part(text: &'a str, byte: usize, code_point: usize) -> Self {
        Self { text, unit: Unit::CodePoints, is_ascii: text.is_ascii(), origin: byte, byte: 0, code_point }
    }

    /// Counts in another unit, in which the part's start was given too.
    pub fn in_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// The byte at which a code point starts, or the text's length for the place after its last one.
    pub fn byte_of(text: &str, code_point: usize) -> Option<usize> {
        Unit::CodePoints.byte_of(text, code_point)
    }

    /// The code points of a span of the document's bytes.
    ///
    /// # Panics
    ///
    /// If the span cuts a character or lies outside the text.
    pub fn span(&mut self, bytes: Range<usize>) -> Range<usize> {
        self.move_to(bytes.start - self.origin)..self.move_to(bytes.end - self.origin)
    }

    fn move_to(&mut self, byte: usize) -> usize {
        let between = &self.text[byte.min(self.byte)..byte.max(self.byte)];
        let count = if self.is_ascii { between.len() } else { self.unit.count(between) };
        self.code_point = if byte < self.byte { self.code_point - count } else { self.code_point + count };
        self.byte = byte;
        self.code_point
    }
}
