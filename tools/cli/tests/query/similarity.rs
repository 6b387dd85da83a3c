//! `wsd-query similarity`.

use serde_json::json;

use crate::{Folder, run};

#[test]
fn a_pair_of_words_or_ids_gives_one_value() {
    for (arguments, expected) in [
        ("dog.n.01 cat.n.01 --measure path", "0.2"),
        ("02084071-n cat#n#1 --measure WUP", "0.85714287"),
        ("dog%1:05:00:: dog.n.01 --measure jcn", "100"),
        ("like#v#1 camera#n#1 --measure adapted-lesk", "23"),
        ("buy.v.01 cat.n.01 --measure path", "undefined"),
        ("Cars automobile --measure path --senses", "1\tcar#n#1\tautomobile#n#1"),
        ("dogs chase --measure path --senses --pos v", "1\tdog#v#1\tchase#v#1"),
    ] {
        assert_eq!(run(&format!("similarity {arguments}"), "").text(), format!("{expected}\n"));
    }
}

#[test]
fn json_names_the_senses() {
    let expected = [
        json!({"a": "dog", "b": "cat", "value": 0.2, "a_sense_key": "dog%1:05:00::", "b_sense_key": "cat%1:05:00::"}),
        json!({"a": "dog", "b": "tardy", "value": null, "a_sense_key": null, "b_sense_key": null}),
    ];
    assert_eq!(run("similarity -m path -i - -f jsonl", "dog,cat\ndog,tardy\n").json(), expected);
}

#[test]
fn a_file_of_pairs_is_read_however_it_was_saved() {
    for pairs in [
        "dog\tcat\nice cream\ticecream\n",
        "# rated by people\nword1,word2,score\n\ndog,cat,7.5\n\"ice cream\",icecream,10",
        "\u{feff}Word 1;Word 2;Mean\r\nDog; Cat;7,5\r\n;;\r\nice_cream;icecream;10\r\n",
        "first,second,score\ndog,cat,\ncar,auto,\n",
        "cue,target,kind,strength\ndog,cat,pets,7.5\ncar,auto,same,10",
        "cue target strength\ndog cat 7.5\ncar auto 10\n",
        "dog,cat,close; pets\ncar,auto,same\tthing\n",
        "dog,cat,NA\ncar,auto,10\n",
        "\u{feff}sep=;\r\nword1;word2\r\ndog;cat\r\ncar;auto\r\n",
        "sep=|\ndog|cat|a, b\ncar|auto\n",
        "Similarity ratings\n\nword1,word2\ndog,cat\ncar,auto\n",
        "\"Ratings; spring, 2020\",,\nSecond round,,\ncue,target,strength\ndog,cat,7\ncar,auto,10\n",
        "dog,cat,\"said \"\"close\"\",\r\n\r\n# both pets\"\r\n\"ice\ncream\",icecream\r\n",
        "# a,\"comment\ndog,cat,5\" apart\ncar,auto\n",
    ] {
        let outcome = Folder::with(&[("pairs", pairs)]).run("similarity --measure path --input pairs", "");
        assert_eq!(outcome.text(), "0.2\n1\n", "{pairs}");
    }
}

#[test]
fn a_header_may_put_other_columns_before_the_pair() {
    for pairs in [
        ",word1,word2\n0,dog,cat\n1,car,automobile\n",
        ",left,right\n0,dog,cat\n1,car,automobile\n",
        "Ratings\nID;first;second;score\n7;dog;cat;1,5\n8;car;automobile;9\n",
        "set\tpos\tWord 1\tWord 2\nx\tn\tdog\tcat\nx\tn\tcar\tautomobile\n",
        "x1,x2,pos1,pos2\ndog,cat,n,n\ncar,automobile,n,n\n",
        "Ratings 2024,qzx\n,word1,word2\n0,dog,cat\n1,car,automobile\n",
        "set,pos,word1,word2\n,,dog,cat\n,,,\nx,n,car,automobile\n",
        "score,word2,word1\n7,cat,dog\n9,automobile,car\n",
        "dog,cat,1,2\ncar,automobile,1,2\n",
    ] {
        assert_eq!(run("similarity -m path -i -", pairs).text(), "0.2\n1\n", "{pairs}");
    }
}

#[test]
fn a_numbered_row_without_a_pair_keeps_its_place() {
    let rows = String::from_iter((0..6).map(|row| format!("{},dog,cat\n{},,\n", 2 * row, 2 * row + 1)));
    let outcome = run("similarity -m path -i -", format!(",word1,word2\n{rows}"));
    assert_eq!((outcome.code, outcome.stdout), (Some(1), "0.2\nnot found\n".repeat(6)));
}

#[test]
fn pairs_are_not_taken_for_a_heading() {
    for (pairs, rows) in [("first,second\ndog,cat\n", 2), ("dog,cat\ncar,auto,same\ncar,bus,5\n", 3)] {
        assert_eq!(
            run("similarity -m path -i -", pairs.repeat(5)).text().lines().count(),
            5 * rows,
            "{pairs}"
        );
    }
}

#[test]
fn an_unclosed_quote_is_reported_where_it_opens() {
    for rows in [1, 10_000] {
        let pairs = format!("dog,cat\ncar,auto,\"same\n{}", "dog,cat\n".repeat(rows));
        let outcome = Folder::with(&[("pairs", &pairs)]).run("similarity -m path -i pairs", "");
        assert_eq!(outcome.failure(1, &["line 2", "quote"]), "0.2\n");
    }
}

#[test]
fn an_unknown_word_marks_its_own_row() {
    let outcome =
        run("similarity --measure path --input -", "dog,cat\ndog,elephnat\ndog,\ndog,tardy\ncar,auto\n");
    assert_eq!((outcome.code, &*outcome.stdout), (Some(1), "0.2\nnot found\nnot found\nundefined\n1\n"));
    assert!(outcome.stderr.contains("line 2: \"elephnat\" not found"), "{}", outcome.stderr);
    assert_eq!(run("similarity dog elephnat --measure path", "").failure(1, &["not found", "elephant"]), "");
}

#[test]
fn a_measure_and_one_source_of_pairs_are_required() {
    for arguments in ["dog cat", "dog -m path", "-m path", "dog cat -m path -i -", "dog cat -m cosine"] {
        assert_eq!(run(&format!("similarity {arguments}"), "").code, Some(2), "{arguments}");
    }
}

#[test]
fn an_unclear_row_is_never_settled_in_silence() {
    let outcome = run("similarity -m path -i -", "dog,cat,tbd\ncar,auto,5\n");
    assert_eq!((outcome.code, &*outcome.stdout), (Some(0), "0.2\n1\n"));
    assert!(outcome.stderr.contains("line 1: taken as a pair"));
    let outcome = run("similarity -m path -i -", "dog cat 7\nice cream dog\n");
    assert!(
        outcome.code == Some(1) && outcome.stderr.contains("line 2: the row has three words"),
        "{}",
        outcome.stderr
    );
}
