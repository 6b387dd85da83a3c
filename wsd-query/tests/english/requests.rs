//! Requests that cannot be served as they stand: other engines' senses, unusable models, cancelled work.

use std::assert_matches;
use std::time::Instant;

use wsd_index::BuildOptions;
use wsd_query::raw::format::{self, Container, Writer};
use wsd_query::{Cancel, Engine, Error, Fault, Measure, Method, Options, Ranker, Token};

use crate::{ENGINE, worker};

fn tiny() -> Engine {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/../wsd-index/tests/tiny");
    let options = BuildOptions { small: true, without_models: true, ..BuildOptions::default() };
    let lexicon = wsd_index::source::read(source).unwrap();
    Engine::from_bytes(&wsd_index::compile(&lexicon, &options, &|_| ()).unwrap()).unwrap()
}

#[test]
fn a_sense_of_another_engine_is_found_by_its_key_or_refused() {
    let tiny = tiny();
    let senses = || tiny.synsets().flat_map(|synset| synset.senses());
    let shared = senses().find(|sense| ENGINE.sense(sense.key()).is_some()).unwrap();
    let own = ENGINE.sense(shared.key()).unwrap();
    assert_ne!(own.handle(), shared.handle());
    let mut worker = ENGINE.worker();
    assert_eq!(worker.tag_pinned("it", &[(0..2, shared)]).unwrap().next().unwrap().sense(), own);
    let token = Token { pinned: Some(shared), ..Token::new("it") };
    assert_eq!(worker.tag_tokens([[token]]).unwrap().next().unwrap().sense(), own);
    assert_eq!(
        ENGINE.comparer(Measure::Walk).unwrap().senses(shared, own),
        ENGINE.comparer(Measure::Walk).unwrap().senses(own, own)
    );
    assert!(ENGINE.shortest_path([shared.synset()], [own.synset()]).unwrap().steps.is_empty());

    let stray = ENGINE.sense("kayak#n#1").unwrap();
    let mut worker = tiny.worker();
    assert_matches!(worker.tag_pinned("it", &[(0..2, stray)]), Err(Error::Option { name: "pins", .. }));
    let token = Token { pinned: Some(stray), ..Token::new("it") };
    assert_matches!(worker.tag_tokens([[token]]), Err(Error::Option { name: "pins", .. }));
    assert_eq!(tiny.comparer(Measure::Lesk).unwrap().senses(stray, stray), None);
}

#[test]
fn a_pin_in_another_letter_case_gives_the_listed_sense() {
    let listed = ENGINE.sense("earth#n#1").unwrap();
    let repeat = listed.synset().senses().find(|sense| sense.lemma() == "earth" && *sense != listed).unwrap();
    let token = Token { pinned: Some(repeat), ..Token::new("earth") };
    assert_eq!(ENGINE.worker().tag_tokens([[token]]).unwrap().next().unwrap().sense(), listed);
}

#[test]
fn a_model_of_another_release_blocks_only_its_own_method() {
    let bytes = std::fs::read(ENGINE.path()).unwrap();
    let mut writer = Writer::default();
    for entry in Container::open(&bytes).unwrap().entries().filter(|entry| entry.name != "hybrid") {
        writer.add_bytes(entry.name, entry.bytes);
    }
    writer.add(&format::Hybrid { features: format::Hybrid::FEATURES + 1, ..format::Hybrid::default() });
    let engine = Engine::from_bytes(writer.bytes()).unwrap();
    assert_eq!(engine.lookup("bank", None).len(), 18);
    let with = |method| engine.worker_with(&Options { method: Some(method), ..Options::default() });
    assert_eq!(with(Method::Walk).unwrap().tag("the river bank").unwrap().len(), 2);
    assert_matches!(with(Method::Hybrid), Err(Error::Index { fault: Fault::Model("hybrid"), .. }));
    assert_matches!(engine.worker().tag("the river bank"), Err(Error::Index { fault: Fault::Model(_), .. }));
}

#[test]
fn cancelled_work_fails_and_leaves_the_worker_sound() {
    let text = "The chef fried trout, salmon and bass.";
    let scores =
        |worker: &mut wsd_query::Worker| Vec::from_iter(worker.tag(text).unwrap().map(|word| word.score()));
    for &method in Method::ALL {
        let mut worker = worker(method);
        let expected = scores(&mut worker);
        worker.set_cancel(Cancel::at(Instant::now()));
        assert_matches!(worker.tag(text), Err(Error::Cancelled));
        assert_matches!(worker.explain(text, None), Err(Error::Cancelled));
        worker.set_cancel(Cancel::new());
        assert_eq!(scores(&mut worker), expected);
    }

    let cancel = Cancel::new();
    let mut comparer = ENGINE.comparer(Measure::Walk).unwrap();
    comparer.set_cancel(cancel.clone());
    assert!(comparer.words("coast", "shore", None).is_some());
    cancel.cancel();
    assert!(comparer.words("coast", "shore", None).is_none());
}

/// Left alone, this would take minutes.
#[test]
fn a_long_ranking_is_stopped_from_another_thread() {
    let options = Options {
        method: Some(Method::Paths),
        rank: Some(Ranker::Betweenness),
        max_length: Some(8),
        ..Options::default()
    };
    let mut worker = ENGINE.worker_with(&options).unwrap();
    let cancel = Cancel::new();
    worker.set_cancel(cancel.clone());
    let work = std::thread::spawn(move || {
        worker.tag(&"They break, cut, run and play the line. ".repeat(400)).map(drop)
    });
    std::thread::sleep(std::time::Duration::from_millis(200));
    cancel.cancel();
    assert_matches!(work.join().unwrap(), Err(Error::Cancelled));
}
