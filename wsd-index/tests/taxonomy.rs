//! The taxonomy of an invented database: cycles, several tops, and files of counts.

use std::io::Write;

use wsd_index::lexicon::{Lexicon, Pointer};
use wsd_index::{BuildOptions, Error};
use wsd_query::{Engine, Measure};

const COUNTS: &str = "wnver::x\n10n 6 ROOT\n20n 2\n30n 2 ROOT\n40n 0\n10v 1 ROOT\n";

fn tiny() -> Lexicon {
    wsd_index::source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tiny")).unwrap()
}

fn compile(lexicon: &Lexicon, counts: Option<&[u8]>) -> Result<Engine, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ic.dat");
    let information_content = counts.map(|counts| std::fs::write(&path, counts).map(|()| path).unwrap());
    let options =
        BuildOptions { information_content, without_models: true, small: false, ..BuildOptions::default() };
    Ok(Engine::from_bytes(&wsd_index::compile(lexicon, &options, &|_| ())?).unwrap())
}

fn value(engine: &Engine, measure: Measure, a: &str, b: &str) -> f64 {
    engine.comparer(measure).unwrap().synsets(engine.synset(a).unwrap(), engine.synset(b).unwrap()).unwrap()
}

#[track_caller]
fn assert_share(engine: &Engine, id: &str, share: f64) {
    assert!((value(engine, Measure::Resnik, id, id) + share.ln()).abs() < 1e-7);
}

fn add_hypernym(lexicon: &mut Lexicon, from: usize, to: usize) {
    let relation = lexicon.relation_types.iter().position(|name| name == "hypernym").unwrap() as u8;
    lexicon.synsets[from].pointers.push(Pointer { relation, target: to as u32, words: None });
}

#[test]
fn a_cycle_counts_as_one_level() {
    // The two verbs are each other's hypernym already. Now a noun is its own, and three form a ring.
    let mut lexicon = tiny();
    for (from, to) in [(0, 0), (2, 4), (4, 5), (5, 2), (5, 1)] {
        add_hypernym(&mut lexicon, from, to);
    }
    let engine = compile(&lexicon, None).unwrap();
    let depths = ["keep.v.01", "stash.v.01", "thing.n.01", "orb.n.01", "éclair.n.01"]
        .map(|id| engine.synset(id).unwrap().depth());
    assert_eq!(depths, [0, 0, 0, 2, 2].map(Some));
    assert_eq!(value(&engine, Measure::Path, "keep.v.01", "stash.v.01"), 0.5);
    assert_eq!(value(&engine, Measure::Path, "orb.n.01", "goose.n.01"), 0.2);
    let [keep, stash] = ["keep.v.01", "stash.v.01"].map(|id| engine.synset(id).unwrap());
    assert!(keep.lowest_common_ancestors(stash).eq([keep, stash]));
    for &measure in Measure::ALL {
        assert!(value(&engine, measure, "keep.v.01", "stash.v.01").is_finite());
    }
}

#[test]
fn a_cycle_of_hyponyms_alone_ends() {
    let mut lexicon = tiny();
    let relation = lexicon.relation_types.iter().position(|name| name == "hyponym").unwrap() as u8;
    for (from, target) in [(4, 5), (5, 4)] {
        lexicon.synsets[from].pointers.push(Pointer { relation, target, words: None });
    }
    let engine = compile(&lexicon, None).unwrap();
    let [orb, eclair] = ["orb.n.01", "éclair.n.01"].map(|id| engine.synset(id).unwrap());
    assert_eq!(orb.hyponym_tree(usize::MAX), [(1, eclair)]);
    assert_eq!(orb.hypernym_paths(), [[orb]]);
}

#[test]
fn nouns_with_several_tops_meet_at_a_root() {
    let engine = compile(&tiny(), None).unwrap();
    let values = [Measure::Path, Measure::Lch, Measure::Wup, Measure::Resnik]
        .map(|measure| value(&engine, measure, "goose.n.01", "orb.n.01"));
    assert_eq!(values, [0.25, 0.0, 0.4, 0.0]);
}

#[test]
fn too_many_ancestors_are_refused() {
    let mut lexicon = tiny();
    let mut parent = 0;
    for number in 1..=251 {
        assert!(number < 251 || compile(&lexicon, None).is_ok());
        let mut link = lexicon.synsets[2].clone();
        (link.id, link.senses[0].word) = (format!("link{number}"), format!("link{number}"));
        let child = lexicon.synsets.len();
        lexicon.synsets.push(link);
        add_hypernym(&mut lexicon, child, std::mem::replace(&mut parent, child));
    }
    assert!(compile(&lexicon, None).unwrap_err().to_string().contains("link251 has more than 250 ancestors"));
}

#[test]
fn default_counts_are_smoothed_and_include_descendants() {
    let mut lexicon = tiny();
    lexicon.synsets.iter_mut().flat_map(|synset| &mut synset.senses).for_each(|sense| sense.count = 0);
    lexicon.synsets[1].senses[0].count = 4;
    let engine = compile(&lexicon, None).unwrap();
    for (id, share) in [("goose.n.01", 0.1), ("money_house.n.01", 0.5), ("thing.n.01", 0.7)] {
        assert_share(&engine, id, share);
    }
}

#[test]
fn a_file_of_counts_is_read_however_it_was_saved() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(COUNTS.as_bytes()).unwrap();
    let untidy = format!(
        "\u{feff}{}",
        COUNTS.replace('\n', " \r\n\r\n").replace("0n ", "0N\t").replace("ROOT", "root")
    );
    let utf16 = Vec::from_iter(untidy.encode_utf16().flat_map(u16::to_le_bytes));
    let old_mac = COUNTS.replace('\n', "\r");
    for counts in [COUNTS.as_bytes(), &gzip.finish().unwrap(), untidy.as_bytes(), &utf16, old_mac.as_bytes()]
    {
        let engine = compile(&tiny(), Some(counts)).unwrap();
        for (id, count) in
            [("thing.n.01", 6.0), ("money_house.n.01", 2.0), ("goose.n.01", 0.5), ("orb.n.01", 0.5)]
        {
            assert_share(&engine, id, count / 8.0);
        }
        assert!(engine.manifest().contains("information content: ic.dat\n"));
        assert!(engine.manifest().contains("sha256 ic.dat, unpacked: "));
    }
}

#[test]
fn a_fault_in_a_file_of_counts_is_named_with_its_line() {
    for (old, new, message) in [
        ("20n 2", "20 2", "ic.dat:3: expected an offset"),
        ("20n 2", "20é 2", "ic.dat:3: expected an offset"),
        ("20n 2", "20n", "ic.dat:3: the line ends where a count"),
        ("20n 2", "20n -2", "ic.dat:3: expected a count"),
        ("20n 2", "20n inf", "ic.dat:3: expected a count"),
        ("20n 2", "20n 2 TOP", "ic.dat:3: expected ROOT or nothing"),
        ("20n 2", "21n 2", "ic.dat:3: Tiny 1.0 has no synset 00000021-n"),
        ("20n 2", "10n 2", "ic.dat:3: a second count for 00000010-n"),
        ("10v 1 ROOT", "", "ic.dat: no ROOT line has a count for the part of speech v"),
        (COUNTS, "", "ic.dat: no ROOT line"),
    ] {
        let error = compile(&tiny(), Some(COUNTS.replace(old, new).as_bytes())).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
