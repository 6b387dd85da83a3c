//! Reading database files: an invented database, each fault in it, and Princeton's own.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;
use wsd_index::lexicon::{Lexicon, Sense};
use wsd_index::source::{UNPACKED_LIMIT, read};

const TINY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tiny");

/// A copy of the tiny database with each file's text changed, or the file left out.
fn copy_with(change: impl Fn(&str, String) -> Option<String>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(TINY).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        if let Some(text) = change(&name, fs::read_to_string(file.path()).unwrap()) {
            fs::write(folder.path().join(name), text).unwrap();
        }
    }
    folder
}

fn content(path: impl AsRef<Path>) -> String {
    format!("{:?}", Lexicon { files: Vec::new(), ..read(path).unwrap() })
}

fn failure(path: impl AsRef<Path>) -> String {
    read(path).unwrap_err().to_string()
}

fn sense<'a>(lexicon: &'a Lexicon, key: &str) -> (&'a str, &'a Sense) {
    let mut senses = lexicon.synsets.iter().flat_map(|synset| synset.senses.iter().map(|s| (&*synset.id, s)));
    senses.find(|(_, sense)| sense.key == key).unwrap_or_else(|| panic!("no {key}"))
}

fn tar_gz(folders: &[&str]) -> Vec<u8> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    folders.iter().for_each(|folder| tar.append_dir_all(folder, TINY).unwrap());
    tar.append_path_with_name(Path::new(TINY).join("verb.exc"), "Tiny/dict/dbfiles/noun.exc").unwrap();
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn every_field_is_read() {
    let lexicon = read(TINY).unwrap();
    assert_eq!(lexicon.name, "Tiny 1.0");
    assert_eq!(lexicon.licence, "An invented database for tests.\nTiny 1.0 Copyright nobody.");
    let (id, bank) = sense(&lexicon, "bank%1:14:00::");
    assert_eq!((id, bank.number, bank.count), ("00000020-n", 2, 7));
    assert_eq!(lexicon.synsets[1].supersense, "noun.group");
    assert_eq!(lexicon.synsets[2].gloss, "the side of a river | or of a canal");
    let pointer = lexicon.synsets[1].pointers[1];
    assert_eq!(lexicon.relation_types[usize::from(pointer.relation)], "derivation");
    assert_eq!((&*lexicon.synsets[pointer.target as usize].id, pointer.words), ("00000010-v", Some((0, 0))));
    let frames = |key| sense(&lexicon, key).1.frames.iter().map(|&frame| &lexicon.frames[usize::from(frame)]);
    assert!(frames("bank%2:40:00::").eq(["Somebody ----s something"]));
    assert!(frames("stash%2:40:00::").eq(["Somebody ----s something", "Somebody ----s"]));
    let (id, galore) = sense(&lexicon, "galore%5:00:00:ample:01");
    assert_eq!((id, &*galore.word), ("00000020-a", "galore"));
    assert_eq!(sense(&lexicon, "éclair%1:06:00::").1.word, "Éclair");
    assert_eq!(sense(&lexicon, "3:1%1:06:00::").1.word, "3:1");
    assert_eq!([0, 2].map(|id| sense(&lexicon, &format!("orb%1:17:0{id}::")).1.number), [1, 1]);
    let bases = lexicon.exceptions.iter().filter(|exception| exception.form == "thingies");
    assert!(bases.map(|exception| &exception.base).eq(["thingy", "thing"]));
}

#[test]
fn without_the_sense_index_only_counts_are_lost() {
    let mut expected = Lexicon { files: Vec::new(), ..read(TINY).unwrap() };
    expected.synsets.iter_mut().flat_map(|synset| &mut synset.senses).for_each(|sense| sense.count = 0);
    let folder = copy_with(|name, text| (name != "index.sense").then_some(text));
    assert_eq!(content(&folder), format!("{expected:?}"));
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let folder = copy_with(|_, text| Some(format!("\u{feff}{}", text.replace('\n', "  \r\n\r\n"))));
    fs::rename(folder.path().join("data.noun"), folder.path().join("DATA.NOUN")).unwrap();
    assert_eq!(content(&folder), content(TINY));
    assert_eq!(content(copy_with(|_, text| Some(text.replace('\n', "\r")))), content(TINY));
    for file in fs::read_dir(&folder).unwrap().flatten() {
        let text = fs::read_to_string(file.path()).unwrap();
        fs::write(file.path(), Vec::from_iter(text.encode_utf16().flat_map(u16::to_be_bytes))).unwrap();
    }
    assert_eq!(content(&folder), content(TINY));
    let long_header = copy_with(|_, text| Some("  0 More.\n".repeat(30) + &text));
    assert_eq!(read(&long_header).unwrap().synsets.len(), 12);
}

