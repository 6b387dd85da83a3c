//! What each output format holds.

use serde_json::json;

use crate::{SEMCOR, XML, run};

fn tag(format: &str, input_format: &str, input: &str) -> String {
    run(&format!("tag --method first-sense --format {format} --input-format {input_format}"), input).text()
}

#[test]
fn jsonl_has_every_field() {
    let expected = json!({
        "doc": "1", "sentence": 1, "start": 10, "end": 15, "text": "banks", "lemma": "bank", "pos": "n",
        "sense_key": "bank%1:17:01::", "synset": "09213565-n", "sense_number": 1, "supersense": "noun.object",
        "score": 1.0, "definition": "sloping land (especially the slope beside a body of water)",
    });
    let mut words = run("tag --method first-sense --format jsonl", "😀 It! The banks").json();
    let mut word = words.pop().unwrap();
    assert!((0.0..=1.0).contains(&word["score"].as_f64().unwrap()));
    word["score"] = json!(1.0);
    assert_eq!((word, words.len()), (expected, 0));
}

#[test]
fn tsv_has_the_same_values() {
    let text = "The grand\r\njury saw the dogs.";
    let (tsv, words) = (run("tag --format tsv", text).text(), run("tag --format jsonl", text).json());
    let rows: Vec<Vec<_>> = tsv.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!((rows.len(), rows[0].len()), (words.len() + 1, words[0].as_object().unwrap().len()));
    for (row, word) in rows[1..].iter().zip(&words) {
        for (&name, &cell) in rows[0].iter().zip(row) {
            match word[name].as_str() {
                Some(value) => assert_eq!(cell, value.replace(['\r', '\n'], " ")),
                None => assert_eq!(cell.parse().ok(), word[name].as_f64()),
            }
        }
    }
}

#[test]
fn ids_stay_text_in_their_cell() {
    for (id, cell) in [("=1+1", "'=1+1"), ("\t@x", "' @x"), ("\"a\nb", "'\"a b"), ("a\u{1b}[2J", "a [2J")] {
        let record = json!({"id": id, "text": "the dog"}).to_string();
        assert_eq!(tag("tsv", "jsonl", &record).lines().nth(1).unwrap().split('\t').next(), Some(cell));
        assert_eq!(tag("keys", "jsonl", &record).split_whitespace().count(), 2);
    }
}

#[test]
fn pretty_aligns_and_disarms() {
    let record =
        json!({"id": "a\u{7}", "text": " The\u{1b}\u{9b}\u{202e}\r\n dogs and the sausages.\n\nThe."});
    let text = tag("pretty", "jsonl", &record.to_string());
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[0], "[a�] The��� dogs and the sausages.");
    assert!(lines[1].starts_with("  dogs      dog#n#1      a member of the genus Canis"), "{text}");
    assert_eq!(lines[2..], ["  sausages  sausage#n#1  highly seasoned minced meat stuffed in casings", ""]);
}

#[test]
fn inline_keeps_the_layout() {
    assert_eq!(tag("inline", "text", "the  dogs\n\n(the bank)"), "the  dog#n#1\n\n(the bank#n#1)\n");
    assert_eq!(tag("inline", "lines", "the dogs\r\n\r\nthe\rthe bank"), "the dog#n#1\n\nthe\nthe bank#n#1\n");
    assert_eq!(tag("inline", "jsonl", r#"{"text": "the\ndogs"}"#), "the dog#n#1\n");
    assert_eq!(tag("inline", "xml", XML), "The dog#n#1 eat#v#1 sausages\nbank#n#1\n");
}

#[test]
fn keys_name_instances_or_places() {
    assert_eq!(tag("keys", "lines", "\nthé dogs"), "2.4 dog%1:05:00::\n");
    let expected = "x.d0.s0.t0 dog%1:05:00::\nx.d0.s0.t1 eat%2:34:00::\ny.d1.s0.t0 bank%1:17:01::\n";
    assert_eq!(tag("keys", "xml", XML), expected);
    assert!(tag("keys", "semcor", SEMCOR).starts_with("br-x01.s1.t1 say%2:32:00::\n"));
}

#[test]
fn conllu_keeps_its_input() {
    let template = "# text = Dogs've eaten
1-2\tDogs've\t_\t_\t_\t_\t_\t_\t_\t_
1\tDogs\tdog\tNOUN\tNNS\tNumber=Plur\t3\tnsubj\t_\tDOG
2\t've\thave\tAUX\tVBP\t_\t3\taux\t_\t_
3\teaten\t_\tVERB\tVBN\t_\t0\troot\t_\tA=bEAT
3.1\tit\tit\tPRON\t_\t_\t_\t_\t_\t_

# the end
";
    let input = template.replace("DOG", "_").replace("EAT", "");
    let expected = template
        .replace("DOG", "Sense=dog%1:05:00::|Synset=02084071-n")
        .replace("EAT", "|Sense=eat%2:34:00::|Synset=01168468-v");
    assert_eq!(tag("conllu", "conllu", &input), expected);
    assert_eq!(tag("conllu", "conllu", &expected), expected);
}

#[test]
fn other_input_becomes_conllu() {
    let expected = "# newdoc id = 1
# sent_id = 1.0
# text = The dogs!
1\tThe\t_\t_\t_\t_\t_\t_\t_\t_
2\tdogs\tdog\tNOUN\t_\t_\t_\t_\t_\tSpaceAfter=No|Sense=dog%1:05:00::|Synset=02084071-n
3\t!\t_\t_\t_\t_\t_\t_\t_\t_

";
    assert_eq!(tag("conllu", "text", "The\ndogs!\n"), expected);
    let conllu = tag("conllu", "xml", XML);
    assert_eq!(tag("inline", "conllu", &conllu), "The dog#n#1 eat#v#1 sausage#n#1\nbank#n#1\n");
}

#[test]
fn nothing_to_tag_is_no_failure() {
    for format in ["pretty", "jsonl", "keys"] {
        for input_format in ["text", "lines", "jsonl", "conllu", "xml", "semcor"] {
            assert_eq!(tag(format, input_format, ""), "");
        }
        assert_eq!(tag(format, "lines", "the\n!!!\nhttps://a.example/bank\n银行"), "");
    }
}
