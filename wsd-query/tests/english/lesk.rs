//! The Lesk measures against published values.

use wsd_query::raw::similarity::{Lesk, shared_words};

use crate::{ENGINE, data};

fn adapted(lesk: &mut Lesk, a: &str, b: &str) -> u32 {
    lesk.prepare(ENGINE.index(), ENGINE.sense(a).unwrap().handle());
    lesk.adapted(ENGINE.index(), ENGINE.sense(b).unwrap().handle())
}

#[test]
fn adapted_lesk_gives_the_published_example() {
    let mut lesk = Lesk::default();
    for (word, camera, expected) in [
        ("like#v", 1, [23, 16, 3]),
        ("like#v", 2, [12, 8, 2]),
        ("red#a", 1, [33, 9, 24]),
        ("red#a", 2, [20, 8, 12]),
    ] {
        let values = [1, 2, 3]
            .map(|sense| adapted(&mut lesk, &format!("{word}#{sense}"), &format!("camera#n#{camera}")));
        assert_eq!(values, expected);
    }
}

#[test]
fn the_published_indegrees_are_sums_of_rounded_weights() {
    let mut lesk = Lesk::default();
    let senses = ["like#v#1", "like#v#2", "like#v#3", "red#a#1", "red#a#2", "red#a#3"];
    let raw = senses
        .map(|sense| ["camera#n#1", "camera#n#2"].map(|camera| adapted(&mut lesk, sense, camera) as f32));
    let largest = raw.as_flattened().iter().copied().fold(0.0, f32::max);
    let tenths = raw.map(|pair| pair.map(|value| (10.0 * value / largest).round() as u32));
    assert_eq!(tenths.map(|[first, second]| first + second), [11, 7, 2, 16, 5, 11]);
    assert_eq!([0, 1].map(|camera| tenths.iter().map(|pair| pair[camera]).sum::<u32>()), [33, 19]);
}

#[test]
fn adapted_lesk_equals_wordnet_similarity_in_either_order() {
    let Some(path) = data("reference/adapted-lesk.tsv") else { return };
    let (mut lesk, mut equal, mut rows) = (Lesk::default(), 0, 0);
    for line in std::fs::read_to_string(path).unwrap().lines().skip(1) {
        let [a, b, expected] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let value = adapted(&mut lesk, a, b);
        assert_eq!(value, adapted(&mut lesk, b, a), "{line}");
        equal += u32::from(value.to_string() == expected);
        rows += 1;
    }
    println!("{equal} of {rows} rows");
    assert!(rows > 0 && equal * 100 >= rows * 99);
}

#[test]
fn lesk_counts_distinct_content_words() {
    let shared = |a, b| {
        shared_words(ENGINE.index(), ENGINE.synset(a).unwrap().handle(), ENGINE.synset(b).unwrap().handle())
    };
    // "a young dog" and "young domestic cat"
    assert_eq!([shared("puppy.n.01", "kitten.n.01"), shared("puppy.n.01", "puppy.n.01")], [1, 2]);
    assert_eq!(shared("puppy.n.01", "camera.n.01"), 0);
}