#[test]
fn archives_and_a_dict_folder_read_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("tiny.tar.gz"), tar_gz(&["Tiny/dict"])).unwrap();
    let mut zip = zip::ZipWriter::new(File::create(path("TINY.ZIP")).unwrap());
    for file in fs::read_dir(TINY).unwrap().flatten() {
        let name = format!("wordnet/{}", file.file_name().display());
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&fs::read(file.path()).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    fs::rename(copy_with(|_, text| Some(text)).keep(), path("dict")).unwrap();
    for name in ["tiny.tar.gz", "TINY.ZIP", ""] {
        assert_eq!(content(path(name)), content(TINY), "{name}");
    }
}

#[test]
fn open_english_wordnet_s_frames_are_read() {
    let lexicon =
        read(copy_with(|_, text| Some(text.replace("+ 08 00 + 02 02", "+ 36 00 + 39 02")))).unwrap();
    let frames =
        sense(&lexicon, "stash%2:40:00::").1.frames.iter().map(|&frame| &lexicon.frames[usize::from(frame)]);
    assert!(frames.eq(["Somebody ----s at something", "Somebody ----s out of somebody"]));
}

/// An invented database that calls itself `name`, with the three verbs whose pointers differ between copies of 3.0.
fn with_verbs(name: &str, [suppress, restrain, inhibit]: [&str; 3], gloss: &str) -> String {
    let verb = |offset, word, pointers: &str| {
        format!("{offset} 41 v 01 {word} 0 {:03} {pointers} | do\n", pointers.matches(" v ").count())
    };
    content(copy_with(|file, text| {
        let more = match file {
            "data.verb" => {
                verb("00612841", "a", suppress)
                    + &verb("02422663", "b", restrain)
                    + &verb("02423762", "c", inhibit)
            }
            "data.adj" => format!("01681307 00 a 01 d 0 000 | {gloss}\n"),
            "index.verb" => "a v 1 0 1 0 00612841\nb v 1 0 1 0 02422663\nc v 1 0 1 0 02423762\n".to_owned(),
            "index.adj" => "d a 1 0 1 0 01681307\n".to_owned(),
            "index.sense" => return None,
            _ => String::new(),
        };
        Some(text.replace("Tiny 1.0", name) + &more)
    }))
}

