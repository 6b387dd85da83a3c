//! Questions about a corpus: words of a kind, counts, concordances, and expanded queries.

use std::process::Command;

use serde_json::json;

use crate::run;

const FARM: &str = "The farmer fed a dog and two geese. The dog slept under an oak in Paris.";
const FIRST: &str = "--method first-sense";

fn lemmas(options: &str) -> Vec<String> {
    let words = run(&format!("tag {FIRST} -f jsonl {options}"), FARM).json();
    words.iter().map(|word| word["lemma"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn words_are_kept_by_kind_supersense_and_sense() {
    assert_eq!(lemmas("--kind-of animal.n.01"), ["dog", "goose", "dog"]);
    assert_eq!(lemmas("--kind-of bird#n#1 --kind-of city.n.01"), ["goose", "paris"]);
    assert_eq!(lemmas("--supersense NOUN.plant"), ["oak"]);
    assert_eq!(lemmas("--sense 02084071-n --supersense noun.animal"), ["dog", "dog"]);
    assert!(lemmas("--sense domestic_dog#n#1").is_empty());
    run("tag --kind-of animal", FARM).failure(2, &["animal.n.01"]);
    run("tag --supersense animals", FARM).failure(2, &["noun.animal"]);
}

#[test]
fn counts_are_overall_or_by_group() {
    let table = "id,stars,text\na,5,a dog and a dog\nb,1,a domestic dog and a goose\nc,5,a goose\n";
    let count = |more: &str| run(&format!("count {FIRST} --input-format csv {more}"), table);
    assert_eq!(count("--by lemma -f csv").text(), "lemma,count\ndog,2\ngoose,2\ndomestic_dog,1\n");
    let synset = &count("--by synset -f jsonl -n 1").json()[..];
    assert!(matches!(synset, [row] if row["synset"] == "02084071-n" && row["count"] == 3), "{synset:?}");
    assert_eq!(
        count("--by supersense --keep-field stars -f jsonl").json(),
        [("5", 3), ("1", 2)]
            .map(|(stars, count)| json!({"stars": stars, "supersense": "noun.animal", "count": count}))
    );
    assert!(count("--per-document").text().starts_with("[a]\ndog#n#1  2  a member of the genus Canis"));
}

#[test]
fn counts_are_those_of_the_tagged_words_at_any_thread_count() {
    let lines = format!("{FARM}\n").repeat(3000);
    let count = |threads| {
        run(&format!("count {FIRST} --input-format lines --by lemma -f tsv --threads {threads}"), &lines)
    };
    assert!(count(3).text().starts_with("lemma\tcount\ndog\t6000\nfarmer\t3000\n"));
    assert_eq!(count(1).text(), count(3).text());
}

#[test]
fn a_concordance_is_aligned_on_the_word() {
    let printed =
        run(&format!("tag {FIRST} -f concordance --sense dog#n#1"), FARM.replace(". ", ".\n\u{1b}日本 "))
            .text();
    let lines = Vec::from_iter(printed.lines());
    assert_eq!(lines.len(), 2);
    assert!(lines[0].trim_start().starts_with("The farmer fed a [dog] and two geese. \u{fffd}日本 The dog"));
    for line in lines {
        assert_eq!(console::measure_text_width(line.split_once('[').unwrap().0), 40, "{line}");
        assert!(line.ends_with("  dog#n#1"));
    }
}

#[test]
fn a_query_gains_the_synonyms_of_its_senses_alone() {
    let words = &run("expand --offsets utf16", "😀 zorp automobile\n").json()[0]["words"];
    assert_eq!(
        (&words[0]["text"], &words[0]["start"], &words[0]["sense"]),
        (&json!("zorp"), &json!(3), &json!(null))
    );
    assert_eq!(words[1]["alternatives"][0]["text"], "auto");
    let lucene = run("expand -f lucene", "dog crate\n\nautomobile\n").text();
    assert!(
        lucene.lines().count() == 3 && lucene.contains("\"car\"^0.") && !lucene.contains("chase"),
        "{lucene}"
    );
    // One in a hundred machines is a car.
    assert!(!lucene.contains("machine") && !lucene.contains("ambulance"));
    assert!(run("expand -f lucene --narrower", "automobile").text().contains("\"ambulance\"^0."));
    assert_eq!(run("expand -f tsquery --min-score 1", "set").text(), "'set'\n");
}

/// Runs where `PGDATABASE` names a database, as libpq takes it.
#[test]
fn expanded_queries_run_in_postgresql() {
    if std::env::var_os("PGDATABASE").is_none() {
        return std::io::Write::write_all(
            &mut std::io::stderr(),
            b"skipped: needs PostgreSQL; set PGDATABASE\n",
        )
        .unwrap();
    }
    let matches = |query: &str, document: &str| {
        let expanded = run("expand -f tsquery", query).text();
        let mut psql = Command::new("psql");
        psql.args(["--no-psqlrc", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1"]);
        psql.arg(format!("--set=query={expanded}")).arg(format!("--set=document={document}"));
        let statement = "select to_tsvector('english', :'document') @@ to_tsquery('english', :'query')";
        let answer = assert_cmd::Command::from_std(psql).write_stdin(statement).assert().success();
        answer.get_output().stdout.starts_with(b"t")
    };
    assert!(matches("an automobile", "She parked the cars outside."));
    assert!(!matches("dog crate", "The police chase ended at a crate."));
    assert!(matches("the teacher's laptop", "A laptop computer for teachers"));
    assert!(matches(r"!zorp & (o'blat | a\b:*", r"zorp o'blat a\b"));
    assert!(!matches("zorp | blat", "zorp"));
}
