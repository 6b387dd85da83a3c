//! `lookup`, `lemma` and `path`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::{Folder, command, run};

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_sense_comes_with_its_whole_record() {
    let expected = json!({
        "query": "bank#n#2", "lemma": "bank", "form": "bank", "pos": "n", "sense": "bank#n#2",
        "sense_key": "bank%1:14:00::", "sense_number": 2, "supersense": "noun.group", "count": 20,
        "synset": "08420278-n", "synset_name": "depository_financial_institution.n.01",
        "synonyms": ["depository_financial_institution", "bank", "banking_concern", "banking_company"],
        "definition": "a financial institution that accepts deposits and channels the money into lending activities",
        "examples": ["he cashed a check at the bank", "that bank holds the mortgage on my home"],
        "frames": [],
    });
    assert_eq!(run("lookup bank#n#2 --format jsonl", "").json(), [expected]);
    assert_eq!(run("lookup BANKS --format jsonl", "").json().len(), 19);
    assert_eq!(run("lookup able --pos a --format jsonl", "").json().len(), 4);
    assert_eq!(run("lookup took place -f jsonl", "").json()[0]["lemma"], "take_place");
    assert!(!run("lookup galore", "").text().contains("(ip)"));
    assert!(
        run("lookup breathe#v#1", "").text().contains("frames: Somebody ----s; Somebody ----s something\n")
    );
}

#[test]
fn an_entry_shows_what_is_asked_for() {
    let text = run("lookup corgi --relation hypernym --hyponyms --common-ancestors cat.n.01", "").text();
    let expected = "corgi, noun
   1  corgi, Welsh corgi
      either of two Welsh breeds of long-bodied short-legged dogs with erect ears and a fox-like head
      corgi#n#1  corgi%1:05:00::  count 0
      corgi.n.01  02112826-n  noun.animal
      hypernym: dog.n.01
      with cat.n.01: carnivore.n.01
      ├─ pembroke.n.01
      └─ cardigan.n.02

";
    assert_eq!(text, expected);
    let tree = run("lookup dog.n.01 --hyponyms --depth 2", "").text();
    assert!(tree.contains("├─ corgi.n.01\n      │  ├─ pembroke.n.01\n      │  └─ cardigan.n.02\n      ├─"));
    assert!(run("lookup good#a#1 --relations", "").text().contains("antonym: bad#a#1\n"));
    let record =
        &run("lookup policeman.n.01 --hypernyms --common-ancestors chef.n.01 -f jsonl", "").json()[0];
    assert_eq!(record["common_ancestors"][0]["synset_name"], "person.n.01");
    assert_eq!(record["hypernym_paths"][1][0]["synset"], "00001740-n");
    run("lookup dog --relation parent", "").failure(2, &["parent", "hypernym"]);
}

#[test]
fn lemmas_and_completions_come_one_a_line() {
    assert_eq!(run("lemma saw", "").text(), "see\nsaw\n");
    assert_eq!(run("lemma saw --pos n", "").text(), "saw\n");
    assert_eq!(run("lookup --complete hous --limit 1", "").text(), "house\n");
}

#[test]
fn a_path_names_each_relation_and_its_direction() {
    let steps = |arguments| run(arguments, "").json()[0]["steps"].clone();
    let step = |backward, synset, name| json!([{"relation": "pertainym", "backward": backward, "synset": synset, "synset_name": name}]);
    assert_eq!(steps("path dental.a.01 tooth.n.01 -f jsonl"), step(false, "05282746-n", "tooth.n.01"));
    assert_eq!(steps("path tooth.n.01 dental.a.01 -f jsonl"), step(true, "02711098-a", "dental.a.01"));
    assert_eq!(steps("path car automobile -f jsonl"), json!([]));
    let text = run("path corgis puppy.n.01", "").text();
    assert!(
        text.contains("─ hypernym →") && text.contains("dog.n.01") && text.contains("─ hyponym →"),
        "{text}"
    );
    run("path dog anyhow.r.01", "").failure(1, &["no path"]);
}

