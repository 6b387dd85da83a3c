//! Look-ups, relations, the hierarchy, completion, suggestions and paths.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fmt::Display;

use wsd_query::Pos::{self, *};
use wsd_query::{Sense, Synset};

use crate::ENGINE;

fn names(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

fn synset(id: &str) -> Synset<'static> {
    ENGINE.synset(id).unwrap()
}

#[test]
fn words_and_ids_give_their_senses() {
    for (query, pos, expected) in [
        ("able", Some(Adjective), "able#a#1 able#a#2 able#a#3 able#a#4"),
        ("Geese", None, "goose#n#1 goose#n#2 goose#n#3"),
        (" Grand\tJuries ", None, "grand_jury#n#1"),
        ("took_place", None, "take_place#v#1"),
        ("mothers-\nin-law", None, "mother-in-law#n#1"),
        ("CAFÉ", None, "cafe#n#1"),
        ("St._Thomas", None, "st._thomas#n#1 st._thomas#n#2"),
        ("bank%1:14:00::", None, "bank#n#2"),
        ("bank#n#2", Some(Noun), "bank#n#2"),
        ("bank.n.02", None, "bank#n#2"),
        (
            "08420278-n",
            None,
            "depository_financial_institution#n#1 bank#n#2 banking_concern#n#1 banking_company#n#1",
        ),
        ("08420278-n", Some(Verb), ""),
        ("bank", Some(Adverb), ""),
        ("00000001-n", None, ""),
        ("valleys of the mojave desert", None, ""),
        ("", None, ""),
    ] {
        let senses = ENGINE.lookup(query, pos);
        assert_eq!(senses.len(), expected.split_whitespace().count(), "{query}");
        assert_eq!(names(senses), expected);
    }
    assert!(names(ENGINE.lookup("saw", Some(Verb))).starts_with("see#v#1 see#v#2"));
    assert_eq!(ENGINE.lookup(&"Dogs ".repeat(100_000), None).len(), 0);
}

#[test]
fn every_sense_is_found_by_its_word_with_or_without_a_part_of_speech() {
    for sense in ENGINE.synsets().flat_map(Synset::senses) {
        let word = sense.form().replace('_', " ");
        let all = ENGINE.lookup(&word, None);
        assert!(all.clone().any(|found| found.synset() == sense.synset()), "{word}");
        for &pos in Pos::ALL {
            assert!(
                all.clone().filter(|found| found.pos() == pos).eq(ENGINE.lookup(&word, Some(pos))),
                "{word}"
            );
        }
    }
}

#[test]
fn relations_belong_to_a_synset_or_to_one_word() {
    assert_eq!(names(synset("dog.n.01").related("hypernym")), "canine.n.02 domestic_animal.n.01");
    assert_eq!(names(synset("einstein.n.01").related("hypernym")), "");
    assert_eq!(names(synset("einstein.n.01").hypernyms()), "physicist.n.01");
    let good = ENGINE.sense("good#a#1").unwrap();
    assert_eq!(names(good.related("antonym")), "bad#a#1");
    assert_eq!(names(good.synset().related("antonym")), "");
    // The synset has `Earth` and `earth`, and each of them points at `earthling`.
    assert_eq!(ENGINE.sense("earth#n#1").unwrap().related("derivation").count(), 2);
}

#[test]
fn the_hierarchy_is_walked_both_ways() {
    let paths = synset("dog.n.01").hypernym_paths();
    assert_eq!(paths.iter().map(Vec::len).collect::<Vec<_>>(), [14, 9]);
    assert!(
        paths.iter().all(|path| path[0] == synset("entity.n.01") && path.ends_with(&[synset("dog.n.01")]))
    );
    assert_eq!(ENGINE.synsets().map(|synset| synset.hypernym_paths().len()).max(), Some(12));

    let tree =
        |id, levels| names(synset(id).hyponym_tree(levels).iter().map(|(level, at)| format!("{level}:{at}")));
    assert_eq!(tree("corgi.n.01", 9), "1:pembroke.n.01 1:cardigan.n.02");
    assert_eq!(tree("corgi.n.01", 0), "");
    assert!(tree("dog.n.01", 2).contains("1:corgi.n.01 2:pembroke.n.01 2:cardigan.n.02 1:"));
    let nouns = ENGINE.synsets().filter(|synset| synset.pos() == Noun).count();
    assert_eq!(synset("entity.n.01").hyponym_tree(usize::MAX).len(), nouns - 1);
}

#[test]
fn completions_come_commonest_first() {
    assert_eq!(ENGINE.completions("Hous", None)[0], "house");
    assert_eq!(ENGINE.completions("grand j", None), ["grand_jury"]);
    assert!(ENGINE.completions("look ", Some(Verb)).iter().all(|lemma| lemma.starts_with("look_")));
    assert_eq!(ENGINE.completions("grand j", Some(Verb)), [""; 0]);
    let lemmas: HashSet<_> = ENGINE.synsets().flat_map(Synset::senses).map(Sense::lemma).collect();
    assert_eq!(ENGINE.completions("", None).len(), lemmas.len());
}

#[test]
fn suggestions_are_the_nearest_lemmas() {
    for (typed, meant) in [
        ("bnak", "bank"),
        ("Definately", "definitely"),
        ("acomodate", "accommodate"),
        ("grand jurry", "grand_jury"),
        ("bank.n.99", "bank"),
        ("bnak%1:14:00::", "bank"),
    ] {
        assert_eq!(ENGINE.suggestions(typed).first(), Some(&meant), "{typed}");
    }
    for hopeless in ["", "qqqqqqqq", "00000001-n", "银行", &"a".repeat(127), &"a".repeat(100_000)] {
        assert_eq!(ENGINE.suggestions(hopeless), [""; 0]);
    }
}

#[test]
fn paths_are_as_short_as_a_plain_search_finds() {
    let all: Vec<_> = ENGINE.synsets().collect();
    let mut neighbours: HashMap<&str, Vec<Synset>> = HashMap::new();
    for &synset in &all {
        for relation in synset.relations().chain(synset.senses().flat_map(Sense::relations)) {
            neighbours.entry(synset.id()).or_default().push(relation.target());
            neighbours.entry(relation.target().id()).or_default().push(synset);
        }
    }
    let (mut backward_steps, mut unconnected) = (0, 0);
    for word in ["bank", "quickly", "sing", "red"] {
        let starts: Vec<_> = ENGINE.lookup(word, None).map(Sense::synset).collect();
        let mut distances: HashMap<_, _> = starts.iter().map(|&start| (start.id(), 0)).collect();
        let mut queue = VecDeque::from(starts.clone());
        while let Some(synset) = queue.pop_front() {
            let further = distances[synset.id()] + 1;
            for &next in neighbours.get(synset.id()).into_iter().flatten() {
                distances.entry(next.id()).or_insert_with(|| {
                    queue.push_back(next);
                    further
                });
            }
        }
        for &end in all.iter().step_by(401).chain(&starts) {
            let path = ENGINE.shortest_path(starts.iter().copied(), [end]);
            assert_eq!(
                path.as_ref().map(|path| path.steps.len()),
                distances.get(end.id()).copied(),
                "{word} {end}"
            );
            let Some(path) = path else {
                unconnected += 1;
                continue;
            };
            assert!(starts.contains(&path.start));
            let arrival = path.steps.iter().fold(path.start, |at, step| {
                backward_steps += usize::from(step.backward);
                assert_eq!(at, if step.backward { step.relation.target() } else { step.relation.source() });
                step.synset()
            });
            assert_eq!(arrival, end);
        }
    }
    assert!(backward_steps > 0 && unconnected > 0);
}
