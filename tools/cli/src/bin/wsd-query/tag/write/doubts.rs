//! `--doubtful`: the least sure uses, as rows of a file of examples.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use wsd_corpus::example_row;
use wsd_query::{Example, SenseHandle, Words, harmless};

use crate::tag::job::Piece;

/// No more uses of one sense are kept, so that memory does not grow with the input.
const USES_PER_SENSE: usize = 8;
/// A surer use is never worth the user's time.
const SURE: f32 = 0.95;
/// Scores are compared in whole thousandths.
const STEPS: f32 = 1000.0;
/// What a use's score rises by, for each use already taken that has its word, its sense or its sentence.
const REPEAT_COSTS: [u32; 3] = [1000, 500, 100];

/// They are ordered by all their fields, so that the result does not depend on the order of threads.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    score: u32,
    /// Its lemma, its sense and its sentence.
    traits: [String; 3],
    span: [usize; 2],
    definition: String,
}

pub struct Doubts {
    wanted: usize,
    by_sense: HashMap<SenseHandle, Vec<Doubt>>,
}

impl Doubts {
    pub fn new(wanted: usize) -> Self {
        Self { wanted, by_sense: HashMap::new() }
    }

    pub fn add(&mut self, piece: &Piece, words: Words) {
        let sentences: Vec<_> = piece.passage.sentences().map(|(_, span)| span).collect();
        for word in words.filter(|word| word.score() < SURE) {
            let score = (word.score() * STEPS) as u32;
            let kept = self.by_sense.entry(word.sense().handle()).or_default();
            if kept.get(USES_PER_SENSE - 1).is_some_and(|surest| surest.score < score) {
                continue;
            }
            let span = word.span();
            let Some(sentence) = sentences.get(sentences.partition_point(|own| own.end < span.end)) else {
                continue;
            };
            let text = piece.text_at(sentence.clone());
            let start = sentence.end - text.trim_start().len();
            let doubt = Doubt {
                score,
                traits: [word.lemma().to_owned(), word.sense().to_string(), text.trim().to_owned()],
                span: [span.start, span.end].map(|byte| byte.saturating_sub(start)),
                definition: word.synset().definition().to_owned(),
            };
            // Of one sentence that comes again, the least sure copy stays.
            kept.insert(kept.partition_point(|other| *other < doubt), doubt);
            let repeat =
                |place: &usize| kept[..*place].iter().any(|other| other.traits == kept[*place].traits);
            if let Some(place) = (1..kept.len()).find(repeat) {
                kept.remove(place);
            }
            kept.truncate(USES_PER_SENSE);
        }
    }

    /// The wanted rows, the least sure first, but varied.
    pub fn rows(&self) -> String {
        let mut queue: BinaryHeap<_> =
            self.by_sense.values().flatten().map(|own| Reverse((own.score, own))).collect();
        let mut taken: [HashMap<&str, u32>; 3] = Default::default();
        let mut rows = Vec::new();
        while let Some(Reverse((stale, doubt))) = queue.pop().filter(|_| rows.len() < self.wanted) {
            let repeats = taken.iter().zip(&doubt.traits).map(|(taken, own)| taken.get(&**own).unwrap_or(&0));
            let score =
                doubt.score + repeats.zip(REPEAT_COSTS).map(|(count, cost)| count * cost).sum::<u32>();
            if score > stale {
                queue.push(Reverse((score, doubt)));
                continue;
            }
            taken.iter_mut().zip(&doubt.traits).for_each(|(taken, own)| *taken.entry(own).or_default() += 1);
            let [_, sense, sentence] = &doubt.traits;
            if let Ok(example) = Example::new(sentence, doubt.span[0]..doubt.span[1], sense, rows.len() + 1) {
                let remark = format!("{:.2} {}", doubt.score as f32 / STEPS, doubt.definition);
                let shown = |character| if character == '\t' { character } else { harmless(character) };
                rows.push(
                    example_row(&example, &remark).chars().map(shown).chain(['\n']).collect::<String>(),
                );
            }
        }
        rows.concat()
    }
}
