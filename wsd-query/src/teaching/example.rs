//! One row of a file of examples.

use std::ops::Range;

use crate::Error;

/// The longest text that an [`Example`] can have.
pub const MAX_EXAMPLE_BYTES: usize = 16 << 10;

/// A text with one word marked, and what that word means there.
///
/// ```
/// let example = wsd_query::Example::parse("She sat on the [bank].", "bank#n#1", 1)?;
/// assert_eq!(&example.text()[example.span()], "bank");
/// # Ok::<(), wsd_query::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Example {
    text: String,
    span: Range<usize>,
    answer: String,
    line: usize,
}

impl Example {
    /// `answer` is any id of a sense or its synset, `lemma#pos` for any sense of a word, or `none`; `|` parts
    /// several that are all right. Errors about the example name it by `line`.
    ///
    /// # Errors
    ///
    /// If `span` is no word of the text, the answer is empty, or the text is past [`MAX_EXAMPLE_BYTES`].
    pub fn new(text: &str, span: Range<usize>, answer: &str, line: usize) -> Result<Self, Error> {
        let error = |problem: String| Err(Error::Example { line, problem });
        if text.len() > MAX_EXAMPLE_BYTES {
            return error(format!("the text is longer than {} KiB", MAX_EXAMPLE_BYTES >> 10));
        }
        let Some(word) = text.get(span.clone()).filter(|word| !word.trim().is_empty()) else {
            return error("the mark holds no word".into());
        };
        if answer.trim().is_empty() {
            return error("the sense is missing; give an id such as bank#n#2, or none".into());
        }
        let span = span.end - word.trim_start().len()..span.start + word.trim_end().len();
        Ok(Self { text: text.to_owned(), span, answer: answer.trim().to_owned(), line })
    }

    /// Like [`Example::new`], with the word in square brackets. `\[`, `\]` and `\\` stand for the text's own.
    ///
    /// # Errors
    ///
    /// Also if the text has no such mark, or several.
    pub fn parse(marked: &str, answer: &str, line: usize) -> Result<Self, Error> {
        let (mut text, mut brackets) = (String::new(), Vec::new());
        let mut characters = marked.chars().peekable();
        while let Some(character) = characters.next() {
            match character {
                '[' | ']' => brackets.push((character, text.len())),
                '\\' => text.push(characters.next_if(|next| is_escaped(*next)).unwrap_or('\\')),
                _ => text.push(character),
            }
        }
        let problem = match brackets[..] {
            [('[', start), (']', end)] => return Self::new(&text, start..end, answer, line),
            [] => "no word is marked; put one in square brackets, as in: the river [bank]",
            _ => r"one word must be marked by one pair of square brackets; write any others as \[ and \]",
        };
        Err(Error::Example { line, problem: problem.into() })
    }

    /// The text, without the mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes of the marked word.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What it means, as it was given.
    pub fn answer(&self) -> &str {
        &self.answer
    }

    /// Where it stood in its file.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The text as [`Example::parse`] takes it.
    pub fn marked(&self) -> String {
        let mut marked = String::new();
        for (byte, character) in self.text.char_indices() {
            marked.extend((byte == self.span.start).then_some('['));
            marked.extend(is_escaped(character).then_some('\\'));
            marked.push(character);
            marked.extend((byte + character.len_utf8() == self.span.end).then_some(']'));
        }
        marked
    }

    pub(super) fn error(&self, problem: String) -> Error {
        Error::Example { line: self.line, problem }
    }
}

fn is_escaped(character: char) -> bool {
    matches!(character, '[' | ']' | '\\')
}
