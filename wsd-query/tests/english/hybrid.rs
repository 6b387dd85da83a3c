//! `walk`, `hybrid` and `neural`, and what the caller can ask of them.

use std::fs::File;
use std::io::BufReader;

use wsd_corpus::{Keys, Report, TestSet};
use wsd_query::{Engine, Measure, Method, Options, Token, Word};

use crate::{ENGINE, data, worker};

fn sense_of(method: Method, text: &str, lemma: &str) -> String {
    worker(method).tag(text).unwrap().find(|word| word.lemma() == lemma).unwrap().sense().to_string()
}

fn scores(word: Word) -> Vec<f32> {
    word.candidates().map(|(_, score)| score).collect()
}

#[test]
fn context_decides_across_sentences() {
    for method in [Method::Walk, Method::Hybrid, Method::Neural] {
        assert_eq!(sense_of(method, "He cashed a check at the bank", "bank"), "bank#n#2");
        assert_eq!(
            sense_of(method, "We paddled the canoe down the river. The bank was muddy.", "bank"),
            "bank#n#1"
        );
        assert_eq!(
            sense_of(
                method,
                "She deposited her money and asked about a mortgage. The bank was closed.",
                "bank"
            ),
            "bank#n#2"
        );
    }
    assert_eq!(
        ENGINE.worker().tag("a bass").unwrap().map(scores).next(),
        worker(Method::Neural).tag("a bass").unwrap().map(scores).next()
    );
}

#[test]
fn context_never_crosses_documents() {
    let mut used = ENGINE.worker();
    used.tag(&"The river flows past the muddy shore. ".repeat(200)).unwrap();
    assert_eq!(
        used.tag("the bank").unwrap().map(scores).next(),
        ENGINE.worker().tag("the bank").unwrap().map(scores).next()
    );
}

#[test]
fn a_word_that_semcor_lacks_goes_by_the_graph() {
    assert!(ENGINE.lookup("mullet", None).all(|sense| sense.count() == 0));
    let supersense =
        |text| ENGINE.worker().tag(text).unwrap().last().unwrap().synset().supersense().to_owned();
    assert_eq!(supersense("For dinner the chef served a grilled fillet of mullet."), "noun.food");
    assert_eq!(
        supersense("Zoologists classify this genus of spiny-finned fishes as a mullet."),
        "noun.animal"
    );
}

#[test]
fn a_pinned_sense_informs_its_neighbours() {
    let text = "The bass was near the bank.";
    let river = |mut words: wsd_query::Words| scores(words.find(|word| word.lemma() == "bass").unwrap());
    let (shore, money) = (ENGINE.sense("bank#n#1").unwrap(), ENGINE.sense("bank#n#2").unwrap());
    let mut worker = ENGINE.worker();
    let [wet, dry] = [shore, money].map(|sense| river(worker.tag_pinned(text, &[(22..26, sense)]).unwrap()));
    let fish = ENGINE.sense("bass#n#5").unwrap().number() as usize - 1;
    assert!(wet[fish] > dry[fish]);

    let pinned = worker.tag_pinned(text, &[(22..26, money)]).unwrap().last().unwrap();
    assert_eq!((pinned.sense(), pinned.score(), pinned.span()), (money, 1.0, 22..26));
    let mut by_word =
        ENGINE.worker_with(&Options { pins: vec!["bank#n#2".into()], ..Options::default() }).unwrap();
    assert_eq!(river(by_word.tag(text).unwrap()), dry);
    let token = Token { pinned: Some(money), ..Token::new("Zorp") };
    assert_eq!(worker.tag_tokens([[token]]).unwrap().next().unwrap().sense(), money);
    let both = vec!["bank#n#1".into(), "bank.n.02".into()];
    assert!(ENGINE.worker_with(&Options { pins: both, ..Options::default() }).is_err());
    assert!(ENGINE.worker_with(&Options { pins: vec!["bank#n#99".into()], ..Options::default() }).is_err());
}

#[test]
fn a_pin_overrules_tokens_and_phrases() {
    let (jury, mut worker) = (ENGINE.sense("jury#n#2").unwrap(), ENGINE.worker());
    let spans = |words: wsd_query::Words| words.map(|word| word.span()).collect::<Vec<_>>();
    assert_eq!(spans(worker.tag_pinned("the grand jury", &[(10..14, jury)]).unwrap()), [4..9, 10..14]);
    assert_eq!(
        spans(
            worker.tag_pinned("the Zorp Blat met", &[(5..11, jury), (9..10, jury), (99..100, jury)]).unwrap()
        ),
        [4..13, 14..17]
    );
    assert_eq!(spans(worker.tag("the grand jury met").unwrap()), [4..14, 15..18]);
}

