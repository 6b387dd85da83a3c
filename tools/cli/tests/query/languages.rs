//! Indexes of other languages than English.

use std::io::Write;
use std::path::PathBuf;

use wsd_index::BuildOptions;
use wsd_query::Engine;

use crate::{Folder, TINY};

const LEMMAS: &str = "# Invented\tspa\thttp://example.org/\tCC0
00000020-n\tlemma\tbanco
00000020-n\tspa:lemma\tcasa de cambio
00000020-n\tspa:def\t0\tuna firma que guarda dinero
00000020-n\tspa:exe\t0\tel banco cerró
00000030-n\tlemma\tbanco
00000040-n\tlemma\tano
00000050-n\tlemma\tcaña
00000060-n\tlemma\tson
00000060-n\tspa:lemma:root\ts
";

fn translated(lemmas: &str) -> Result<Folder, String> {
    let folder = Folder::with(&[("spa.tab", lemmas)]);
    folder.build(Some(TINY), &BuildOptions { lemmas: Some(folder.path("spa.tab")), ..Default::default() })?;
    Ok(folder)
}

fn conllu(words: &[(&str, &str, &str)]) -> String {
    let row = |((form, lemma, tag), number)| format!("{number}\t{form}\t{lemma}\t{tag}\t_\t_\t_\t_\t_\t_\n");
    words.iter().copied().zip(1..).map(row).collect()
}

#[test]
fn words_are_looked_up_without_english_rules() {
    let saved = format!("\u{feff}{}", LEMMAS.replace('\n', "\r\n\r\n").replace("-n\tlemma", "-N\tLemma"));
    for lemmas in [LEMMAS, &saved] {
        let folder = translated(lemmas).unwrap();
        let engine = Engine::open(folder.path("a.wsd")).unwrap();
        let found = |word| engine.lookup(word, None).len();
        assert_eq!(["Banco", "casa de cambio", "CAÑA", "can\u{303}a", "ano"].map(found), [2, 1, 1, 1, 1]);
        assert_eq!(["año", "cana", "sons", "bank", "geese"].map(found), [0; 5]);
        let firm = engine.synset("casa_de_cambio#n#1").unwrap();
        assert_eq!(firm.gloss(), "una firma que guarda dinero; \"el banco cerró\"");
        assert_eq!(firm.related("hypernym").next().unwrap().to_string(), "00000010-n");
        assert_eq!(engine.synset("ano#n#1").unwrap().definition(), "a loud bird");
        assert_eq!(engine.language(), "spa");
        assert!(engine.sections().all(|(name, _)| !matches!(name, "hybrid" | "front-end")));
        assert!(["CC0", "not lemma, def or exe: 1"].iter().all(|part| engine.manifest().contains(part)));
        assert!(engine.worker().tag("el banco").unwrap_err().to_string().contains("only in English"));
    }
}

#[test]
fn the_habits_of_published_files_are_understood() {
    let rows = "# Invented\tcmn\n00000020-n\teng:def\t0\ta firm\n00000020-n\tcmn:def\t0\t公司\n\
                00000020-n\tcmn:lemma\t快+的\n00000030-n\tcmn:lemma\t\n00000040-n\tcmn:lemma\tC++\n";
    let folder = translated(rows).unwrap();
    let engine = Engine::open(folder.path("a.wsd")).unwrap();
    assert_eq!(engine.synset("快#n#1").unwrap().definition(), "公司");
    assert_eq!(engine.lookup("C++", None).len(), 1);
    assert!(["another language: 1", "gaps: 1"].iter().all(|note| engine.manifest().contains(note)));
}

#[test]
fn ids_convert_between_a_wordnet_and_its_translation() {
    let (spanish, english) = (translated(LEMMAS).unwrap(), Folder::with(&[]));
    english.build(Some(TINY), &BuildOptions::default()).unwrap();
    let [spanish, english] = [&spanish, &english].map(|folder| Engine::open(folder.path("a.wsd")).unwrap());
    for id in ["00000020-n", "00000040-n"] {
        assert_eq!(spanish.convert_synset(english.synset(id).unwrap())[0].id(), id);
        assert_eq!(english.convert_synset(spanish.synset(id).unwrap())[0].id(), id);
    }
    let banco = spanish.sense("banco#n#2").unwrap();
    assert_eq!((spanish.convert_sense(banco), english.convert_sense(banco)), (Some(banco), None));
    let other = Folder::with(&[("words", "banco 00000020-n")]);
    other.build(None, &BuildOptions { dictionary: Some(other.path("words")), ..Default::default() }).unwrap();
    let other = Engine::open(other.path("a.wsd")).unwrap();
    assert_eq!(other.convert_synset(english.synset("00000020-n").unwrap()), []);
}

