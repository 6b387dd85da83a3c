//! A use of a word as three vectors, by which it is compared with a user's examples.

use std::ops::Range;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::encoder::{Reader, dot};
use crate::format::{ArchivedEncoder, Column, UNIT, Usage, WIDTH};
use crate::index::Index;
use crate::text::{Reading, Summary, Window};

/// How many content words on each side make a topic.
const TOPIC_REACH: usize = 12;
/// A word so many tokens away counts half.
const HALF_DISTANCE: f32 = 12.0;
/// So does a word that is tagged so often, since common words say little of a topic.
const HALF_COUNT: f32 = 100.0;

/// A word of another sentence counts little, so that an example is like itself in any document.
const OTHER_SENTENCE: f32 = 0.25;

/// The words that make the topic of a word which starts at this token.
#[inline(always)]
fn topic_words(window: &Window, token: usize) -> &[Reading] {
    let targets = &window.targets;
    let place = targets.partition_point(|target| target.tokens[0] < token);
    &targets[place.saturating_sub(TOPIC_REACH)..targets.len().min(place + TOPIC_REACH + 1)]
}

/// The tokens that the encoder must have read, to describe any word among these.
pub fn with_topics(window: &Window, tokens: Range<usize>) -> Range<usize> {
    let first = topic_words(window, tokens.start).first().map_or(usize::MAX, |word| word.tokens[0]);
    let last = topic_words(window, tokens.end).last().map_or(0, |word| word.tokens[0]);
    tokens.start.min(first)..tokens.end.max(last + 1)
}

/// A window that the encoder has read.
#[derive(Clone, Copy)]
pub struct Encoded<'a> {
    pub index: &'a Index<'a>,
    pub encoder: &'a ArchivedEncoder,
    pub window: &'a Window,
    pub reader: &'a Reader,
}

impl<'a> Encoded<'a> {
    /// Describes the tokens from `first` to `last` as one word.
    #[inline(always)]
    pub fn usage(self, [first, last]: [usize; 2]) -> Usage {
        let is_apart = |other: &&Reading| {
            let end = if other.particle.is_empty() { other.tokens[1] } else { other.tokens[0] };
            end < first || other.tokens[0] > last
        };
        let opens = |token: &Summary| token.opens_sentence;
        let (before, after) = self.window.summaries.split_at(first + 1);
        let sentence = before.iter().rposition(opens).unwrap_or(0)
            ..before.len() + after.iter().position(opens).unwrap_or(after.len());
        let (mut topic, mut subject) = ([0.0; WIDTH], [0.0; WIDTH]);
        for other in topic_words(self.window, first).iter().filter(is_apart) {
            let distance = other.tokens[0].abs_diff(first) as f32;
            let count = self.index.word_count(other.word) as f32;
            let weight = ((1.0 + distance / HALF_DISTANCE) * (1.0 + count / HALF_COUNT)).recip();
            let share = if sentence.contains(&other.tokens[0]) { 1.0 } else { OTHER_SENTENCE };
            self.add_token(&mut topic, other.tokens[0], share * weight);
            let sense = self.window.senses[other.senses.start];
            let row = self.index.walks.get().map_or(0, |walks| walks.word_rows.at(sense.0 as usize));
            let cells = subject.iter_mut().zip(self.gloss(row));
            cells.for_each(|(sum, &cell)| *sum += share * weight * f32::from(cell));
        }
        let mut own = [0.0; WIDTH];
        self.add_token(&mut own, first, 1.0);
        self.add_token(&mut own, last, 1.0);
        let setting = self.setting(sentence, first);
        Usage { setting, own: direction(&own), topic: direction(&topic), subject: direction(&subject) }
    }

    /// A hash of a sentence and of a token's place in it.
    fn setting(self, sentence: Range<usize>, token: usize) -> u64 {
        let tokens = &self.window.summaries[sentence.clone()];
        let keys = self.window.keys.get(tokens[0].key.start..tokens[tokens.len() - 1].key.end);
        let hash = xxh3_64_with_seed(keys.unwrap_or_default().as_bytes(), (token - sentence.start) as u64);
        // Without one of its words, it is another sentence.
        let lacks_word = self.window.left_out.as_ref().is_some_and(|tokens| sentence.contains(&tokens.start));
        if lacks_word { !hash } else { hash }
    }

    /// The gloss vector of a synset, or of a word's row.
    #[inline(always)]
    pub fn gloss(self, row: u32) -> &'a [i8; WIDTH] {
        self.index.hybrid.get().and_then(|model| model.glosses.row(row).first_chunk()).unwrap_or(&[0; WIDTH])
    }

    #[inline(always)]
    fn add_token(self, sum: &mut [f32; WIDTH], token: usize, weight: f32) {
        let vector = &self.reader.output(token).vector;
        let scale = weight / length(vector);
        sum.iter_mut().zip(vector).for_each(|(sum, cell)| *sum += scale * cell);
    }
}

#[inline(always)]
fn length(vector: &[f32; WIDTH]) -> f32 {
    dot(vector, vector).sqrt().max(f32::EPSILON)
}

/// A vector's direction, as the index stores one.
#[inline(always)]
pub fn direction(vector: &[f32; WIDTH]) -> [i8; WIDTH] {
    let scale = UNIT / length(vector);
    let mut cells = [0; WIDTH];
    cells.iter_mut().zip(vector).for_each(|(cell, value)| *cell = (value * scale).round_ties_even() as i8);
    cells
}

/// The cosine of two stored directions.
#[inline(always)]
pub fn cosine(left: &[i8; WIDTH], right: &[i8; WIDTH]) -> f32 {
    let products = left.iter().zip(right).map(|(&left, &right)| i32::from(left) * i32::from(right));
    products.sum::<i32>() as f32 / (UNIT * UNIT)
}
