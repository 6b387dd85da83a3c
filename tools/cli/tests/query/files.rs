//! `tag` with folders and several files.

use crate::Folder;

fn letters() -> Folder {
    Folder::with(&[
        ("in/b.txt", "\u{feff}The geese"),
        ("in/a/z.txt", "mice"),
        ("in/empty.txt", ""),
        ("in/.hidden", "dogs"),
        ("in/.git/config", "dogs"),
        ("1.jsonl", "{\"text\": \"geese\"}\n{\"id\": \"own\", \"text\": \"mice\"}"),
        ("2.jsonl", "{\"text\": \"corgis\"}"),
    ])
}

/// The ids of `--format keys`: each word's document and start.
fn ids(keys: &str) -> Vec<&str> {
    keys.lines().map(|line| line.split(' ').next().unwrap()).collect()
}

#[test]
fn documents_go_by_their_paths() {
    for (input, expected) in [
        ("in", &["in/a/z.txt.0", "in/b.txt.4"][..]),
        ("in/a/", &["in/a/z.txt.0"]),
        ("in/b.txt in/a -i in/.hidden", &["in/b.txt.4", "in/a/z.txt.0", "in/.hidden.0"]),
        ("in/b.txt", &["1.4"]),
        ("in --input-format lines", &["in/a/z.txt:1.0", "in/b.txt:1.4"]),
        ("1.jsonl 2.jsonl", &["1.jsonl:1.0", "own.0", "2.jsonl:1.0"]),
    ] {
        assert_eq!(ids(&letters().run(&format!("tag -f keys -i {input}"), "").text()), expected, "{input}");
    }
    assert!(letters().run("tag -i in", "").text().starts_with("[in/a/z.txt] mice\n"));
    assert_eq!(letters().run("tag -i in -f tsv", "").text().lines().count(), 3);
}

#[test]
fn each_file_is_tagged_as_it_is_alone() {
    let texts = ["The river burst its bank", "He cashed a check at the bank. "].map(|text| text.repeat(1500));
    let folder = Folder::with(&[("in/a", &texts[0]), ("in/b", &texts[1])]);
    let inline = |input| folder.run(&format!("tag --threads 2 -f inline -i {input}"), "").text();
    assert!(inline("in") == inline("in/a") + &inline("in/b"));
}

#[test]
fn a_bad_file_stops_the_rest_or_is_skipped() {
    let folder = letters();
    std::fs::write(folder.path("in/a/bad.txt"), b"corgis\n\xff dogs").unwrap();
    let before = folder.run("tag -f keys -i in", "").failure(1, &["in/a/bad.txt: line 2", "--keep-going"]);
    assert_eq!(ids(&before), ["in/a/bad.txt.0"]);

    let outcome = folder.run("tag -f keys --keep-going -i missing in", "");
    assert_eq!(ids(&outcome.stdout), ["in/a/bad.txt.0", "in/a/z.txt.0", "in/b.txt.4"]);
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (Some(1), 3));
    assert!(outcome.stderr.ends_with("skipped 2 bad files\n"));
}

#[test]
fn files_of_two_kinds_are_refused_before_any_output() {
    let folder = Folder::with(&[("in/README.md", "dogs"), ("in/data.jsonl", "{\"text\": \"geese\"}")]);
    for arguments in ["tag -i in", "tag -i in --keep-going"] {
        assert_eq!(folder.run(arguments, "").failure(1, &["in/README.md and in/data.jsonl"]), "");
    }
}

#[test]
fn a_null_text_has_no_words_but_a_missing_one_is_a_fault() {
    let folder =
        Folder::with(&[("in/a.jsonl", "{\"text\": null}\n{\"text\": \"geese\"}\n{\"body\": \"mice\"}")]);
    let before =
        folder.run("tag -f keys -i in", "").failure(1, &["line 3", "no field \"text\"", "--keep-going"]);
    assert_eq!(ids(&before), ["in/a.jsonl:2.0"]);
}

#[test]
fn broken_markup_costs_only_the_rest_of_its_file() {
    let sentence = |id| format!("<sentence><instance id='{id}' pos='NOUN'>dog</instance></sentence>");
    let [cut, whole] =
        [format!("<text>{}<sentence>", sentence("a")), format!("<text>{}</text>", sentence("b"))];
    let folder = Folder::with(&[("in/a.xml", &cut), ("in/b.xml", &whole)]);
    let before = folder.run("tag -f keys -i in", "").failure(1, &["in/a.xml: line 1", "--keep-going"]);
    assert_eq!(ids(&before), ["a"]);

    let outcome = folder.run("tag -f keys -i in --keep-going", "");
    assert_eq!((outcome.code, ids(&outcome.stdout)), (Some(1), vec!["a", "b"]));
    assert!(outcome.stderr.ends_with("skipped 1 bad file\n"));
}

#[test]
fn a_bad_byte_is_reported_in_text_that_is_named_like_semcor() {
    let folder = Folder::with(&[("in/c", "mice")]);
    std::fs::write(folder.path("in/br-notes"), b"corgis\n\xff dogs").unwrap();
    let outcome = folder.run("tag -f keys -i in --keep-going", "");
    assert_eq!((outcome.code, ids(&outcome.stdout)), (Some(1), vec!["in/br-notes.0", "in/c.0"]));
    assert!(outcome.stderr.starts_with("in/br-notes: line 2"));
}

#[test]
fn a_folder_without_files_or_without_the_option_is_pointed_out() {
    Folder::with(&[("in/.hidden", "dogs")]).run("tag -i in", "").failure(1, &["in: the folder has no files"]);
    for arguments in ["tag in/", "tag in/b.txt", "explain in/b.txt"] {
        assert!(letters().run(arguments, "").stderr.contains("put --input before it"), "{arguments}");
    }
}

#[cfg(unix)]
#[test]
fn a_cycle_of_links_is_an_error() {
    let folder = letters();
    std::os::unix::fs::symlink("..", folder.path("in/a/up")).unwrap();
    folder.run("tag -i in", "").failure(1, &["in/a/up"]);
}
