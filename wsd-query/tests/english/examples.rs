//! Teaching WordNet's own senses by examples.

use wsd_query::{Engine, Error, Example, Method, Options};

use crate::ENGINE;

fn rows(table: &str) -> Vec<Example> {
    wsd_corpus::read_examples(table.as_bytes()).unwrap()
}

fn is_right(engine: &Engine, row: &str) -> bool {
    engine.worker().try_example(&rows(row)[0]).unwrap().is_right
}

#[test]
fn an_example_is_right_once_it_is_taught() {
    for row in [
        "He cashed a check at the [bank].\tbank#n#9",
        "He cashed a check at the [bank].\t02787772-n",
        "He cashed a check at the [bank].\tnone",
        "He cashed a check at the [bank].\tbank#v",
        "[bank]\tbank#n#10",
        "The [grand jury] met.\tnone",
        "The grand [jury] met.\tjury#n#2",
        "She [looked] it up.\tlook#v#1",
        "I spoke to Mr. [Baker] about it.\tbaker#n#2",
    ] {
        assert!(!is_right(&ENGINE, row), "{row}");
        assert!(is_right(&ENGINE.with_examples(&rows(row)).unwrap(), row), "{row}");
    }
}

#[test]
fn a_topic_reaches_words_that_are_many_tokens_away() {
    let taught = ENGINE.with_examples(&rows("The boat lay by the [bank] of the river.\tbank#n#3")).unwrap();
    let gap = "- , ".repeat(80);
    let text = format!("The bank was near the mud {gap}the river, the water, the fish and the boat.");
    let mut worker = taught.worker();
    let among_all = worker.tag(&text).unwrap().next().unwrap().score();
    assert_eq!(worker.tag_word(&text, 4).unwrap().unwrap().score(), among_all);
    let alone = worker.explain(&text, Some(4)).unwrap().words;
    assert!(!alone[0].influences.is_empty());
    assert_eq!(alone, worker.explain(&text, None).unwrap().words[..1]);
}

#[test]
fn an_example_s_own_sentence_is_explained_by_its_words() {
    let taught = ENGINE.with_examples(&rows("He put money in the [bank] yesterday\tbank#n#1")).unwrap();
    let bank =
        taught.worker().explain("He put money in the bank yesterday", Some(20)).unwrap().words.remove(0);
    assert_eq!(bank.candidates[0].sense, "bank#n#1");
    assert!(bank.influences.iter().any(|word| word.effect > 0.1), "{:?}", bank.influences);
}

#[test]
fn examples_leave_unlike_uses_and_other_words_alone() {
    let taught = ENGINE.with_examples(&rows("The plane went into a steep [bank].\tbank#n#10")).unwrap();
    assert!(is_right(&taught, "He cashed a check at the [bank].\tbank#n#2"));
    let scores = |engine: &Engine| {
        engine
            .worker()
            .tag("The plane went into a steep dive.")
            .unwrap()
            .map(|word| word.score())
            .collect::<Vec<_>>()
    };
    assert_eq!(scores(&taught), scores(&ENGINE));
}

#[test]
fn later_examples_add_to_earlier_ones() {
    let both = ["We ate the [bass].\tbass#n#1", "He cashed a check at the [bank].\tbank#n#9"];
    let taught = ENGINE.with_examples(&rows(both[0])).unwrap().with_examples(&rows(both[1])).unwrap();
    assert!(both.iter().all(|row| is_right(&taught, row)));
}

#[test]
fn a_bad_example_names_its_line() {
    let good = "The [bank] is shut.\tbank#n#2\n\n";
    for (bad, cause) in [
        ("The [bank] is open.\tbank#n#99", "names no sense"),
        ("The [bank] is open.\tdog#n#1", "cannot have the sense dog#n#1"),
        ("The [bank] is shut.\tbank#n#1", "line 1 gives the same word"),
        ("The [bank] is shut.\tnone", "line 1 gives the same word"),
    ] {
        let Err(Error::Example { line, problem }) = ENGINE.with_examples(&rows(&format!("{good}{bad}")))
        else {
            panic!("{bad} was taken");
        };
        assert!(line == 3 && problem.contains(cause), "{line}: {problem}");
    }
    assert!(ENGINE.with_examples(&rows(&good.repeat(2))).is_ok());
}

#[test]
fn a_method_that_cannot_learn_says_so() {
    let taught = ENGINE.with_examples(&rows("The [bank] is shut.\tbank#n#2")).unwrap();
    for &method in Method::ALL {
        let outcome = taught.worker_with(&Options { method: Some(method), ..Options::default() });
        let refusal = outcome.err().map(|error| error.to_string().contains("cannot use examples"));
        assert_eq!(refusal, (method != Method::Neural).then_some(true));
    }
}

#[test]
fn leaving_one_out_is_teaching_all_the_others() {
    let all = rows(
        "The plane went into a steep [bank].\tbank#n#10\nThe pilot eased the plane out of the [bank].\tbank#n#10\n\
         The [pilot] of the show was a flop.\tpilot#n#3\nThe [bank] lent us money.\tbank#n#1",
    );
    let mut found = Vec::new();
    let keep = |_: &Example, trial: wsd_query::Trial| found.push(trial.word.map(|word| word.score()));
    ENGINE.leave_out_each(&all, &Options::default(), keep).unwrap();
    let naive = all.iter().map(|own| {
        let others: Vec<_> = all.iter().filter(|&other| other != own).cloned().collect();
        ENGINE
            .with_examples(&others)
            .unwrap()
            .worker()
            .try_example(own)
            .unwrap()
            .word
            .map(|word| word.score())
    });
    assert_eq!(found, naive.collect::<Vec<_>>());
}
