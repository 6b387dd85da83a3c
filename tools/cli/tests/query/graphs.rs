//! Added edges, and graphs that are no wordnet.

use std::io::Write;

use wsd_index::BuildOptions;

use crate::{Folder, TINY};

const DICTIONARY: &str = "jaguar Car Cat\nforest Forest\nroad Road\nc# bn:7x:3\n";
const CONTEXT: &str = "one\njaguar#n#w1#1 forest##w2#0 road#v#w3#0\n";
const METHODS: [&str; 5] =
    ["walk", "network", "network --rank pagerank", "network --weights etf-inf", "paths"];

fn graph(edges: &str) -> Folder {
    let folder = Folder::with(&[("words", DICTIONARY), ("edges", edges)]);
    let options = BuildOptions {
        dictionary: Some(folder.path("words")),
        edges: vec![folder.path("edges")],
        ..BuildOptions::default()
    };
    folder.build(None, &options).unwrap();
    folder
}

fn keys(folder: &Folder, method: &str, contexts: &str) -> String {
    folder.run(&format!("tag --index a.wsd --input-format ukb -f keys --method {method}"), contexts).text()
}

/// The notes from adding these edges to the tiny wordnet, and every section of the index but its manifest.
fn added(edges: &[u8]) -> Result<(String, Vec<Vec<u8>>), String> {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path("edges"), edges).unwrap();
    let (edges, small, without_models) = (vec![folder.path("edges")], true, true);
    folder.build(Some(TINY), &BuildOptions { edges, small, without_models, ..BuildOptions::default() })?;
    let engine = wsd_query::Engine::open(folder.path("a.wsd")).unwrap();
    let sections = engine.index().container.entries().filter(|entry| entry.name != "manifest");
    Ok((engine.manifest().to_owned(), sections.map(|entry| entry.bytes.to_vec()).collect()))
}

#[test]
fn the_heavier_edge_wins_in_every_graph_method() {
    for (cat, car, winner) in [(9, 1, "one.w1 Cat\n"), (1, 9, "one.w1 Car\n")] {
        let folder = graph(&format!(
            "u:Cat v:Forest w:{cat}\nu:Car v:Forest w:{car}\nu:Forest v:Road\nCat Fur 4\nCar Wheel 4"
        ));
        for method in METHODS {
            assert_eq!(keys(&folder, method, CONTEXT), winner, "{method}");
        }
    }
}

#[test]
fn a_directed_edge_ranks_only_its_target() {
    let folder = graph("u:Car v:Forest d:1\nu:Forest v:Cat d:1\nu:Forest v:Road d:0\n");
    for method in &METHODS[1..] {
        assert_eq!(keys(&folder, method, CONTEXT), "one.w1 Cat\n", "{method}");
    }
}

#[test]
fn a_concept_is_context_even_without_a_word() {
    let folder = graph("source,target\nCat,Fur\nCar,Wheel\nForest,Road\n");
    let contexts = "\u{feff}a\r\njaguar##1#1 Fur##2#2\r\n\r\nb\r\nJaguar#N#1#1#1 Wheel##2#2 c###3#1\r\n";
    for method in METHODS {
        assert_eq!(keys(&folder, method, contexts), "a.1 Cat\nb.1 Car\nb.3 bn:7x\n", "{method}");
    }
    folder.run("lookup --index a.wsd source", "").failure(1, &["source"]);
    folder.run("lookup --index a.wsd jaguars", "").failure(1, &["jaguars"]);
    assert!(folder.run("path --index a.wsd Cat Fur", "").text().contains("related"));
    folder.run("tag --index a.wsd jaguar", "").failure(2, &["only in English", "und"]);
}

#[test]
fn faults_in_contexts_name_their_lines() {
    let folder = graph("Cat Forest");
    let run = |rest| folder.run("tag --index a.wsd --input-format ukb -f keys", format!("{CONTEXT}{rest}"));
    for (rest, parts) in [
        ("two\njaguar#n#w1#5", ["4", "control"]),
        ("two\njaguar#n#w1#1#-1", ["4", "weight"]),
        ("two\nMoon##w1#2", ["4", "no concept \"Moon\""]),
        ("jaguar#n#w1#1", ["3", "no context id"]),
        ("two\n", ["3", "no words"]),
    ] {
        assert!(run(rest).failure(1, &parts).starts_with("one.w1 "));
    }
}