#[test]
fn one_word_gets_the_scores_that_it_has_in_the_whole() {
    let text =
        "The plant by the river makes cars. Its workers met at the bank and asked for a raise. ".repeat(20);
    let mut worker = ENGINE.worker();
    let all: Vec<_> =
        worker.tag(&text).unwrap().map(|word| (word.span(), word.sentence(), scores(word))).collect();
    for expected in all.iter().step_by(7) {
        let word = worker.tag_word(&text, expected.0.end - 1).unwrap().unwrap();
        assert_eq!(&(word.span(), word.sentence(), scores(word)), expected);
    }
    assert!(
        worker.tag_word(&text, 0).unwrap().is_none() && worker.tag_word(&text, usize::MAX).unwrap().is_none()
    );
    let long = text.repeat(100);
    assert_eq!(worker.tag_word(&long, long.len() - 4).unwrap().unwrap().lemma(), "raise");
}

#[test]
fn top_ranks_senses_and_min_score_abstains() {
    let tag = |top, min_score| {
        let mut worker = ENGINE
            .worker_with(&Options { method: Some(Method::Walk), top, min_score, ..Options::default() })
            .unwrap();
        worker
            .tag("the bank of a kayak")
            .unwrap()
            .map(|word| (word.lemma().to_owned(), word.rank(), word.score()))
            .collect::<Vec<_>>()
    };
    let ranked = tag(Some(3), None);
    assert_eq!(ranked.iter().map(|word| word.1).collect::<Vec<_>>(), [1, 2, 3, 1]);
    assert!(ranked[0].2 > ranked[1].2 && ranked[1].2 > ranked[2].2);
    assert_eq!(tag(None, Some(1.0)), [("kayak".to_owned(), 1, 1.0)]);
}

#[test]
fn a_small_index_names_the_command_that_adds_a_method() {
    let source = wsd_index::source::read("../wsd-index/tests/tiny").unwrap();
    let [small, full] = [true, false].map(|small| {
        let options = wsd_index::BuildOptions { small, ..Default::default() };
        Engine::from_bytes(&wsd_index::compile(&source, &options, &|_| ()).unwrap()).unwrap()
    });
    for method in [Method::Walk, Method::Hybrid, Method::Neural] {
        let options = Options { method: Some(method), ..Options::default() };
        assert!(
            small
                .worker_with(&options)
                .unwrap_err()
                .to_string()
                .contains("`wsd-index build`, without --small")
        );
        assert!(full.worker_with(&options).is_ok());
    }
    assert!(small.comparer(Measure::Walk).is_err() && small.worker_with(&Options::default()).is_ok());
}

#[test]
fn walk_relatedness_crosses_parts_of_speech() {
    let mut comparer = ENGINE.comparer(Measure::Walk).unwrap();
    let mut related = |a, b| comparer.senses(ENGINE.sense(a).unwrap(), ENGINE.sense(b).unwrap()).unwrap();
    assert!(related("drink#v#1", "beverage#n#1") > 5.0 * related("drink#v#1", "hammer#n#2"));
    assert!((related("dog#n#1", "dog#n#1") - 1.0).abs() < 1e-9);
}

/// Holds the manual to its word: a figure may not fall more than 0.3 below what it says.
#[test]
fn accuracy_is_as_documented() {
    let Some(folder) = data("wsd-eval") else { return };
    let open = |name| BufReader::new(File::open(folder.join(name)).unwrap());
    let sentences = wsd_corpus::read_xml(open("ALL.data.xml")).collect::<Result<_, _>>().unwrap();
    let test = TestSet { sentences, gold: Keys::read(open("ALL.gold.key.txt")).unwrap() };
    for method in [Method::Neural, Method::Hybrid, Method::Walk, Method::FirstSense] {
        let row = include_str!("../../../docs/accuracy.md")
            .lines()
            .find_map(|line| line.strip_prefix(&format!("| `{method}` | ")));
        let documented: f64 = row.unwrap().split(' ').next().unwrap().parse().unwrap();
        let f1 = Report::new(&test.gold, &test.answers(&mut worker(method)).unwrap()).overall.f1();
        assert!(f1 >= documented - 0.3, "{method}: {f1}");
    }
}
