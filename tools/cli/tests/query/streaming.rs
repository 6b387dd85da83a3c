//! Large input, threads and pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::channel;
use std::time::Duration;

use serde_json::json;

use crate::{XML, command, run};

/// Several passages of text, in lines that differ.
fn long_text() -> String {
    (0..4000).map(|line| format!("The 😀 dogs saw {line} cafés by the grand\u{a0}jury.\r\n")).collect()
}

fn spawn(arguments: &str) -> Child {
    command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn threads_do_not_change_the_output() {
    let text = long_text();
    let jsonl = json!({"text": text}).to_string() + &"\n{\"text\": \"the banks\"}".repeat(2000);
    let xml = XML.repeat(1000);
    for (options, input) in [
        ("--format jsonl", &text),
        ("--format conllu", &text),
        ("--format pretty --input-format lines", &text),
        ("--format inline --input-format jsonl", &jsonl),
        ("--format keys --input-format xml", &xml),
    ] {
        let output =
            |threads| run(&format!("tag --method first-sense {options} --threads {threads}"), input).text();
        assert!(output(1) == output(3), "{options}");
    }
    let output = |threads| run(&format!("tag --format tsv --threads {threads}"), &text).text();
    assert!(output(1) == output(3));
}

#[test]
fn spans_count_code_points_across_passages() {
    let text = long_text();
    let chars: Vec<char> = text.chars().collect();
    let words = run("tag --method first-sense --format jsonl", &text).json();
    assert_eq!(words.iter().filter(|word| word["lemma"] == "dog").count(), 4000);
    for word in words {
        let [start, end] = ["start", "end"].map(|name| word[name].as_u64().unwrap() as usize);
        assert_eq!(word["text"], chars[start..end].iter().collect::<String>());
    }
}

#[test]
fn a_sentence_longer_than_a_passage_stays_whole() {
    let rows = |misc| {
        (1..=30_000).map(|id| format!("{id}\tdogs\tdog\tNOUN\t_\t_\t_\t_\t_\t{misc}\n")).collect::<String>()
    };
    let output = run("tag --method first-sense --input-format conllu --format conllu", rows("_")).text();
    assert!(output == rows("Sense=dog%1:05:00::|Synset=02084071-n") + "\n");
}

#[test]
fn a_line_has_no_limit() {
    let line = "of the ".repeat(wsd_corpus::RECORD_LIMIT / 6) + "dogs";
    let expected = format!("1.{} dog%1:05:00::\n", line.len() - 4);
    assert_eq!(run("tag --method first-sense --format keys --input-format lines", line).text(), expected);
}

#[test]
fn each_record_is_answered_as_it_arrives() {
    // The long record starts the threads, and the first is shorter than a byte order mark.
    let long = "of the ".repeat(20_000);
    for format in ["lines", "jsonl"] {
        let mut child = spawn(&format!("tag --method first-sense --format inline --input-format {format}"));
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        for (text, expected) in
            [("", ""), ("the dogs", "the dog#n#1"), (&long, &long), ("a cat", "a cat#n#1")]
        {
            let record = if format == "lines" { text.into() } else { json!({"text": text}).to_string() };
            stdin.write_all((record + "\n").as_bytes()).unwrap();
            assert!(answers.recv_timeout(Duration::from_secs(60)).unwrap() == expected);
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_ends_endless_input_quietly() {
    for threads in [1, 3] {
        let mut child = spawn(&format!("tag --method first-sense --threads {threads}"));
        drop(child.stdout.take());
        let (mut stdin, text) = (child.stdin.take().unwrap(), long_text());
        while stdin.write_all(text.as_bytes()).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn threads_finish_their_work_before_an_error() {
    let input = [long_text().as_bytes(), b"\xff"].concat();
    let outcome = run("tag --method first-sense --input-format lines --format inline --threads 3", input);
    assert_eq!(outcome.failure(1, &["line 4001:"]).lines().count(), 4000);
}
