//! Part of speech, entry, name and sense, chosen together from raw text. The cases are model-labelled.

use wsd_query::{Method, Options, Pos, Word};

use crate::{ENGINE, worker};

/// The marked texts of the rows that a method gets wrong, and how many rows there are.
fn misses(method: Method, table: &str) -> (Vec<String>, usize) {
    let examples = wsd_corpus::read_examples(table.as_bytes()).unwrap();
    let mut worker = worker(method);
    let wrong = examples.iter().filter(|example| !worker.try_example(example).unwrap().is_right);
    (wrong.map(|example| example.marked()).collect(), examples.len())
}

/// Each row is a test, but for the listed ones, which the model is known to miss.
fn check(table: &str, known: &str) {
    let (mut wrong, _) = misses(Method::Neural, table);
    wrong.retain(|row| !known.lines().any(|line| line == row));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn text_as_people_type_it() {
    check(include_str!("cases/reading.tsv"), include_str!("cases/missed.txt"));
    let (wrong, rows) = misses(Method::Hybrid, include_str!("cases/reading.tsv"));
    assert!(100 * wrong.len() <= 25 * rows, "{wrong:#?}");
}

#[test]
fn everyday_words() {
    check(include_str!("cases/everyday.tsv"), include_str!("cases/missed.txt"));
}

#[test]
fn the_encoder_overrules_the_tagger() {
    check("He'd've won, and we're gonna [win].\twin#v", "");
    check("She asked [Carpenter] to leave.\tnone\nThey voted for [Bush].\tnone", "");
}

fn parts_of_speech(word: Word) -> Vec<Pos> {
    let mut found: Vec<_> = word.candidates().map(|(sense, _)| sense.pos()).collect();
    found.dedup();
    found
}

#[test]
fn a_score_has_the_doubt_about_the_reading_in_it() {
    for method in [Method::Neural, Method::Hybrid] {
        let mut worker = worker(method);
        let alone = worker.tag("duck").unwrap().next().unwrap();
        assert!(parts_of_speech(alone).len() > 1 && alone.score() < 0.95, "{method}: {alone:?}");
        for word in worker.tag("Time flies like an arrow, and the old man boats on the river bank.").unwrap()
        {
            let total: f32 = word.candidates().map(|(_, score)| score).sum();
            assert!(word.score() <= total && total <= 1.001, "{method}: {word:?}");
        }
    }
}

#[test]
fn a_pin_sets_the_reading() {
    for &method in Method::ALL {
        for pin in ["dog#n#1", "dog#v#1"] {
            let options = Options { method: Some(method), pins: vec![pin.into()], ..Options::default() };
            let mut worker = ENGINE.worker_with(&options).unwrap();
            assert_eq!(worker.tag("dog crate").unwrap().next().unwrap().sense().to_string(), pin, "{method}");
        }
    }
}

#[test]
fn the_particle_leads_to_its_verb() {
    let text = "I will pick the kids up at five.";
    for method in [Method::Neural, Method::Hybrid, Method::FirstSense] {
        let mut worker = worker(method);
        let word = worker.tag_word(text, text.find("up").unwrap()).unwrap().unwrap();
        assert_eq!((word.lemma(), &text[word.span()]), ("pick_up", "pick"), "{method}");
    }
}

#[test]
fn an_explanation_has_the_function_words_that_count() {
    let text = "We sat on the bank.";
    let explanation = ENGINE.worker().explain(text, text.find("bank")).unwrap();
    let on = explanation.words[0].influences.iter().find(|influence| influence.text == "on").unwrap();
    assert!(on.sense.is_empty() && on.effect != 0.0);
}

#[test]
fn a_word_is_found_as_it_is_copied_from_a_page() {
    for (copied, lemma) in [
        ("lantern,", "lantern"),
        ("“gloomy”", "gloomy"),
        ("teacher's", "teacher"),
        ("(geese).", "goose"),
        ("‘Teacher’s’", "teacher"),
        ("U.S.,", "u.s."),
        ("'hood", "'hood"),
    ] {
        assert_eq!(ENGINE.distinct_lemmas(copied, None), [lemma], "{copied}");
        assert_eq!(ENGINE.lookup(copied, None).next().unwrap().lemma(), lemma);
    }
    assert!(ENGINE.lemmas("“,”", None).is_empty());
}

#[test]
fn names_with_foreign_articles_leave_a_query_english() {
    for (query, lemma) in [("flights Los Angeles Las Vegas", "flight"), ("La La Land tickets", "ticket")] {
        assert!(worker(Method::Neural).tag(query).unwrap().any(|word| word.lemma() == lemma), "{query}");
    }
}