#[test]
fn a_miss_fails_with_suggestions() {
    for arguments in ["lookup bnak", "lemma bnak", "path dog bnak", "lookup dog --common-ancestors bnak"] {
        assert_eq!(run(arguments, "").failure(1, &["\"bnak\" not found; did you mean bank"]), "");
    }
    run("lookup 00000001-n", "").failure(1, &["not found"]);
    run("lookup bank --pos r", "").failure(1, &["not found among the adverbs; try --pos n"]);
    run("lookup --complete qqq", "").failure(1, &["not found"]);
}

#[test]
fn a_miss_in_a_batch_marks_its_own_row() {
    let words = "\u{feff}geese\r\nbnak\r\n\r\n Saw ";
    let outcome = run("lemma --input -", words);
    assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), "goose\nnot found\nsee\tsaw\n"));
    assert!(outcome.stderr.contains("line 2: \"bnak\" not found; did you mean bank"), "{}", outcome.stderr);

    let rows = records(&run("lookup --input - --pos n -f jsonl", words).stdout);
    let miss = &rows[3];
    assert_eq!((&miss["query"], &miss["error"]), (&json!("bnak"), &json!("not found")));
    assert_eq!((&miss["suggestions"][0], &rows[4]["query"]), (&json!("bank"), &json!("Saw")));

    let outcome = run("path --input -", "corgi,dog.n.01\nbnak,dog\ndog,anyhow.r.01\ncar,auto\n");
    let expected = "corgi.n.01 ─ hypernym → dog.n.01\nnot found\nno path\ncar.n.01\n";
    assert_eq!((outcome.code, outcome.stdout.as_str()), (Some(1), expected));
    assert!(!run("lookup --input -", "\u{1b}[2Jx\n").stdout.contains('\u{1b}'));
}

#[test]
fn pairs_come_as_people_save_them() {
    let clean = run("path --input -", "dog\tcat\ngrand_jury\tbank\n").text();
    assert_eq!(clean.lines().count(), 2);
    for file in [
        "Word 1,Word 2,Human (mean)\r\ndog,cat,7.3\r\n,,\r\n\"grand jury\", bank,1\r\n",
        "# pairs\nleft word;right word;score\nDog;cat;7,3\ngrand jury;bank;1",
        "a b\rdog  cat\rgrand_jury bank\r",
    ] {
        assert_eq!(run("path --input -", file).text(), clean, "{file}");
    }
    assert_eq!(run("path --input -", "bnak,dgo,3.5\ndog\n").stdout, "not found\nnot found\n");
    let long = format!("mice\n{}", "x".repeat(100_000));
    assert_eq!(run("lemma --input -", long).failure(1, &["line 2", "64 KiB"]), "mouse\n");
}

#[test]
fn a_batch_answers_each_line_as_it_arrives() {
    let mut child = command("lemma --input -").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (word, lemma) in [("mice", "mouse"), ("went", "go")] {
        writeln!(child.stdin.as_ref().unwrap(), "{word}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), lemma);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn ids_convert_to_another_index_in_their_own_kind_and_misses_keep_their_row() {
    let folder = Folder::with(&[("pets.xml", include_str!("../../../../wsd-index/tests/lmf/pets.xml"))]);
    let [source, index] = ["pets.xml", "pets.wsd"].map(|name| folder.0.path().join(name));
    wsd_index::build(Some(&source), &index, &Default::default(), &|_| ()).unwrap();
    assert_eq!(folder.run("convert pets-2-n --index pets.wsd --to pets.wsd", "").text(), "pets-2-n\n");
    let ids = "02330245-n\nmouse#n#4\nMouse.n.01\npet%1:05:00::\n00000001-n\n";
    let outcome = folder.run("convert --input - --to pets.wsd", ids);
    assert_eq!(outcome.stdout, "pets-2-n\nno match\nmouse.n.01\npet%1:05:00::\nnot found\n");
    folder.run("convert dog.n.01 --to pets.wsd", "").failure(1, &["dog.n.01", "no match"]);
}