#[test]
fn every_copy_of_wordnet_3_0_reads_the_same() {
    let cycle = "@ 02423762 v 0000 ~ 02423762 v 0000";
    let princeton = ["", cycle, "@ 02422663 v 0000 ~ 02422663 v 0000"];
    let nltk = ["", cycle, "@ 00612841 v 0000 ~ 02422663 v 0000"];
    let debian = ["~ 02423762 v 0000", "@ 02423762 v 0000", "@ 00612841 v 0000 ~ 02422663 v 0000"];
    let mended = with_verbs("WordNet 3.X", debian, r#"so: "it is""#);
    for (verbs, gloss) in [(princeton, r#"so:"it is""#), (nltk, r#"so:"it is""#), (debian, r#"so: "it is""#)]
    {
        assert_eq!(with_verbs("WordNet 3.0", verbs, gloss), mended.replace("3.X", "3.0"));
    }
    assert_ne!(with_verbs("WordNet 3.X", princeton, r#"so: "it is""#), mended);
}

#[test]
fn a_faulty_line_is_named() {
    for (file, right, wrong, expected) in [
        (
            "data.noun",
            "~ 00000040",
            "~ 00000041",
            "data.noun:3: a pointer dangles: data.noun has no synset 00000041",
        ),
        ("data.noun", "v 0101", "v 0103", "data.noun:4: a pointer dangles: synset 00000010 has no word 3"),
        ("data.noun", "v 0101", "v 0301", "data.noun:4: expected a pointer's word numbers"),
        ("data.noun", "00000030 17", "00000020 17", "data.noun:5: offset 00000020 is used twice"),
        ("data.noun", "00000040 05", "00000040 45", "data.noun:6: expected a lexicographer file"),
        ("data.noun", " 000 | the world", "", "data.noun:7: the line ends where a pointer count should be"),
        ("data.noun", "000 | the world", "4000000000 \x1b[2J", r#"pointer symbol, found "\u{1b}[2J""#),
        ("data.verb", "+ 02 02", "+ 02 03", "data.verb:3: expected a frame's word number"),
        ("data.verb", "+ 02 02", "+ 00 02", "data.verb:3: expected a frame from"),
        ("data.adj", "001 & 00000010 a 0000", "000", "data.adj:4: a satellite adjective has no & pointer"),
        ("data.adv", "02 r", "02 n", "data.adv:3: expected this file's part of speech"),
        ("index.sense", "keep%2:40:00:: 00000020 1 4\n", "", "data.verb:4: index.sense does not list"),
        ("index.sense", "goose%", "geese%", "index.sense:8: synset 00000040-n has no word \"geese\""),
        ("index.sense", "goose%", "goose", "index.sense:8: expected a sense key"),
        ("noun.exc", "geese goose", "geese", "noun.exc:1: the line ends where a base form should be"),
    ] {
        let folder =
            copy_with(|name, text| Some(if name == file { text.replace(right, wrong) } else { text }));
        let message = failure(&folder);
        assert!(message.contains(expected), "{message}");
    }
    let folder = copy_with(|_, text| Some(text));
    for text in [&b"kept keep\nflamb\xe9ed flambe\n"[..], b"kept keep\r\n\xe9", b"kept keep\r\xe9\r"] {
        fs::write(folder.path().join("verb.exc"), text).unwrap();
        assert!(failure(&folder).contains("verb.exc:2: the text is not UTF-8"));
    }
}

#[test]
fn what_is_not_one_whole_database_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert!(failure(&folder).contains("there is no data.noun"));
    assert!(failure(folder.path().join("absent")).contains("cannot read"));
    assert!(
        failure(copy_with(|name, text| (name != "data.adv").then_some(text))).contains("data.adv is missing")
    );
    assert!(failure(copy_with(|_, _| Some(String::new()))).contains("no synsets"));
    let whole = tar_gz(&["dict"]);
    for (name, bytes, expected) in [
        ("notes.txt", &b"hello"[..], "not a source"),
        ("foreign.zip", b"hello", "cannot read"),
        ("foreign.tar.xz", b"hello", "cannot read"),
        ("cut.tar.gz", &whole[..whole.len() - 4], "cannot read"),
        ("two.tar.gz", &tar_gz(&["a", "b"]), "give a folder with only one"),
    ] {
        fs::write(folder.path().join(name), bytes).unwrap();
        let message = failure(folder.path().join(name));
        assert!(message.contains(expected) && message.contains(name), "{message}");
    }
}

#[test]
fn a_source_past_the_limit_is_refused_from_its_stated_size() {
    let folder = tempfile::tempdir().unwrap();
    File::create(folder.path().join("data.noun")).unwrap().set_len(UNPACKED_LIMIT + 1).unwrap();
    assert!(failure(&folder).contains("more than 512 MiB"));
    let mut header = tar::Header::new_gnu();
    header.set_path("other").unwrap();
    header.set_size(UNPACKED_LIMIT + 1);
    header.set_cksum();
    let path = folder.path().join("large.tar.gz");
    let mut gzip = flate2::write::GzEncoder::new(File::create(&path).unwrap(), flate2::Compression::fast());
    gzip.write_all(header.as_bytes()).unwrap();
    gzip.finish().unwrap();
    assert!(failure(path).contains("more than 512 MiB"));
}

#[test]
fn princetons_releases_are_read_whole() {
    let Some(data) = std::env::var_os("WSD_DATA") else {
        // Written directly, because the test harness hides `eprintln!`.
        return writeln!(std::io::stderr(), "skipped: WSD_DATA is not set").unwrap();
    };
    let release =
        |version| read(Path::new(&data).join(format!("wordnets/wordnet-{version}.tar.xz"))).unwrap();
    let lexicon = release("3.0");
    assert_eq!((&*lexicon.name, lexicon.synsets.len()), ("WordNet 3.0", 117_659));
    assert_eq!(sense(&lexicon, "eat%2:34:00::").0, "01168468-v");
    let (id, first) = sense(&lexicon, "first%5:00:00:ordinal:00");
    assert_eq!((id, first.number, first.count), ("02202047-a", 2, 61));
    assert_eq!(release("3.1").synsets.len(), 117_791);
}
