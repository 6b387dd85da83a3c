//! A user's own words and senses. The sentences under `fields` are model-labelled.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use wsd_index::BuildOptions;
use wsd_query::{Engine, Measure, Method, Options};

const FIELDS: [&str; 5] = ["climbing", "poker", "gym", "software", "surfing"];

fn build(source: Option<&Path>, options: &BuildOptions) -> Result<Engine, wsd_index::Error> {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("index.wsd");
    wsd_index::build(source, &output, options, &|_| ())?;
    Ok(Engine::from_bytes(&std::fs::read(output).unwrap()).unwrap())
}

fn tiny(terms: &str, examples: &str) -> Result<Engine, wsd_index::Error> {
    let folder = tempfile::tempdir().unwrap();
    let file = |name, text: &str| {
        std::fs::write(folder.path().join(name), text).unwrap();
        Vec::from_iter((!text.is_empty()).then(|| folder.path().join(name)))
    };
    let (terms, examples) = (file("terms.csv", terms), file("examples.tsv", examples));
    build(Some("tests/tiny".as_ref()), &BuildOptions { terms, examples, ..BuildOptions::default() })
}

const TERMS: &str = "word,pos,definition,kind_of,synonyms,example
Zorp hound,noun,\"a small, quick bird\",goose#n#2,\"zorp, zorper\",The zorps ran off.
goose,noun,a device that grips a log,goose#n#1,,
";

#[test]
fn terms_are_words_like_any_others() {
    let engine = tiny(TERMS, "").unwrap();
    let (goose, hound) =
        (engine.sense("goose#n#2").unwrap(), engine.lookup("zorp hounds", None).next().unwrap());
    assert_eq!((goose.key(), goose.synset().id()), ("goose%1:99:01::", "term-goose-1-n"));
    assert_eq!(goose.synset().definition(), "a device that grips a log");
    assert_eq!(engine.sense("zorper#n#1").unwrap().synset(), hound.synset());
    assert_eq!(hound.synset().supersense(), engine.sense("goose#n#1").unwrap().synset().supersense());
    let path = engine.comparer(Measure::Path).unwrap().senses(hound, engine.sense("goose#n#1").unwrap());
    assert_eq!(path, Some(1.0 / 3.0));
    for &method in Method::ALL {
        let mut worker = engine.worker_with(&Options { method: Some(method), ..Options::default() }).unwrap();
        assert!(
            worker.tag("I saw the zorper.").unwrap().any(|word| word.synset() == hound.synset()),
            "{method}"
        );
    }
}

#[test]
fn terms_with_marks_or_capitals_are_found_by_every_method() {
    let terms = ["C++", "C#", "CI/CD", "Zorbetes"];
    let rows = String::from_iter(terms.map(|term| format!("{term},noun,a tool\n")));
    let engine = tiny(&format!("word,pos,definition\n{rows}"), "").unwrap();
    let text = "Zorbetes said that we use C++ and C#, with CI/CD.";
    for &method in Method::ALL {
        let mut worker = engine.worker_with(&Options { method: Some(method), ..Options::default() }).unwrap();
        let found = Vec::from_iter(worker.tag(text).unwrap().map(|word| &text[word.span()]));
        assert_eq!(found, ["Zorbetes", "C++", "C#", "CI/CD"], "{method}");
    }
}

#[test]
fn a_table_is_read_as_spreadsheets_save_it() {
    let saved = "\u{feff}Our glossary\r\n\r\nDefinition;Notes;Kind of;POS;Word\r\n;;;;\r\n\
                 \"a device that\r\ngrips a log\";ask;goose.n.01;N;goose\r\n";
    let engine = tiny(saved, "").unwrap();
    let term = engine.synset("term-goose-1-n").unwrap();
    assert_eq!((term.definition(), term.hypernyms().count()), ("a device that grips a log", 1));
}

#[test]
fn stored_examples_teach_neural_and_bar_no_other_method() {
    let engine = tiny(TERMS, "She fed the [goose].\tgoose#n#2").unwrap();
    assert_eq!(
        engine.worker().tag("She fed the goose.").unwrap().last().unwrap().sense().to_string(),
        "goose#n#2"
    );
    assert!(engine.worker_with(&Options { method: Some(Method::Walk), ..Options::default() }).is_ok());
    let error = tiny(TERMS, "She fed the [goose].\tgoose#n#3").unwrap_err().to_string();
    assert!(error.contains("examples.tsv: line 1: "), "{error}");
}

#[test]
fn a_bad_row_names_its_line() {
    for (row, cause) in [
        ("blat,thing,a blat", "no part of speech"),
        ("blat,noun,", "definition is missing"),
        ("blat,noun,a blat,nothing#n#1", "names no one synset"),
        ("blat,verb,to blat,goose#n#1", "only a noun"),
        ("blat,noun,a blat,blit\nblit,noun,a blit,blat#n#1", "kind of itself"),
        ("blat,noun,a blat,,,It is not here.", "not found in its example"),
        ("blat,noun,a,b,c,d,e", "more cells"),
        ("goose,n,a device that grips a log", "line 3 has the same"),
    ] {
        let error = tiny(&format!("{TERMS}{row}"), "").unwrap_err().to_string();
        assert!(error.contains("terms.csv: line 4: ") && error.contains(cause), "{row}: {error}");
    }
    assert!(
        tiny("word,definition\nblat,a blat", "").unwrap_err().to_string().contains("must have word, pos")
    );
}

fn field_file(field: &str, kind: &str) -> PathBuf {
    format!("tests/fields/{field}-{kind}.tsv").into()
}

static WITH_FIELDS: LazyLock<Engine> = LazyLock::new(|| {
    let terms = FIELDS.map(|field| field_file(field, "terms")).into();
    build(None, &BuildOptions { terms, ..BuildOptions::default() }).unwrap()
});

/// The percent right among the uses of new senses, and among those of old ones.
fn score(engine: &Engine, field: &str) -> [f64; 2] {
    let uses = wsd_corpus::load_examples(&field_file(field, "uses")).unwrap();
    let is_new = |answer| engine.sense(answer).is_some_and(|sense| sense.synset().id().starts_with("term-"));
    let mut worker = engine.worker();
    [true, false].map(|new| {
        let own = uses.iter().filter(|example| is_new(example.answer()) == new);
        let right = own.clone().filter(|example| worker.try_example(example).unwrap().is_right);
        100.0 * right.count() as f64 / own.count() as f64
    })
}

/// Prints the table of docs/teaching.md, and holds the manual to it.
#[test]
fn new_senses_are_found_and_old_ones_kept() {
    for field in FIELDS {
        let taught = wsd_corpus::teach(&WITH_FIELDS, &field_file(field, "examples")).unwrap();
        let found = [score(&WITH_FIELDS, field), score(&taught, field)].concat();
        println!("| {field} | {} |", Vec::from_iter(found.iter().map(|own| format!("{own:.1}"))).join(" | "));
        let opening = format!("| {field} | ");
        let row = include_str!("../../docs/teaching.md").lines().find_map(|line| line.strip_prefix(&opening));
        let documented = row.unwrap().split(['|', ' ']).filter_map(|cell| cell.parse::<f64>().ok());
        assert_eq!(
            documented.zip(&found).filter(|(stated, found)| **found >= stated - 2.6).count(),
            4,
            "{found:?}"
        );
    }
}
