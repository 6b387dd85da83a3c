//! What a user's examples teach. Every vector is in the space of the index's own models.

use std::ops::Range;

use rkyv::{Archive, Serialize};

use super::{Section, WIDTH};

/// One use of a word, as three directions scaled by [`UNIT`](super::UNIT).
#[derive(Archive, Serialize, Debug, Clone, PartialEq)]
pub struct Usage {
    /// The encoder's vector for the word.
    pub own: [i8; WIDTH],
    /// The sum of those for the words around it.
    pub topic: [i8; WIDTH],
    /// The sum of the same words' gloss vectors, which know subjects that the encoder has seen little of.
    pub subject: [i8; WIDTH],
    /// A hash of its sentence and its place there, by which an example is known again in any document.
    pub setting: u64,
}

/// All the examples that give one word one answer.
#[derive(Archive, Serialize, Debug, Clone)]
pub struct Lesson {
    /// The word's number.
    pub word: u32,
    /// A sense's number, [`Lesson::ANY_SENSE`] or [`Lesson::NO_SENSE`].
    pub answer: u32,
    /// Their mean.
    pub typical: Usage,
    /// Their places in [`Examples::usages`].
    pub usages: Range<u32>,
}

impl Lesson {
    /// The examples give only the lemma and part of speech.
    pub const ANY_SENSE: u32 = u32::MAX - 1;
    /// Their tokens could be the word, and are not.
    pub const NO_SENSE: u32 = u32::MAX;
}

/// The examples that an index stores, or that an engine was given.
#[derive(Archive, Serialize, Debug, Default)]
pub struct Examples {
    /// In the order of their words.
    pub lessons: Vec<Lesson>,
    /// Lesson by lesson.
    pub usages: Vec<Usage>,
}

impl ArchivedExamples {
    /// The lessons about the word of that number.
    #[inline]
    pub fn lessons_of(&self, word: u32) -> impl Iterator<Item = &ArchivedLesson> + Clone {
        let first = self.lessons.partition_point(|lesson| lesson.word < word);
        self.lessons[first..].iter().take_while(move |lesson| lesson.word == word)
    }

    /// A lesson's examples.
    #[inline]
    pub fn usages_of(&self, lesson: &ArchivedLesson) -> &[ArchivedUsage] {
        let places = lesson.usages.start.to_native() as usize..lesson.usages.end.to_native() as usize;
        self.usages.get(places).unwrap_or_default()
    }
}

impl Section for Examples {
    const NAME: &'static str = "examples";
}
