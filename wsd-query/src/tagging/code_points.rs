//! From byte spans to the code points that Python, JSON and most other hosts count.

use std::ops::Range;

/// Converts the spans of a text's words. Spans that come in order take linear time in all.
///
/// ```
/// let mut code_points = wsd_query::CodePoints::new("café society");
/// assert_eq!(code_points.span(6..13), 5..12);
/// ```
#[derive(Debug, Clone)]
pub struct CodePoints<'a> {
    text: &'a str,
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
        Self { text, is_ascii: text.is_ascii(), origin: byte, byte: 0, code_point }
    }

    /// The byte at which a code point starts, or the text's length for the place after its last one.
    pub fn byte_of(text: &str, code_point: usize) -> Option<usize> {
        text.char_indices().map(|(byte, _)| byte).chain([text.len()]).nth(code_point)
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
        let count = if self.is_ascii { between.len() } else { between.chars().count() };
        self.code_point = if byte < self.byte { self.code_point - count } else { self.code_point + count };
        self.byte = byte;
        self.code_point
    }
}
