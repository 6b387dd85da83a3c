//! Lemmas, ids and glosses.

use wsd_query::Pos::{self, *};

use crate::ENGINE;

fn lemmas(word: &str, pos: Pos) -> Vec<&'static str> {
    ENGINE.lemmas(word, Some(pos)).into_iter().map(|(lemma, _)| lemma).collect()
}

#[test]
fn inflected_forms_give_every_lemma_likeliest_first() {
    for (word, pos, expected) in [
        ("saw", Verb, &["see", "saw"][..]),
        ("teeth", Noun, &["tooth", "teeth"]),
        ("numbers", Noun, &["number", "numbers"]),
        ("catss", Noun, &[]),
        ("possesses", Noun, &[]),
        ("possesses", Verb, &["possess"]),
        ("gutted", Verb, &["gut"]),
        ("readied", Verb, &["ready"]),
        ("hoped", Verb, &["hope"]),
        ("hopes", Verb, &["hope"]),
        ("hopping", Verb, &["hop"]),
        ("boss", Noun, &["boss"]),
        ("aurar", Noun, &["eyrir"]),
        ("firemen", Noun, &["fireman"]),
        ("Happiest", Adjective, &["happy"]),
        ("attorneys general", Noun, &["attorney_general"]),
        ("boxesful", Noun, &["boxful"]),
        ("looked up", Verb, &["look_up"]),
        ("took  place", Verb, &["take_place"]),
        ("mothers in law", Noun, &["mother-in-law"]),
        ("valleys of the mojave desert", Noun, &[]),
        ("St._Thomas", Noun, &["st._thomas"]),
        ("café", Noun, &["cafe"]),
        ("CAFE\u{301}S", Noun, &["cafe"]),
        ("", Noun, &[]),
    ] {
        assert_eq!(lemmas(word, pos), expected, "{word}");
    }
    assert!(lemmas(&"dogs ".repeat(100_000), Noun).is_empty());
}

#[test]
fn keys_are_looked_up_in_any_dialect() {
    let first = ENGINE.sense("first%5:00:00:ordinal:00").unwrap();
    assert_eq!((first.synset().id(), first.number()), ("02202047-a", 2));
    for (written, key) in [
        ("hot%3:00:00:tasty:00", "hot%5:00:00:tasty:00"),
        ("previous%5:00:00:preceding(a):00", "previous%5:00:00:preceding:00"),
        ("Bank%1:14:00::", "bank%1:14:00::"),
        ("bank#n#2", "bank%1:14:00::"),
        ("bank.n.02", "bank%1:14:00::"),
    ] {
        assert_eq!(ENGINE.sense(written).unwrap().key(), key);
    }
    for unknown in ["bank%1:14:09::", "bank#n#0", "bank.n.99", "bank", "%", "#", ".."] {
        assert_eq!(ENGINE.sense(unknown), None, "{unknown}");
    }
}

#[test]
fn synsets_are_found_by_any_id() {
    for id in ["00981304-a", "00981304-s", "wn:00981304a", "a00981304"] {
        assert_eq!(ENGINE.synset(id).unwrap().senses().next().unwrap().lemma(), "lazy", "{id}");
    }
    assert_eq!(ENGINE.synset("eat%2:34:00::").unwrap().id(), "01168468-v");
    assert!(ENGINE.synset(".45_caliber.a.01").is_some());
    assert_eq!(ENGINE.synset("00000001-n"), None);
}

#[test]
fn every_synset_and_sense_is_found_by_its_own_ids() {
    assert_eq!(ENGINE.synsets().len(), 117_659);
    for synset in ENGINE.synsets() {
        assert_eq!(ENGINE.synset(synset.id()), Some(synset));
        assert_eq!(ENGINE.synset(&synset.to_string()), Some(synset));
        for sense in synset.senses() {
            assert_eq!(ENGINE.synset(sense.key()), Some(synset), "{}", sense.key());
            assert!(!sense.form().ends_with(')'), "{}", sense.form());
        }
    }
}

#[test]
fn a_quotation_in_a_definition_is_no_example() {
    let carrot = ENGINE.synset("carrot.n.04").unwrap();
    assert!(carrot.definition().ends_with("\"carrot and stick\""));
    assert_eq!(carrot.examples().count(), 1);
}

#[test]
fn senses_carry_counts_and_frames() {
    let breathe = ENGINE.sense("breathe#v#1").unwrap();
    assert_eq!(breathe.frames().collect::<Vec<_>>(), ["Somebody ----s", "Somebody ----s something"]);
    assert_eq!((breathe.count(), breathe.synset().supersense()), (22, "verb.body"));
}

#[test]
fn a_satellite_s_name_counts_only_satellites() {
    let id = |name| ENGINE.synset(name).map(|synset| synset.id());
    assert_eq!(id("thoughtful.s.02"), Some("02119971-a"));
    assert_eq!([id("thoughtful.a.02"), id("thoughtful#s#2")], [Some("02418872-a"); 2]);
    assert_eq!(id("able.s.04"), None);
    for synset in ENGINE.synsets().filter(|synset| synset.is_satellite()) {
        assert_eq!(ENGINE.synset(&synset.to_string()), Some(synset));
    }
}

#[test]
fn the_wordnet_s_own_lists_are_given_as_they_are() {
    assert!(ENGINE.irregular_bases("axes", Noun).eq(["ax", "axis"]));
    assert_eq!(ENGINE.irregular_bases("axes", Verb).count(), 0);
    assert_eq!(["goose", "geese", "Goose"].map(|word| ENGINE.senses_of_lemma(word, Noun).count()), [3, 0, 0]);
    let position = |id| ENGINE.sense(id).unwrap().position();
    assert_eq!(["galore#a#1", "afraid#a#1", "good#a#1"].map(position), [Some("ip"), Some("p"), None]);
    assert!(ENGINE.sense("stretch#v#2").unwrap().frame_numbers().eq([8, 2]));
}
