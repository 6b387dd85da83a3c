//! Skipping bad records.

use crate::{Outcome, run};

const KEYS: &str = "tag --method first-sense --format keys";

/// `?` stands for a byte that is not UTF-8.
fn spoilt(text: &str) -> Vec<u8> {
    text.bytes().map(|byte| if byte == b'?' { 0xe9 } else { byte }).collect()
}

/// The output, after checking that these lines and no others were reported.
#[track_caller]
fn skipping(outcome: Outcome, lines: &[usize]) -> String {
    let reports = Vec::from_iter(outcome.stderr.lines());
    assert_eq!((outcome.code, reports.len()), (Some(1), lines.len() + 1), "{reports:?}");
    for (report, line) in reports.iter().zip(lines) {
        assert!(report.starts_with(&format!("standard input: line {line}: ")), "{reports:?}");
    }
    outcome.stdout
}

fn lemmas(keys: &str) -> Vec<&str> {
    keys.lines().map(|line| line.split([' ', '%']).nth(1).unwrap()).collect()
}

#[test]
fn a_bad_record_stops_the_command_or_is_skipped() {
    let long = "cow ".repeat(5 << 20);
    // How the format writes a record of the word `@`, and some bad records.
    for (format, record, bad) in [
        ("lines", "@\n", &["cow caf? caf?\n", "cow\0\n"][..]),
        ("jsonl", "{\"text\": \"@\"}\n", &["{\"text\": \"cow?\"}\n", "{\"text\"\n", &format!("{long}\n")]),
        (
            "conllu",
            "1\t@\t@\tNOUN\t_\t_\t_\t_\t_\t_\n\n",
            &[
                "1\tcow\n2\tcow\tcow\tNOUN\t_\t_\t_\t_\t_\t_\n\n",
                "# caf?\n1\tcow\tcow\tNOUN\t_\t_\t_\t_\t_\t_\n\n",
            ],
        ),
        ("ukb", "c\n@#n#w#1\n", &["caf?\ncow#n#w#1\n", "cow#n#w#1\n"]),
        (
            "xml",
            "<sentence><instance id='@' pos='NOUN'>@</instance></sentence>\n",
            &[
                "<sentence><instance>cow</instance><instance id='c'>cow?</instance></sentence>\n",
                "<sentence><instance id='c'>cow</instance><wf lemma='caf?'/></sentence>\n",
            ],
        ),
        (
            "semcor",
            "<s><wf pos=NN>@</wf></s>\n",
            &["<s><wf pos=NN>cow</s>\n", "<s><wf>caf?</wf><wf pos=NN>cow</wf></s>\n"],
        ),
    ] {
        let [dog, cat] = ["dog", "cat"].map(|word| record.replace('@', word));
        let (arguments, first) = (format!("{KEYS} --input-format {format}"), dog.lines().count() + 1);
        assert_eq!(
            lemmas(&run(&format!("{arguments} --keep-going"), dog.clone() + &cat).text()),
            ["dog", "cat"]
        );
        for bad in bad {
            let input = spoilt(&[&dog, *bad, &cat, *bad].concat());
            let lines = [first, 2 * first - 1 + bad.lines().count()];
            let kept = skipping(run(&format!("{arguments} --keep-going"), &input), &lines);
            assert_eq!(lemmas(&kept), ["dog", "cat"], "{format}");
            let stopped = run(&arguments, &input).failure(1, &[&format!("line {first}:")]);
            assert_eq!(lemmas(&stopped), ["dog"], "{format}");
        }
    }
}

#[test]
fn a_skipped_row_keeps_its_place_in_the_output() {
    let input = spoilt("dogs\ncaf?\ncats");
    let tagged = run("tag --method first-sense -f inline --input-format lines --keep-going", &input);
    assert_eq!(skipping(tagged, &[2]), "dog#n#1\n\ncat#n#1\n");
    assert_eq!(skipping(run("lemma -i - --keep-going", &input), &[2]), "dog\nbad input\ncat\n");
}

#[test]
fn markup_with_no_sure_end_to_its_sentence_still_stops() {
    for (format, input) in [
        ("xml", "<sentence><wf>a</instance></sentence><sentence><instance id='a'>dog</instance></sentence>"),
        ("semcor", "<s><wf>a</wf><s><wf pos=NN>dog</wf></s>"),
    ] {
        assert_eq!(
            run(&format!("{KEYS} --input-format {format} --keep-going"), input).failure(1, &["line 1"]),
            ""
        );
    }
}

#[test]
fn options_with_nothing_to_act_on_are_refused() {
    run("tag --keep-going", "").failure(2, &["--input-format lines"]);
    for arguments in ["lemma dogs --encoding latin1", "lookup dog --keep-going", "eval . --encoding latin1"] {
        run(arguments, "").failure(2, &["--encoding"]);
    }
}
