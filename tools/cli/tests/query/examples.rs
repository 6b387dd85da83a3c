//! `--examples`, `--doubtful`, and tables of examples in `eval`.

use crate::{Folder, run};

const TEXT: &str = "He cashed a check at the bank.";
const TAUGHT: &str = "text\tsense\nHe cashed a check at the [bank].\tbank#n#9\n";

#[test]
fn examples_teach_every_command_that_tags() {
    let folder = Folder::with(&[("e.tsv", TAUGHT), ("bad.tsv", "a [bank]\tbank#n#1\na [dog]\tbank#n#1\n")]);
    assert!(folder.run("tag -f inline --examples e.tsv", TEXT).text().contains("bank#n#9"));
    let explained = folder.run("explain --position 25 --examples e.tsv", TEXT).text();
    assert!(explained.lines().nth(1).unwrap().contains("bank#n#9"), "{explained}");
    assert_eq!(folder.run("eval e.tsv -f json --examples e.tsv", "").json()[0]["accuracy"], 100.0);

    folder.run("tag --examples e.tsv --method hybrid", TEXT).failure(2, &["hybrid cannot use examples"]);
    assert_eq!(folder.run("tag --examples bad.tsv", TEXT).failure(1, &["bad.tsv: line 2", "\"dog\""]), "");
    folder.run("serve --port 0 --examples none.tsv", "").failure(1, &["none.tsv"]);
}

#[test]
fn eval_lists_misses_and_leaves_each_out() {
    let twins = "He cashed a check at the [bank].\tbank#n#9\nShe cashed a check at the [bank].\tbank#n#9\n";
    let folder = Folder::with(&[("one.tsv", TAUGHT), ("twins.tsv", twins)]);
    let listed = folder.run("eval one.tsv --misses", "").text();
    assert!(
        listed.starts_with("He cashed a check at the [bank].\tbank#n#9\tline 2: neural gave bank#n#2 at")
    );
    let accuracy = |arguments| folder.run(arguments, "").json()[0]["accuracy"].clone();
    assert_eq!(accuracy("eval one.tsv -f json --leave-one-out"), 0.0);
    assert_eq!(accuracy("eval twins.tsv -f json"), 0.0);
    assert_eq!(accuracy("eval twins.tsv -f json --leave-one-out"), 100.0);
}

#[test]
fn doubtful_uses_are_varied_and_settle_once_they_are_taught() {
    let text = "They set the line [1] and broke the case.\n\"We run it,\" she said. The head made a point.\n"
        .repeat(900);
    let rows = run("tag --doubtful 5 --threads 1", &text).text();
    assert_eq!(rows, run("tag --doubtful 5 --threads 3", &text).text());
    let examples = wsd_corpus::read_examples(rows.as_bytes()).unwrap();
    let words: std::collections::HashSet<_> = examples.iter().map(|own| &own.text()[own.span()]).collect();
    assert_eq!((examples.len(), words.len()), (5, 5), "{rows}");

    let again = Folder::with(&[("e.tsv", &rows)]).run("tag --doubtful 5 --examples e.tsv", &text).text();
    assert!(examples.iter().all(|settled| !again.contains(&settled.marked())), "{rows}\n{again}");
}

#[test]
fn a_clitic_stands_apart_in_inline_text() {
    assert_eq!(
        run("tag -f inline -i - --method first-sense", "We’re hungry").text(),
        "We be#v#1 hungry#a#1\n"
    );
}