#[test]
fn the_heavier_word_of_a_context_wins_or_the_method_says_that_it_cannot() {
    let folder = graph("Cat Forest\nCar Road");
    for (context, winner) in [
        ("forest##2#0#5 road##3#0", "Cat"),
        ("forest##2#0 road##3#0#5", "Car"),
        ("forest##2#0#0 road##3#0#1e-30", "Car"),
        ("Forest##2#2#0.6 Road##3#2#0.1", "Cat"),
        // A word's concepts share its weight, whatever their own unit, and the dictionary has no say.
        ("road##2#4#5 Forest##3#2#0.01 forest##4#4 Road##5#2#100", "Cat"),
        ("forest##2#4#9 Forest##3#2 Road##4#2#5", "Car"),
    ] {
        let contexts = format!("c\njaguar##1#1 {context}");
        assert_eq!(keys(&folder, "walk", &contexts), format!("c.1 {winner}\n"), "{context}");
    }
    let warns = |method| {
        let command = format!("tag --index a.wsd --input-format ukb --method {method}");
        folder.run(&command, "c\njaguar##1#1 road##2#0#2").stderr.contains("counts the same")
    };
    assert_eq!(["walk", "paths"].map(warns), [false, true]);
}

#[test]
fn control_3_gives_a_word_its_candidates_and_their_weights() {
    let folder = graph("Cat Forest\nCar Road\nPlane Sky");
    for method in METHODS {
        for (concept, winner) in [("Sky", "Plane"), ("Road", "Car")] {
            let contexts = format!("c\n{concept}##1#2 ship##2#3 Car##3#2 Plane##4#2 forest##5#0");
            assert_eq!(keys(&folder, method, &contexts), format!("c.2 {winner}\n"), "{method}");
        }
    }
    let all = |context: &str| keys(&folder, "walk --top 9", &format!("c\n{context}"));
    assert_eq!(all("jaguar##1#3 Car##2#2#1e-6 Plane##3#2#1 road##4#0"), "c.1 Plane Car\n");
    assert_eq!(all("jaguar##1#3 Cat##2#2 road##3#0 Car##4#2"), "c.1 Cat\n");
    assert_eq!(all("jaguar##1#3 road##2#1"), "c.2 Road\n");
    // The engine cuts a long sentence, but not between a word and its candidates.
    let long = format!("{} jaguar##1#3 Cat##2#2 Car##3#2", "road##0#0 ".repeat(510));
    assert_eq!(all(&long), "c.1 Car Cat\n");
}

#[test]
fn an_id_that_starts_with_its_context_s_stays_as_it_is() {
    let contexts = "d0.s1\nroad##d0.s1.t0#1 road##d0.s10#1";
    assert_eq!(keys(&graph("Car Road"), "walk", contexts), "d0.s1.t0 Road\nd0.s1.d0.s10 Road\n");
}

#[test]
fn an_inverse_type_names_the_way_back() {
    let folder = graph("u:Cat v:Forest t:lives_in i:home_of\nu:Car v:Road t:on i:under d:1");
    let engine = wsd_query::Engine::open(folder.path("a.wsd")).unwrap();
    let kinds = |id| Vec::from_iter(engine.synset(id).unwrap().relations().map(|relation| relation.kind()));
    assert_eq!(["Cat", "Forest", "Road"].map(kinds), [vec!["lives_in"], vec!["home_of"], vec![]]);
}

#[test]
fn contexts_are_read_with_wordnet_too() {
    let contexts = "c\nbank#n#w1#1 13384557-n##c1#2 loan#n#w2#0 deposit##w3#0\n";
    assert_eq!(crate::run("tag --input-format ukb -f keys", contexts).text(), "c.w1 bank%1:14:00::\n");
    let contexts =
        "c\nbank#n#w1#3 09213565-n##c1#2#0.01 08420278-n##c2#2#0.01 02084071-n##c3#2 loan#n#w2#0\n";
    let keys = crate::run("tag --input-format ukb -f keys --top 9", contexts).text();
    let mut keys = Vec::from_iter(keys.split_whitespace());
    keys.sort_unstable();
    assert_eq!(keys, ["bank%1:14:00::", "bank%1:17:01::", "c.w1", "dog%1:05:00::"]);
}

