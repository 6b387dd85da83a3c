//! Options, and mistakes in them.

use crate::run;

const TEXT: &str = "The café by the bank";

#[test]
fn top_gives_a_row_for_each_sense() {
    let rows = run("tag --top 2 --format jsonl", TEXT).json();
    let places: Vec<_> =
        rows.iter().map(|row| [&row["start"], &row["rank"]].map(|cell| cell.as_u64().unwrap())).collect();
    assert_eq!(places, [[4, 1], [16, 1], [16, 2]]);

    let keys = run("tag --top 2 --format keys", TEXT).text();
    assert_eq!(keys.lines().map(|line| line.split(' ').count()).collect::<Vec<_>>(), [2, 3]);
    assert!(run("tag --top 2 --format tsv", TEXT).text().lines().all(|line| line.split('\t').count() == 14));
    run("tag --top 2 --format inline", TEXT).failure(2, &["--top"]);
}

#[test]
fn a_word_below_the_least_score_loses_its_earlier_sense() {
    let tagged = run("tag --format conllu", TEXT).text();
    let again = run("tag --input-format conllu --format conllu --min-score 1", &tagged).text();
    assert_eq!([&tagged, &again].map(|text| text.matches("Sense=").count()), [2, 1]);
    assert!(again.trim_end().ends_with("\t_"));
}

#[test]
fn a_pin_holds_for_every_use_of_its_word() {
    assert_eq!(
        run("tag --pin bank#n#9 --format inline", "a bank or a bank").text().trim(),
        "a bank#n#9 or a bank#n#9"
    );
    run("tag --pin 08420278-n", TEXT).failure(2, &["bank#n#2"]);
}

#[test]
fn a_part_of_speech_may_be_a_universal_or_penn_tag() {
    for (tag, lemmas) in [("NOUN", "saw\n"), ("n", "saw\n"), ("vbd", "see\nsaw\n")] {
        assert_eq!(run(&format!("lemma saw --pos {tag}"), "").text(), lemmas);
    }
    let refused = run("lemma saw --pos DET", "");
    assert_eq!((refused.code, refused.stderr.contains("n, v, a, r")), (Some(2), true));
}

#[test]
fn errors_show_no_override_of_direction_and_no_escape_code() {
    for arguments in ["tag --input", "tag --method", "tag --top", "lookup dog --index", ""] {
        let mut command = crate::command(&format!("{arguments} qzx\u{202e}\u{9b}2J"));
        let stderr = String::from_utf8(command.output().unwrap().stderr).unwrap();
        assert!(stderr.contains("qzx\u{fffd}") && !stderr.contains(['\u{202e}', '\u{9b}']), "{stderr:?}");
    }
}
