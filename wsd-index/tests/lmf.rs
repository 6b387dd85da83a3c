//! WN-LMF sources and extensions: invented ones, then the published ones under `WSD_DATA`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use wsd_index::lexicon::Lexicon;
use wsd_index::source::{extend, read, read_lexicon};
use wsd_index::{BuildOptions, build, compile};
use wsd_query::Engine;

const PETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lmf/pets.xml");
const GERBILS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/lmf/gerbils.xml");

fn small() -> BuildOptions {
    BuildOptions { small: true, ..BuildOptions::default() }
}

fn engine(lexicon: &Lexicon) -> Engine {
    Engine::from_bytes(&compile(lexicon, &small(), &|_| ()).unwrap()).unwrap()
}

fn synsets(engine: &Engine, word: &str) -> Vec<String> {
    engine.lookup(word, None).map(|sense| sense.synset().id().to_owned()).collect()
}

fn read_bytes(name: &str, bytes: impl AsRef<[u8]>) -> Result<Lexicon, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    read(folder.path().join(name)).map_err(|error| error.to_string())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(bytes).unwrap();
    packed.finish().unwrap()
}

fn published(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("WSD_DATA").map(|data| Path::new(&data).join("wordnets").join(name));
    if path.is_none() {
        std::io::stderr()
            .write_all(format!("skipped: WSD_DATA is not set, and {name} is needed\n").as_bytes())
            .unwrap();
    }
    path
}

