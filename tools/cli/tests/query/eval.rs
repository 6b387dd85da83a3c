//! Scoring.

use serde_json::{Value, json};

use crate::{Folder, SEMCOR, XML, run};

/// First senses get the first two right.
const GOLD: &str =
    "x.d0.s0.t0 dog%1:05:00::\nx.d0.s0.t1 eat%2:34:02:: eat%2:34:00::\ny.d1.s0.t0 bank%1:14:00::\n";

fn folder() -> Folder {
    let answers = "x.d0.s0.t0 dog%1:05:00::\ny.d1.s0.t0 bank%1:14:00::\n";
    Folder::with(&[("t.data.xml", XML), ("t.gold.key.txt", GOLD), ("answers", answers), ("br-x01", SEMCOR)])
}

fn figures(report: &Value) -> [f64; 3] {
    ["precision", "recall", "f1"].map(|name| report[name].as_f64().unwrap().round())
}

#[test]
fn one_method_in_detail() {
    let expected = "\
first-sense  instances  answered  precision  recall      F1
all                  3         3      66.67   66.67   66.67
noun                 2         2      50.00   50.00   50.00
verb                 1         1     100.00  100.00  100.00
x                    2         2     100.00  100.00  100.00
y                    1         1       0.00    0.00    0.00
";
    assert_eq!(folder().run("eval t.data.xml --method first-sense", "").text(), expected);
    assert_eq!(folder().run("eval t.data.xml - --method first-sense", GOLD).text(), expected);
}

#[test]
fn a_key_file_alone_or_beside_a_method() {
    let alone = &folder().run("eval t.data.xml --keys answers --format json", "").json()[0];
    assert_eq!((figures(alone), &alone["agreement"]), ([100.0, 67.0, 80.0], &json!([[100.0]])));

    let expected = "\
system         precision  recall     F1    noun    verb       x       y
1 first-sense      66.67   66.67  66.67   50.00  100.00  100.00    0.00
2 answers         100.00   66.67  80.00  100.00    0.00   66.67  100.00

agreement           1       2
1 first-sense  100.00   33.33
2 answers       33.33  100.00
";
    assert_eq!(folder().run("eval t.data.xml --keys answers --method first-sense", "").text(), expected);
}

#[test]
fn options_multiply_where_they_apply() {
    let arguments =
        "eval t.data.xml -f json --method first-sense,network --rank indegree,hits --iterations 2,3";
    let report = &folder().run(arguments, "").json()[0];
    let names: Vec<_> = report["systems"].as_array().unwrap().iter().map(|system| &system["name"]).collect();
    assert_eq!(
        names,
        ["first-sense", "network indegree", "network hits iterations=2", "network hits iterations=3"]
    );
}

#[test]
fn semcor_is_its_own_gold_without_names() {
    let folder = Folder::with(&[("br-x01", SEMCOR), ("br-x02", &SEMCOR.replace("x01", "x02"))]);
    for (data, instances) in [("br-x01", 3), ("br-x01 br-x02", 6), (".", 6)] {
        let report = &folder.run(&format!("eval {data} --method first-sense -f json"), "").json()[0];
        assert_eq!((figures(report), &report["instances"]), ([67.0; 3], &json!(instances)));
    }
    folder.run("eval br-x01 .", "").failure(1, &["br-x01.s1.t0 comes twice"]);
}

#[test]
fn mismatched_files_are_refused() {
    let other = "d0.s0.t0 dog%1:05:00::";
    folder().run("eval t.data.xml -", other).failure(1, &["none of its ids"]);
    folder().run("eval t.data.xml --keys -", other).failure(1, &["none of its ids"]);
    folder().run("eval t.data.xml -", format!("{GOLD}oops")).failure(1, &["line 4"]);
    folder().run("eval br-x01 answers", "").failure(2, &["--keys"]);
    Folder::with(&[("t.xml", XML)]).run("eval t.xml", "").failure(1, &["t.gold.key.txt"]);
}

#[test]
fn mix_ups_are_named() {
    folder().run("eval .", "").failure(2, &["one test set", "./t.data.xml"]);
    folder().run("eval t.data.xml t.data.xml", "").failure(2, &["one test set at a time"]);
    folder().run("eval t.gold.key.txt t.data.xml", "").failure(2, &["XML first"]);
}

#[test]
fn the_default_method_goes_by_its_name() {
    assert!(folder().run("eval t.data.xml", "").text().starts_with("neural "));
}

#[test]
fn first_senses_score_as_published() {
    let Some(data) = std::env::var_os("WSD_DATA") else {
        return eprintln!("skipped: WSD_DATA is not set");
    };
    let read =
        |name| std::fs::read_to_string(std::path::Path::new(&data).join("wsd-eval").join(name)).unwrap();
    let (xml, gold) = (read("ALL.data.xml"), read("ALL.gold.key.txt"));
    let keys = run("tag --input-format xml --format keys --method first-sense", &xml).text();
    let folder = Folder::with(&[("ALL.data.xml", &xml), ("ALL.gold.key.txt", &gold)]);
    let report = &folder.run("eval ALL.data.xml --method first-sense --keys - -f json", keys).json()[0];
    assert_eq!(format!("{:.1}", report["f1"].as_f64().unwrap()), "65.2");
    assert_eq!(report["agreement"][0][1], 100.0);
}