#[test]
fn edges_change_a_wordnet_s_ranking() {
    let folder =
        Folder::with(&[("edges", "goose.n.01\tbank#n#1\t20"), ("other", "goose.n.01\tbank#n#2\t20")]);
    for (file, sense) in [("edges", 1), ("other", 2)] {
        folder
            .build(Some(TINY), &BuildOptions { edges: vec![folder.path(file)], ..Default::default() })
            .unwrap();
        for method in &METHODS[1..] {
            let command = format!("tag --index a.wsd --input-format ukb -f jsonl --method {method}");
            assert_eq!(folder.run(&command, "c\nbank#n#1#1 goose#n#2#0").json()[0]["sense_number"], sense);
        }
    }
}

#[test]
fn edges_are_read_as_people_save_them() {
    let clean = "u:00000030-n v:00000040-n w:0.5 s:mine\nu:00000050-n v:00000010-v\n";
    let mut gzipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzipped.write_all(clean.as_bytes()).unwrap();
    let expected = added(clean.as_bytes()).unwrap().1;
    assert!(added(&gzipped.finish().unwrap()).unwrap().1 == expected);
    assert!(added(clean.replace("0.5", "0.6").as_bytes()).unwrap().1 != expected);
    for saved in [
        "\u{feff}From;To;Weight\r\n00000030-N;goose.n.01;0,5\r\n;;\r\norb#n#1;stash#v#1;\r\n",
        "# mine\nMy own edges, by hand\n\"wn:00000030n\", \"n00000040\", \"0,5\"\n\norb.n.01,00000010-v # sure\n",
        "00000030-n   00000040-n  .5\n\torb#n#1\t\tbank%2:40:00::\t\n",
        "V:00000040-n\tU:00000030-n W:5e-1 D:0\n\u{feff}orb#n#1 stash#v#1 1",
    ] {
        assert!(added(saved.as_bytes()).unwrap().1 == expected, "{saved}");
    }
}

#[test]
fn nothing_is_left_out_silently() {
    let good = "goose#n#1 orb#n#1\n";
    let notes =
        added(format!("{}goose#n#1 00000099-n\norb#n#1 orb#n#1\n", good.repeat(100)).as_bytes()).unwrap().0;
    for note in ["edges taken: 100", "unknown: 1, first on line 101", "same: 1, first on line 102"] {
        assert!(notes.contains(note), "{notes}");
    }
    for (line, problem) in [
        ("goose#n#1 00000099-n", "no synset \"00000099-n\""),
        ("goose#n#1 orb#n#1 -1", "weight"),
        ("goose#n#1\torb#n#1\t#DIV/0!", "weight"),
        ("u:goose#n#1 v:orb#n#1 w:NaN", "weight"),
        ("u:goose#n#1 v:orb#n#1 x:1", "\"x:1\""),
        ("u:goose#n#1", "both u: and v:"),
        ("goose#n#1", "two ids"),
    ] {
        let error = added(format!("{good}{line}").as_bytes()).unwrap_err();
        assert!(error.contains("edges:2: ") && error.contains(problem), "{error}");
    }
    assert!(added(b"# none\n").unwrap_err().contains("no edges"));
}

#[test]
fn a_dictionary_keeps_its_parts_of_speech_and_order() {
    let folder = Folder::with(&[("words", "fly 1-n 3-v:0.2 4-v:0.8\r\n\r\nFLY 2-n\r\nbug 2-n 1-n 2-n\r\n")]);
    let options = BuildOptions { dictionary: Some(folder.path("words")), small: true, ..Default::default() };
    assert!(folder.build(None, &options).unwrap().contains("repeats: 1, first on line 4"));
    assert_eq!(
        keys(&folder, "first-sense", "c\nfly#n#a#1 fly#v#b#1 bug#n#c#1 bug#v#d#1"),
        "c.a 1-n\nc.b 4-v\nc.c 2-n\n"
    );
    let all = folder.run("tag --index a.wsd --input-format ukb -f keys --top 9", "c\nfly##a#1").text();
    assert_eq!(all, "c.a 4-v 1-n 2-n 3-v\n");
    assert!(folder.build(Some(TINY), &options).unwrap_err().contains("takes the place"));
}

#[test]
fn no_input_can_be_the_output() {
    let folder = Folder::with(&[("a.wsd", "")]);
    let (path, plain) = (folder.path("a.wsd"), BuildOptions::default);
    for options in [
        BuildOptions { edges: vec![path.clone()], ..plain() },
        BuildOptions { dictionary: Some(path.clone()), ..plain() },
        BuildOptions { lemmas: Some(path.clone()), ..plain() },
    ] {
        assert!(folder.build(Some(TINY), &options).unwrap_err().contains("part of the source"));
    }
}
