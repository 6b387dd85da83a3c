//! Passages, and text of any kind.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wsd_query::{Method, Passage, Splitter, Word};

use crate::{ENGINE, worker};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn pieces() -> impl Strategy<Value = String> {
    let pieces = [
        " ", " ", " ", "\n", "\r\n", ". ", ".", "-", "-\n", "'s", "n’t", "’", "\u{ad}", "\u{301}", "é", "🙂",
        "@", "://", "_", "\"", "Mr", "The", "the", "bank", "river", "took", "place", "U.S", "3", "ful", "İ",
        "ʼ", ">", "](", "/", "[1]", "\u{2010}", "\u{feff}",
    ];
    prop_oneof![20 => prop::sample::select(pieces.to_vec()).prop_map(str::to_owned), 1 => any::<char>().prop_map(String::from)]
}

fn summary(word: Word) -> (std::ops::Range<usize>, usize, String, u32) {
    (word.span(), word.sentence(), word.sense().key().to_owned(), word.score().to_bits())
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn spans_are_ordered_and_whole(pieces in prop::collection::vec(pieces(), 0..40)) {
        let (text, mut end) = (pieces.concat(), 0);
        for word in worker(Method::FirstSense).tag(&text).unwrap() {
            prop_assert!(word.span().start >= end && text.get(word.span()).is_some_and(|word| word.trim() == word));
            end = word.span().end;
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn any_chunking_gives_the_same_words(pieces in prop::collection::vec(pieces(), 80_000), chunk in 1..3000_usize) {
        let mut worker = ENGINE.worker();
        let whole: Vec<_> = worker.tag(&pieces.concat()).unwrap().map(summary).collect();

        let (mut splitter, mut passage, mut words, mut text) = (Splitter::new(), Passage::default(), Vec::new(), String::new());
        for chunk in pieces.chunks(chunk).map(Some).chain([None]) {
            match chunk {
                Some(chunk) => splitter.push_text(&chunk.concat()),
                None => splitter.finish(),
            }
            while splitter.next_passage(&mut passage) {
                prop_assert_eq!(passage.offset(), text.len());
                text.push_str(passage.text());
                words.extend(worker.tag_passage(&passage).unwrap().map(summary));
            }
        }
        prop_assert!(whole.len() > 1000 && words == whole && text == pieces.concat());
    }
}

#[test]
fn passages_are_bounded_whatever_the_text() {
    for unit in ["bank ", "x", " ", "\n", ".", "é"] {
        let (mut splitter, mut passage, mut passages) = (Splitter::new(), Passage::default(), 0);
        splitter.push_text(&unit.repeat(500_000 / unit.len()));
        while splitter.next_passage(&mut passage) {
            assert!(passage.text().len() < 70_000);
            passages += 1;
        }
        assert_eq!(passages, 7, "{unit:?}");
    }
}
