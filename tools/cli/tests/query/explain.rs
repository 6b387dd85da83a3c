//! `wsd-query explain`.

use wsd_index::BuildOptions;

use crate::{Folder, TINY, run};

#[test]
fn a_position_without_a_word_is_an_error() {
    run("explain --position 0", "a bank").failure(1, &["position 0"]);
    run("explain --position 7", "a bank").failure(2, &["ends before position 7"]);
    run("explain --position 19000", "bank ".repeat(4000)).failure(2, &["16 KiB"]);
}

#[test]
fn small_ranks_keep_their_digits() {
    let (command, text) = ("explain --method network --rank closeness --position 8", "cash a check");
    let vertex = &run(&format!("{command} -f json"), text).json()[0]["graphs"][0]["vertices"][1];
    let (label, rank) = (vertex["label"].as_str().unwrap(), vertex["rank"].as_f64().unwrap());
    let dot = run(&format!("{command} -f dot"), text).text();
    let shown = dot.split_once(&format!("{label} (")).unwrap().1.split_once(')').unwrap().0;
    assert!(rank < 0.005 && (shown.parse::<f64>().unwrap() / rank - 1.0).abs() < 0.01, "{shown}");
}

#[test]
fn a_directed_edge_has_its_weight_from_either_end() {
    let folder = Folder::with(&[("edges", "u:00000020-n v:00000040-n d:1 w:3")]);
    let options = BuildOptions { edges: vec![folder.path("edges")], small: true, ..BuildOptions::default() };
    folder.build(Some(TINY), &options).unwrap();
    for (method, position) in [("network", 4), ("network", 16), ("paths", 4), ("paths", 16)] {
        let command = format!("explain --index a.wsd --method {method} --position {position}");
        let text = folder.run(&command, "the bank of the goose").text();
        assert!(text.contains("-related 3-> goose#n#1"), "{text}");
    }
}

#[test]
fn text_names_similarities_and_shared_synsets() {
    assert!(run("explain --method similarity", "a bank and money").text().contains(" -similarity "));
    assert!(
        run("explain", "a car and an automobile").text().contains("(automobile#n#1), of the same synset")
    );
}
