//! Where input comes from, and what happens when it is bad.

use std::fs::{self, File};

use serde_json::json;

use crate::{Folder, SEMCOR, XML, command, run};

const KEYS: &str = "tag --method first-sense --format keys";
const DOG: &str = "1.4 dog%1:05:00::\n";

#[test]
fn the_name_picks_the_format() {
    let conllu = "1\tdogs\t_\t_\tNNS\t_\t_\t_\t_\t_";
    let files = [
        ("a.txt", "the dog", "1.4 dog"),
        ("a.JSONL", r#"{"id": "j", "text": "the dog"}"#, "j.4 dog"),
        ("a.conllu", conllu, "1.0 dog"),
        ("a.xml", XML, "x.d0.s0.t0 dog"),
        ("b.xml", SEMCOR, "br-x01.s1.t1 say"),
        ("br-x01", SEMCOR, "br-x01.s1.t1 say"),
    ];
    let folder = Folder::with(&files.map(|(name, text, _)| (name, text)));
    for (name, _, start) in files {
        assert!(folder.run(&format!("{KEYS} --input {name}"), "").text().starts_with(start), "{name}");
    }
    assert_eq!(run(&format!("{KEYS} dogs"), "ignored").text(), "1.0 dog%1:05:00::\n");
    assert_eq!(run(&format!("{KEYS} --input -"), "the dog").text(), DOG);
}

#[test]
fn record_ids_come_back_as_given() {
    let input = "{\"id\": 7, \"text\": \"a dog\"}\n\n{\"text\": \"a dog\", \"x\": 1}\r\n\
                 {\"text\": \"a dog\", \"id\": \"\\\"\\u00e9\"}";
    let words = run("tag --input-format jsonl --format jsonl", input).json();
    assert_eq!(
        words.iter().map(|word| &word["doc"]).collect::<Vec<_>>(),
        [&json!(7), &json!("3"), &json!("\"é")]
    );
}

#[test]
fn encodings_give_one_result() {
    let utf16: Vec<u8> = "\u{feff}thé dog".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(KEYS, "\u{feff}thé dog").text(), DOG);
    assert_eq!(run(KEYS, utf16).text(), DOG);
    assert_eq!(run(&format!("{KEYS} --encoding latin1"), b"th\xe9 dog").text(), DOG);
}

#[test]
fn a_bad_byte_names_its_line_after_the_earlier_answers() {
    for (format, first, answer) in [
        ("text", "the dog\n", DOG),
        ("lines", "the dog\n", DOG),
        ("jsonl", "{\"text\": \"the dog\"}\n", DOG),
        ("conllu", "1\tdog\tdog\tNOUN\t_\t_\t_\t_\t_\t_\n\n", "1.0 dog"),
        ("xml", XML, "x.d0.s0.t0 dog"),
        ("semcor", SEMCOR, "br-x01.s1.t1 say"),
    ] {
        let place = format!("standard input: line {}:", first.lines().count() + 1);
        for bad in [&b"\xe9 \n"[..], b"\xc3"] {
            let outcome = run(&format!("{KEYS} --input-format {format}"), [first.as_bytes(), bad].concat());
            assert!(outcome.failure(1, &[&place, "--encoding"]).starts_with(answer), "{format}");
        }
    }
}

#[test]
fn malformed_records_name_the_place_and_the_remedy() {
    let long = json!({"text": "a".repeat(17 << 20)}).to_string();
    for (record, reason) in [
        (r#"{"id": 1, "text": "a"#, "column 20"),
        (r#"{"id": 1}"#, r#"no field "text""#),
        (r#"[1, "a"]"#, "not a JSON object"),
        (r#"{"id": [], "text": ""}"#, "neither a string nor a number"),
        (&long, "over 16 MiB"),
    ] {
        let folder = Folder::with(&[("a.jsonl", &format!("{{\"text\": \"the dog\"}}\n{record}\n"))]);
        assert_eq!(
            folder.run(&format!("{KEYS} -i a.jsonl"), "").failure(1, &["a.jsonl: line 2:", reason]),
            DOG
        );
    }
    let folder = Folder::with(&[("a.xml", &XML.replace("Banks</instance>", "Banks</wf>"))]);
    let earlier =
        folder.run(&format!("{KEYS} -i a.xml"), "").failure(1, &["a.xml: line 7:", "correct the XML"]);
    assert_eq!(earlier.lines().count(), 2);
}

#[test]
fn missing_and_foreign_files_fail_with_status_1() {
    let folder = Folder::with(&[("notes.wsd", &"not an index ".repeat(99))]);
    assert_eq!(folder.run("tag -f tsv -i none.txt", "").failure(1, &["none.txt"]), "");
    folder.run("explain -i .", "").failure(1, &["folder"]);
    folder.run("tag dog --index none.wsd", "").failure(1, &["none.wsd", "wsd-index build"]);
    folder.run("tag dog --index notes.wsd", "").failure(1, &["notes.wsd", "wsd-index build"]);
}

#[test]
fn an_input_is_never_the_output() {
    let folder = Folder::with(&[("a.txt", "dog\n")]);
    let path = folder.0.path().join("a.txt");
    for arguments in ["tag -f tsv --input ./a.txt", "tag", "lemma --input a.txt"] {
        let (input, output) = (File::open(&path).unwrap(), File::options().append(true).open(&path).unwrap());
        let outcome = command(arguments).current_dir(&folder.0).stdin(input).stdout(output).output().unwrap();
        assert_eq!(outcome.status.code(), Some(1));
        assert!(String::from_utf8(outcome.stderr).unwrap().contains("is also the output"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "dog\n");
    }
}

#[test]
fn wrong_usage_fails_with_status_2() {
    for arguments in ["a -i b", "--threads 0", "--encoding nope", "--format nope", "--method nope"] {
        assert_eq!(run(&format!("tag {arguments}"), "").code, Some(2), "{arguments}");
    }
    run("tag --method network --rank pagerank,hits", "").failure(2, &["eval"]);
    run("tag --method first-sense --rank hits", "").failure(2, &["first-sense"]);
    run("tag --method paths --max-length 99", "").failure(2, &["max-length must be"]);
    run("tag --method paths --max-vertices 9", "").failure(2, &["option max-vertices"]);
    run("tag --min-score 2", "").failure(2, &["min-score must be"]);
}
