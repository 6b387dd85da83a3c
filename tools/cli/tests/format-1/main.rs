//! An index that version 0.1.0 wrote still opens whole and gives that version's answers. `record` made both.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Map, Value};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");

fn output(command: &mut Command) -> String {
    let output =
        command.current_dir(FOLDER).env_remove("WSD_INDEX").env("WSD_OFFLINE", "1").output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A record may have gained fields, and a number may differ in its last digit between processors.
fn agrees(line: &str, recorded: &str) -> bool {
    if let (Ok(number), Ok(recorded)) = (line.parse::<f64>(), recorded.parse::<f64>()) {
        return (number - recorded).abs() <= 1e-5 * recorded.abs();
    }
    match [line, recorded].map(serde_json::from_str::<Map<String, Value>>) {
        [Ok(record), Ok(recorded)] => recorded.iter().all(|(name, value)| record.get(name) == Some(value)),
        _ => line == recorded,
    }
}

#[test]
fn it_gives_the_recorded_answers() {
    let transcript = include_str!("answers.txt");
    for exchange in transcript.strip_prefix("$ ").unwrap().split("\n$ ") {
        let (question, recorded) = exchange.split_once('\n').unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_wsd-query"));
        let answer = output(command.args(["--index", "mini.wsd"]).args(question.split_whitespace()));
        let all_agree = answer.lines().zip(recorded.lines()).all(|(line, recorded)| agrees(line, recorded));
        assert!(all_agree && answer.lines().count() == recorded.lines().count(), "{question}:\n{answer}");
    }
}

#[test]
fn left_as_the_default_it_stays_the_default_when_that_version_deletes_it() {
    let cache = tempfile::tempdir().unwrap();
    let left = cache.path().join("default-34cb2aeb07ed4e55.wsd");
    fs::copy(Path::new(FOLDER).join("mini.wsd"), &left).unwrap();
    let run = |program, arguments: &[&str]| {
        output(Command::new(program).args(arguments).env("WSD_CACHE", cache.path()))
    };
    assert!(run(env!("CARGO_BIN_EXE_wsd-query"), &["lookup", "goose"]).contains("never fails to pay"));
    fs::remove_file(left).unwrap();
    assert!(run(env!("CARGO_BIN_EXE_wsd-index"), &["verify"]).ends_with("own.wsd: ok\n"));
}
