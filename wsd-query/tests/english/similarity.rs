//! The measures on WordNet 3.0: known values and properties.

use std::collections::HashMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wsd_query::{Engine, Measure, Pos, Synset};

use crate::ENGINE;

pub const BY_TAXONOMY: [Measure; 6] =
    [Measure::Path, Measure::Lch, Measure::Wup, Measure::Resnik, Measure::Lin, Measure::Jcn];

pub fn value(engine: &Engine, measure: Measure, a: &str, b: &str) -> Option<f64> {
    engine.comparer(measure).unwrap().synsets(engine.synset(a).unwrap(), engine.synset(b).unwrap())
}

pub fn rounded(engine: &Engine, measure: Measure, a: &str, b: &str) -> String {
    format!("{:.4}", value(engine, measure, a, b).unwrap())
}

#[test]
fn dog_and_cat_have_their_usual_values() {
    let values = [Measure::Path, Measure::Lch, Measure::Wup]
        .map(|measure| rounded(&ENGINE, measure, "dog.n.01", "cat.n.01"));
    assert_eq!(values, ["0.2000", "2.0281", "0.8571"]);
}

#[test]
fn the_taxonomy_says_nothing_across_parts_of_speech_or_of_adjectives() {
    for measure in BY_TAXONOMY {
        for (a, b) in [("buy.v.01", "cat.n.01"), ("cat.n.01", "buy.v.01"), ("tardy.a.01", "tardy.a.01")] {
            assert_eq!(value(&ENGINE, measure, a, b), None, "{measure} {a} {b}");
        }
    }
}

#[test]
fn a_synset_with_itself_has_the_maximum() {
    for id in ["dog.n.01", "haircloth.n.01", "entity.n.01", "be.v.01"] {
        let values = [Measure::Path, Measure::Wup, Measure::Lin, Measure::Jcn]
            .map(|measure| value(&ENGINE, measure, id, id));
        assert_eq!(values, [1.0, 1.0, 1.0, 100.0].map(Some), "{id}");
    }
}

#[test]
fn the_lowest_common_ancestor_is_the_deepest() {
    let lowest = |a, b| -> Vec<String> {
        let [a, b] = [a, b].map(|id| ENGINE.synset(id).unwrap());
        a.lowest_common_ancestors(b).map(|ancestor| ancestor.to_string()).collect()
    };
    assert_eq!(lowest("policeman.n.01", "chef.n.01"), ["person.n.01"]);
    assert_eq!(lowest("einstein.n.01", "physicist.n.01"), ["physicist.n.01"]);
    assert!(lowest("eat.v.01", "think.v.01").is_empty() && lowest("eat.v.01", "dog.n.01").is_empty());
    let depths =
        ["entity.n.01", "dog.n.01", "be.v.01", "tardy.a.01"].map(|id| ENGINE.synset(id).unwrap().depth());
    assert_eq!(depths, [Some(0), Some(13), Some(0), None]);
}

#[test]
fn words_are_as_alike_as_their_best_pair_of_senses() {
    let mut comparer = ENGINE.comparer(Measure::Path).unwrap();
    let mut best =
        |a, b, pos| comparer.words(a, b, pos).map(|best| format!("{} {} {}", best.value, best.a, best.b));
    assert_eq!(best("Cars", "automobile", None).unwrap(), "1 car#n#1 automobile#n#1");
    assert_eq!(best("dogs", "chase", Some(Pos::Verb)).unwrap(), "1 dog#v#1 chase#v#1");
    assert_eq!([best("dog", "qqqq", None), best("dog", "tardy", None)], [None, None]);
}

/// The square roots of the senses' continued signatures, blended by count and scaled to length 1.
fn naive_walks(word: &str) -> HashMap<usize, f64> {
    let walks = ENGINE.index().walks.get().unwrap();
    let mut sums = HashMap::new();
    for sense in ENGINE.lookup(word, None) {
        let row = sense.synset().handle().0;
        let chance = |(via, weight): (usize, i32)| {
            f64::from(weight) * f64::from(walks.degrees[via].to_native()).sqrt()
        };
        let total: f64 = walks.entries(row).map(chance).sum();
        for via in walks.entries(row) {
            for (end, weight) in walks.entries(via.0 as u32) {
                *sums.entry(end).or_default() +=
                    f64::from(sense.count() + 1) * chance(via) / total * f64::from(weight);
            }
        }
    }
    let total: f64 = sums.values().sum();
    sums.into_iter().map(|(end, sum): (usize, f64)| (end, (sum / total).sqrt())).collect()
}

#[test]
fn walk_is_the_cosine_of_the_words_continued_signatures() {
    let mut comparer = ENGINE.comparer(Measure::Walk).unwrap();
    for (a, b) in [("coast", "shore"), ("dog", "computer"), ("tardy", "late")] {
        let (first, second) = (naive_walks(a), naive_walks(b));
        let expected: f64 = first.iter().filter_map(|(end, root)| Some(root * second.get(end)?)).sum();
        let value = comparer.value(ENGINE.lookup(a, None), ENGINE.lookup(b, None)).unwrap();
        assert!(expected > 0.0 && (value / expected - 1.0).abs() < 1e-4, "{a} {b}: {value}, not {expected}");
        assert_eq!(comparer.words(b, a, None).unwrap().value, value);
    }
    assert_eq!(comparer.value(ENGINE.lookup("dog", None), []), None);
}

#[test]
fn combined_picks_its_measure_by_part_of_speech() {
    for (a, b, measure, least, range) in [
        ("dog.n.01", "car.n.01", Measure::Jcn, 0.04, 0.16),
        ("eat.v.01", "think.v.01", Measure::Lch, 0.34, 2.99),
        ("like.v.01", "camera.n.01", Measure::AdaptedLesk, 0.0, 240.0),
    ] {
        let scaled = (value(&ENGINE, measure, a, b).unwrap() - least) / range;
        assert_eq!(value(&ENGINE, Measure::Combined, a, b), Some(scaled));
    }
    assert_eq!(value(&ENGINE, Measure::Combined, "dog.n.01", "dog.n.01"), Some(1.0));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 1000, failure_persistence: None, ..Config::default() })]

    /// Synsets that lie close in the files are closely related, which random ones hardly ever are.
    #[test]
    fn measures_are_symmetric_finite_and_highest_for_the_same_synset(
        first: usize,
        gap in prop_oneof![0..8_usize, 0..200_000_usize],
    ) {
        static SYNSETS: LazyLock<Vec<Synset>> = LazyLock::new(|| ENGINE.synsets().collect());
        let [a, b] = [first, first.wrapping_add(gap)].map(|place| SYNSETS[place % SYNSETS.len()]);
        for &measure in Measure::ALL {
            let mut comparer = ENGINE.comparer(measure).unwrap();
            let value = comparer.synsets(a, b);
            prop_assert_eq!(value, comparer.synsets(b, a), "{} {} {}", measure, a, b);
            prop_assert!(value.is_none_or(|value| value.is_finite() && value >= 0.0));
            if BY_TAXONOMY.contains(&measure) {
                prop_assert_eq!(value.is_some(), a.pos() == b.pos() && a.pos() <= Pos::Verb);
                prop_assert!(value <= comparer.synsets(a, a), "{} {} {}", measure, a, b);
            }
        }
    }
}