#[test]
fn a_lexicon_keeps_its_words_keys_glosses_and_relations() {
    let lexicon = read(PETS).unwrap();
    assert!(lexicon.notes[0].starts_with("Left out 2 ") && lexicon.notes[1].contains("mascotas"));
    let engine = engine(&lexicon);
    assert_eq!(synsets(&engine, "mice"), ["pets-2-n", "pets-3-n"]);
    let pet = engine.synset("i1").unwrap();
    assert_eq!(
        Vec::from_iter(pet.senses().map(|sense| sense.key())),
        ["pet%1:05:00::", "'house_pet%1:05:00::"]
    );
    assert_eq!(pet.definition(), r#"an animal kept for company & called: "dear""#);
    assert_eq!(Vec::from_iter(pet.examples()), ["feed the pet"]);
    assert_eq!((pet.supersense(), pet.ili()), ("noun.animal", Some("i1")));
    let mouse = engine.sense("mouse%1:05:00::").unwrap();
    assert_eq!((mouse.count(), mouse.synset().ili(), mouse.synset().gloss()), (4, None, "a small rodent"));
    assert_eq!(Vec::from_iter(pet.hyponyms()), [mouse.synset()]);
    let nibble = mouse.related("agent").next().unwrap();
    assert_eq!((nibble.key(), Vec::from_iter(nibble.frames())), ("", vec!["Something ----s at something"]));
}

#[test]
fn another_lexicon_can_be_chosen_and_shares_interlingual_ids() {
    let spanish = engine(&read_lexicon(PETS.as_ref(), Some("mascotas")).unwrap());
    let english = engine(&read(PETS).unwrap());
    assert_eq!(spanish.convert_synset(english.synset("pets-1-n").unwrap())[0].id(), "mascotas-1-n");
    assert_eq!(spanish.convert_synset(english.synset("pets-4-v").unwrap()), []);
    assert!(read_lexicon(PETS.as_ref(), Some("cats")).unwrap_err().to_string().contains("mascotas"));
}

#[test]
fn an_extension_adds_senses_words_counts_and_relations() {
    let mut lexicon = read(PETS).unwrap();
    extend(&mut lexicon, GERBILS.as_ref()).unwrap();
    let engine = engine(&lexicon);
    assert_eq!(synsets(&engine, "mouse"), ["gerbils-1-n", "pets-2-n", "pets-3-n"]);
    assert_eq!(synsets(&engine, "companion"), ["pets-1-n"]);
    assert_eq!(engine.sense("mouse%1:05:00::").unwrap().count(), 7);
    assert_eq!(engine.synset("pets-1-n").unwrap().hyponyms().count(), 2);
    assert!(read(GERBILS).unwrap_err().to_string().contains("--extension"));
    let mut other = read_lexicon(PETS.as_ref(), Some("mascotas")).unwrap();
    let message = extend(&mut other, GERBILS.as_ref()).unwrap_err().to_string();
    assert!(message.contains("gerbils.xml:15: a reference dangles"), "{message}");
}

#[test]
fn an_extension_for_another_base_version_or_language_is_reported() {
    let file = tempfile::Builder::new().suffix(".xml").tempfile().unwrap();
    let report = |old: &str, new: &str| {
        fs::write(&file, fs::read_to_string(GERBILS).unwrap().replace(old, new)).unwrap();
        let mut lexicon = read(PETS).unwrap();
        lexicon.notes.clear();
        extend(&mut lexicon, file.path()).map_or_else(|error| error.to_string(), |()| lexicon.notes.concat())
    };
    assert_eq!(report(r#" version="2""#, ""), "");
    assert_eq!(report(r#""2""#, r#""1""#), r#""gerbils" was written for "pets 1", but is added to Pets 2"#);
    assert!(report(r#""en""#, r#""de""#).contains("read as English"));
    let error = report("pets", "zoo");
    assert!(error.contains("dangles") && error.contains(r#"written for "zoo 2""#), "{error}");
}

#[test]
fn a_synset_without_words_can_be_looked_up() {
    let folder = tempfile::tempdir().unwrap();
    let (source, index) = (folder.path().join("a.xml"), folder.path().join("a.wsd"));
    let wordless = r#"<Synset id="pets-9-n" partOfSpeech="n"/><SyntacticBehaviour"#;
    fs::write(&source, fs::read_to_string(PETS).unwrap().replace("<SyntacticBehaviour", wordless)).unwrap();
    build(Some(&source), &index, &small(), &|_| ()).unwrap();
    assert_eq!(synsets(&Engine::open(index).unwrap(), "pets-9-n"), ["pets-9-n"]);
}

#[test]
fn the_manual_s_extension_changes_the_sense_of_its_term() {
    let manual = include_str!("../../docs/building-indexes.md");
    let folder = tempfile::tempdir().unwrap();
    let (extension, index) = (folder.path().join("forge.xml"), folder.path().join("forge.wsd"));
    fs::write(&extension, manual.split("```xml\n").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    build(None, &index, &BuildOptions { extensions: vec![extension], ..BuildOptions::default() }, &|_| ())
        .unwrap();
    let mut worker = Engine::open(index).unwrap().worker();
    assert!(!worker.engine().manifest().contains("was written for"));
    let mut fork = |text: &str| {
        worker.tag_word(text, text.find("fork").unwrap()).unwrap().unwrap().synset().id().to_owned()
    };
    assert_eq!(fork("The programmer fixed the software in a fork of the source code"), "forge-fork-n");
    assert_eq!(fork("She ate her dinner with a knife and a fork"), "03383948-n");
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let text = fs::read_to_string(PETS).unwrap();
    let shown =
        |name, bytes: &[u8]| format!("{:?}", Lexicon { files: vec![], ..read_bytes(name, bytes).unwrap() });
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n\r\n"));
    let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    for (name, bytes) in
        [("A.XML", marked.as_bytes()), ("a.lmf", &utf16), ("a.xml.gz", &gzip(text.as_bytes()))]
    {
        assert_eq!(shown(name, bytes), shown("a.xml", text.as_bytes()), "{name}");
    }
}

#[test]
fn a_sense_is_found_by_its_id_in_the_file() {
    let text =
        fs::read_to_string(PETS).unwrap().replace("pets-", "my-pets-").replace("house pet", "house-pet");
    let engine = engine(&read_bytes("a.xml", text).unwrap());
    for (id, key) in [
        ("my-pets-mouse__1.18.00..", Some("mouse%1:18:00::")),
        ("oewn-mouse__1.05.00..", Some("mouse%1:05:00::")),
        ("my-pets--ap-house-pet__1.05.00..", Some("'house-pet%1:05:00::")),
        ("my-pets--apos-house--pet__1.05.00..", Some("'house-pet%1:05:00::")),
        ("my-pets-field-mouse__1.05.00..", None),
        ("my-pets-mouse__1.05.01..", None),
    ] {
        assert_eq!(engine.lookup(id, None).next().map(|sense| sense.key()), key, "{id}");
    }
}

#[test]
fn an_adjective_s_position_is_kept() {
    let text =
        fs::read_to_string(PETS).unwrap().replace(r#"id="pets-pet" "#, r#"id="pets-pet" adjposition="a" "#);
    let engine = engine(&read_bytes("a.xml", text).unwrap());
    assert_eq!(["pet#n#1", "mouse#n#1"].map(|id| engine.sense(id).unwrap().position()), [Some("a"), None]);
}

fn tar_gz(files: &[(&str, &str)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, text) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(text.len() as u64);
        tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    }
    gzip(&tar.into_inner().unwrap())
}

#[test]
fn a_package_gives_its_wordnet_or_its_extension() {
    let pets = fs::read_to_string(PETS).unwrap();
    let others = [("p/LICENSE", "MIT"), ("p/._pets.xml", "\0\u{5}Mac OS X"), ("p/about.xml", "<About/>")];
    let package = tar_gz(&[&others[..], &[("p/pets.xml", &pets)]].concat());
    let mut lexicon = read_bytes("pets.tar.gz", &package).unwrap();
    assert_eq!(format!("{:?}", lexicon.synsets), format!("{:?}", read(PETS).unwrap().synsets));

    let extension = tempfile::Builder::new().suffix(".tgz").tempfile().unwrap();
    fs::write(&extension, tar_gz(&[("g/gerbils.xml", &fs::read_to_string(GERBILS).unwrap())])).unwrap();
    extend(&mut lexicon, extension.path()).unwrap();
    assert_eq!(lexicon.name, "Pets 2 with Gerbils 1");

    let faulty = tar_gz(&[("pets.xml", &pets.replace("<Count>4", "<Count>four"))]);
    assert!(read_bytes("a.tar.gz", faulty).unwrap_err().contains("pets.xml:14: "));
    assert!(read_bytes("a.tar.gz", tar_gz(&others)).unwrap_err().contains("there is no data.noun"));
    assert!(read_bytes("a.tar.gz", &package[..package.len() - 4]).unwrap_err().contains("cannot read"));
}

#[test]
fn a_collection_gives_the_lexicon_that_is_chosen() {
    let french = r#"<LexicalResource><Lexicon id="animaux" language="fr"><Requires id="pets" version="2"/>
        <Synset id="animaux-1-n" ili="i1" partOfSpeech="n"/></Lexicon></LexicalResource>"#;
    let file = tempfile::Builder::new().suffix(".tar.gz").tempfile().unwrap();
    fs::write(
        &file,
        tar_gz(&[("all/en/en.xml", &fs::read_to_string(PETS).unwrap()), ("all/fr/fr.xml", french)]),
    )
    .unwrap();
    let chosen = |id| read_lexicon(file.path(), id).map_err(|error| error.to_string());
    assert_eq!(chosen(Some("mascotas")).unwrap().language, "es");
    assert!(chosen(Some("animaux")).unwrap().notes[0].contains(r#"leaves its relations to "pets""#));
    for id in [None, Some("tiere")] {
        assert!(chosen(id).unwrap_err().ends_with(r#"choose from ["animaux", "mascotas", "pets"]"#));
    }
}

#[test]
fn faults_name_their_line() {
    let text = fs::read_to_string(PETS).unwrap();
    let deep = "<Tag>".repeat(70);
    for (old, new, expected) in [
        (r#"target="pets-1-n""#, r#"target="pets-9-n""#, "40: a reference dangles"),
        (r#"synset="pets-3-n""#, r#"synset="pets-9-n""#, "7: a reference dangles"),
        (r#"subcat="eats""#, r#"subcat="eat""#, "27: a reference dangles"),
        (r#"<Synset id="pets-4-v""#, r#"<Synset id="pets-3-n""#, "43: the id \"pets-3-n\" is used twice"),
        ("<Count>4", "<Count>four", "14: expected a whole number"),
        ("<Form ", "<Froms ", "11: WN-LMF has no element \"Froms\""),
        ("<Form ", &deep, "11: elements nest"),
        (r#" writtenForm="mice""#, "", "11: <Form> has no writtenForm"),
        ("&amp;", "&nbsp;", "35: "),
        ("</LexicalResource>\n", "", "54: the XML is cut short"),
    ] {
        let message = read_bytes("a.xml", text.replacen(old, new, 1)).unwrap_err();
        assert!(message.contains(&format!("a.xml:{expected}")), "{message}");
    }
    let latin1 = Vec::from_iter(text.chars().map(|letter| letter as u8));
    assert!(read_bytes("a.xml", latin1).unwrap_err().contains("a.xml:48: "));
}

#[test]
fn sources_past_a_limit_are_refused() {
    assert!(read_bytes("a.xml.gz", gzip(&vec![b' '; 17 << 20])).unwrap_err().contains("over 16 MiB"));
    let file = tempfile::Builder::new().suffix(".xml").tempfile().unwrap();
    file.as_file().set_len(600 << 20).unwrap();
    assert!(read(file.path()).unwrap_err().to_string().contains("more than 512 MiB"));
}

#[test]
fn the_published_samples_compile() {
    let Some(folder) = published("lmf-samples") else { return };
    let sample = |name: &str| engine(&read(folder.join(name)).unwrap());
    for name in ["sense-key-variations.xml", "sense-key-variations2.xml"] {
        assert_eq!(
            sample(name).lookup("'s Gravenhage", None).next().unwrap().key(),
            "'s_gravenhage%1:15:00::"
        );
    }
    assert!(sample("sense-member-order.xml").synsets().all(|synset| synset.to_string().starts_with("bar.")));
    assert_eq!(sample("mini-lmf-1.3.xml").synset("test-ws-1").unwrap().definition(), "one two three");
    assert_eq!(synsets(&sample("mini-lmf-1.4.xml"), "foo bar"), ["test-1.4-2", "test-1.4-1"]);
    assert_eq!(synsets(&sample("mini-lmf-1.1.xml"), "たとえ"), ["test-ja-0002-n"]);
    let mut english = read(folder.join("mini-lmf-1.0.xml")).unwrap();
    extend(&mut english, &folder.join("mini-lmf-1.1.xml")).unwrap();
    assert_eq!(synsets(&engine(&english), "illustrate"), ["test-en-0003-v", "test-en-ext-0008-v"]);
}

#[test]
fn open_english_wordnet_takes_its_counts_from_wordnet_3_0_and_converts() {
    let Some(source) = published("english-wordnet-2024.xml.gz") else { return };
    let folder = tempfile::tempdir().unwrap();
    build(Some(&source), &folder.path().join("oewn.wsd"), &small(), &|_| ()).unwrap();
    let oewn = Engine::open(folder.path().join("oewn.wsd")).unwrap();
    let princeton = Engine::open(wsd_index::default_index(&|_| ()).unwrap()).unwrap();
    assert_eq!(oewn.synsets().len(), 120_630);
    for key in ["'hood%1:14:01::", "yahoo!%1:10:01::", "lgbt+%1:14:00::", "used_to%5:00:00:accustomed_to:00"]
    {
        assert_eq!(oewn.sense(key).unwrap().key(), key);
    }
    let ids = Vec::from_iter(read(&source).unwrap().synsets.into_iter().flat_map(|synset| synset.senses));
    let unknown = ids.iter().filter(|sense| oewn.sense(&sense.id).is_none()).map(|sense| &sense.id);
    assert_eq!(Vec::from_iter(unknown), [""; 0]);
    let book = |engine: &Engine| {
        Vec::from_iter(engine.lookup("book", None).map(|sense| (sense.key().to_owned(), sense.count())))
    };
    assert_eq!(book(&oewn)[..9], book(&princeton)[..9]);
    assert!(oewn.lookup("book", None).any(|sense| sense.form() == "Book"));
    assert_eq!(oewn.convert_synset(princeton.synset("08420278-n").unwrap())[0].id(), "oewn-08437235-n");
    assert_eq!(princeton.convert_sense(oewn.sense("lgbt+%1:14:00::").unwrap()), None);
}