#[test]
fn replacing_the_default_index_with_another_wordnet_is_announced() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_wsd-index"));
    let output = command.args(["build", TINY]).env("WSD_CACHE", folder.path()).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("now the default index"));
}

#[test]
fn only_tagged_input_is_taken() {
    let folder = translated(LEMMAS).unwrap();
    let input = conllu(&[
        ("Cañas", "caña", "NOUN"),
        ("son", "ser", "AUX"),
        ("años", "año", "NOUN"),
        ("sons", "_", "NOUN"),
    ]);
    let tag = |options| folder.run(&format!("tag --index a.wsd {options}"), &input);
    assert_eq!(tag("--input-format conllu -f keys").text(), "1.0 00000050-n\n");
    assert!(tag("--input-format conllu -f conllu").text().contains("\tSynset=00000050-n\n"));
    tag("--input-format conllu --method hybrid").failure(2, &["trained on English", "walk"]);
    for format in ["--input-format text", "--input-format lines -f tsv", "--input-format jsonl"] {
        assert_eq!(tag(format).failure(2, &["only in English", "spa", "CoNLL-U"]), "");
    }
}

#[test]
fn a_wn_lmf_lexicon_s_language_decides() {
    for (language, expected, plurals) in [("en-GB", "en", 1), ("es", "es", 0)] {
        let source = format!(
            r#"<LexicalResource><Lexicon id="x" label="X" version="1" language="{language}" license="CC0">
            <LexicalEntry id="e"><Lemma writtenForm="gato" partOfSpeech="n"/><Sense id="s" synset="x-1"/></LexicalEntry>
            <Synset id="x-1" partOfSpeech="n"/></Lexicon></LexicalResource>"#
        );
        let folder = Folder::with(&[("x.xml", &source)]);
        folder.build(folder.path("x.xml").to_str(), &BuildOptions::default()).unwrap();
        let engine = Engine::open(folder.path("a.wsd")).unwrap();
        assert_eq!((engine.language(), engine.lookup("gatos", None).len()), (expected, plurals));
        assert_eq!(engine.check_raw_text().is_ok(), expected == "en");
    }
}

#[test]
fn faults_in_lemmas_are_named() {
    for (lemmas, problem) in [
        (format!("{LEMMAS}00000099-n\tlemma\tnada"), "spa.tab:11: Tiny 1.0 has no synset"),
        (format!("{LEMMAS}00000010-n lemma cosa"), "spa.tab:11: expected an id"),
        (format!("{LEMMAS}00000010-n\tfra:lemma\tchose"), "spa.tab:11: a second language"),
        ("00000010-n\tlemma\tcosa".to_owned(), "names no language"),
    ] {
        let error = translated(&lemmas).err().unwrap();
        assert!(error.contains(problem), "{error}");
    }
}

#[test]
fn banco_beside_money_is_financial_and_in_a_park_is_a_bench() {
    let Some(data) = std::env::var_os("WSD_DATA").map(PathBuf::from) else {
        // The test harness would swallow `eprintln!`.
        return std::io::stderr()
            .write_all(b"skipped: WSD_DATA is not set, and Spanish is needed\n")
            .unwrap();
    };
    let folder = Folder::with(&[]);
    let lemmas = Some(data.join("wordnets/wn-data-spa.tab.gz"));
    folder.build(None, &BuildOptions { lemmas, ..Default::default() }).unwrap();
    let banco = |method: &str, [a, b]: [&str; 2]| {
        let input = conllu(&[("bancos", "banco", "NOUN"), (a, a, "NOUN"), (b, b, "NOUN")]);
        let words =
            folder.run(&format!("tag --index a.wsd --input-format conllu -f jsonl {method}"), input).json();
        words[0]["synset"].as_str().unwrap().to_owned()
    };
    assert_eq!(banco("", ["dinero", "préstamo"]), "08420278-n");
    assert_eq!(banco("", ["asiento", "parque"]), "02828884-n");
}
