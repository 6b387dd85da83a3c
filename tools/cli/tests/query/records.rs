//! Users' own files: tables, JSON and HTML, plain or compressed.

use std::io::Write;

use serde_json::{Value, json};

use crate::{Folder, run};

fn tag(name: &str, content: impl AsRef<[u8]>, more: &str) -> crate::Outcome {
    let folder = Folder::with(&[]);
    std::fs::write(folder.path(name), content).unwrap();
    folder.run(&format!("tag --method first-sense -f jsonl -i {name} {more}"), "")
}

/// Each word's document, start and text.
fn words(found: Vec<Value>) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    found.iter().map(|word| ["doc", "start", "text"].map(|field| text(&word[field])).join(" ")).collect()
}

const WORDS: [&str; 3] = ["a 0 dogs", "a 6 café", "7 4 geese"];
const CSV: &str = "id,label,text\na,good,\"dogs,\ncafé\"\n7,bad,the geese\n";

#[test]
fn every_way_of_saving_records_gives_the_same_words() {
    let objects =
        [r#"{"ID": "a", "label": "good", "Text": "dogs,\ncaf\u00e9"}"#, r#"{"id": 7, "text": "the geese"}"#];
    for (name, content) in [
        ("a.csv", CSV.to_owned()),
        (
            "a.CSV",
            "\u{feff}Reviews, 2026\r\n\r\nLabel;TEXT;Id\r\ngood;\"dogs,\ncafé\";a\r\n;;\r\nbad;the geese;7"
                .into(),
        ),
        ("a.csv", "sep=|\rid|text\ra|\"dogs,\ncafé\"\r7|the geese||\r".into()),
        ("a.tsv", "id\ttext\na\t\"dogs,\ncafé\"\n7\tthe geese\n".into()),
        ("a.json", format!("[{}]", objects.join(",\n"))),
        ("a.json", objects.join("\n")),
        ("a.json", objects.join("\n").replace(", \"", ",\n  \"")),
        ("a.jsonl", objects.join("\r\n")),
    ] {
        assert_eq!(words(tag(name, &content, "").json()), WORDS, "{content}");
    }
    assert_eq!(words(tag("a.json", r#"["dogs", null, "geese"]"#, "").json()), ["1 0 dogs", "3 0 geese"]);
    assert_eq!(words(tag("a.csv", "text\ndogs, geese\n", "").json()), ["1 0 dogs", "1 6 geese"]);
}

#[test]
fn a_table_s_slips_are_named_or_kept_apart() {
    let titled = "Reviews 2026,,\n\nid,review,stars\n1,A dog.,5\n";
    tag("a.csv", titled, "").failure(1, &["line 3", r#"["id", "review", "stars"]"#]);
    let stray_marks = "id\ttext\n3\t\"Best dog\n4\tA cat.\n5\tA screen of 15\"\n";
    tag("a.tsv", stray_marks, "").failure(1, &["line 2", "takes in the next rows"]);
    let blank_id = tag("a.csv", "id,text\n,dogs\n1,geese\n", "").json();
    assert_eq!(words(blank_id), ["a.csv:1 0 dogs", "1 0 geese"]);
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(0)).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest)
}

#[test]
fn compressed_files_are_read_whole_or_refused() {
    let (head, tail) = CSV.as_bytes().split_at(20);
    for (name, pack) in [("a.csv.gz", gzip as fn(&[u8]) -> _), ("a.csv.xz", xz), ("a.csv.zst", zstd)] {
        let joined = [pack(head), pack(tail)].concat();
        assert_eq!(words(tag(name, &joined, "").json()), WORDS, "{name}");
        tag(name, &joined[..joined.len() - 6], "").failure(1, &[name]);
    }
}

#[test]
fn a_record_past_the_limit_is_refused_however_small_its_file() {
    for (name, opening) in [("a.csv.gz", "text\n\""), ("a.json.gz", "[\n\""), ("a.html.gz", "<a b=\"")] {
        let endless = [opening.as_bytes(), &vec![b'x'; 17 << 20]].concat();
        tag(name, gzip(&endless), "").failure(1, &[name, "16 MiB"]);
    }
    let nested = format!("[{{\"text\": \"dogs\", \"deep\": {}{}}}]", "[".repeat(1000), "]".repeat(1000));
    assert_eq!(tag("a.json", &nested, "").json().len(), 1);
    tag("a.json", &nested, "--keep-field deep").failure(1, &["record 1", "recursion limit"]);
    assert_eq!(tag("a.html", "<div>".repeat(100_000) + "dogs", "").json().len(), 1);
}

#[test]
fn fields_are_chosen_and_kept() {
    let table = "key,body,score\nk,dogs,-1\n";
    tag("a.csv", table, "").failure(1, &["line 1", "--text-field", r#"["key", "body", "score"]"#]);
    tag("a.csv", table, "--text-field body --keep-field stars").failure(1, &["\"stars\""]);
    let options = "--text-field BODY --id-field key --keep-field score";
    let word = &tag("a.csv", table, options).json()[0];
    assert_eq!((&word["doc"], &word["doc_score"]), (&json!("k"), &json!("-1")));
    let word = &tag("a.json", "[{\"key\": 1, \"body\": \"dogs\", \"score\": [1,\n2]}]", options).json()[0];
    assert_eq!((&word["doc"], &word["doc_score"]), (&json!(1), &json!([1, 2])));
}

#[test]
fn a_bad_row_names_its_line() {
    for (name, content, parts) in [
        ("a.csv", "id,text\r\n\r\n1,dogs, cats\r\n", ["line 3", "more cells"]),
        ("a.csv", "text\nof\n\"dogs\ncats\n", ["line 3", "never closed"]),
        ("a.tsv", "id\ttext\n1\t\"dogs\n2\ta 5\" nail\n", ["line 2", "never closed"]),
        ("a.csv", "TEXT,Text\n", ["line 1", "several fields"]),
        ("a.json", "[\"of\",\n\"cut \\ud83d\"]", ["record 2", "surrogate"]),
        ("a.jsonl", "\n{\"text\": \"cut \\ude00\"}", ["line 2", "surrogate"]),
        ("a.json", "[\"of\",\n\n}", ["a.json", "line 3"]),
    ] {
        assert_eq!(tag(name, content, "").failure(1, &parts), "");
    }
    let outcome = tag("a.csv", "id,text\n1,dogs, cats\n2,geese\n", "--keep-going");
    assert_eq!((outcome.code, outcome.stdout.lines().count()), (Some(1), 1));
}

#[test]
fn html_is_the_text_that_a_browser_shows() {
    let page = "<!doctype html><title>Dogs</title><style>p { color: red }</style><!-- a comment -->\n\
                <script>if (a<b) write('<p>script')</script><p>The  caf&eacute;\n of <b>gee</b>se<br>cats";
    assert_eq!(words(tag("a.html", page, "").json()), ["1 0 Dogs", "1 10 café", "1 18 geese", "1 24 cats"]);
}

#[test]
fn an_empty_element_of_xhtml_hides_nothing() {
    let page = "<title/><script src='a.js'/><p>dogs</p><iframe/><p>geese</p>";
    assert_eq!(words(tag("a.xhtml", page, "").json()), ["1 0 dogs", "1 6 geese"]);
}

#[test]
fn a_row_of_data_is_not_taken_for_the_header() {
    tag("a.csv", "id,type,body\n1,text,dogs\n2,text,geese\n", "")
        .failure(1, &["a.csv", "body", "--text-field"]);
    assert_eq!(words(tag("a.csv", "Reviews, 2026\nid,text\n1,dogs\n", "").json()), ["1 0 dogs"]);
}

#[test]
fn a_cell_that_opens_with_a_quotation_keeps_it() {
    let table = "text\tid\n\"Dogs\" and geese\t1\n\"\"\"Dogs\"\"\"\t2\n";
    assert_eq!(words(tag("a.tsv", table, "").json()), ["1 1 Dogs", "1 11 geese", "2 1 Dogs"]);
}

#[test]
fn a_file_that_is_no_text_is_named() {
    for (name, content, parts) in [
        ("a.pdf", &b"%PDF-1.7\n"[..], ["PDF", "pdftotext"]),
        ("a.docx", b"PK\x03\x04\xff", ["Word", "pandoc"]),
        ("a.csv", b"PK\x03\x04\xff", ["zip", "unzip"]),
        ("a.parquet", b"PAR1\x15\x04", ["Parquet", "to_csv"]),
    ] {
        for more in ["", "--encoding latin1"] {
            assert_eq!(tag(name, content, more).failure(1, &parts), "");
        }
    }
}

#[test]
fn csv_output_is_safe_in_a_spreadsheet() {
    let table = "id,note,text\n=1+1,\"a;=b, \"\"c\"\"\",dogs\n";
    let printed = run("tag --input-format csv -f csv --keep-field note", table).text();
    assert!(printed.starts_with("doc,note,sentence,start,"));
    assert!(
        printed.lines().nth(1).unwrap().starts_with("'=1+1,\"a;'=b, \"\"c\"\"\",0,0,4,dogs,dog,n,"),
        "{printed}"
    );
}

#[test]
fn offsets_can_count_as_javascript_does() {
    let text = "😀 The dogs bark. ".repeat(6000);
    let units: Vec<_> = text.encode_utf16().collect();
    let found = run("tag --method first-sense -f jsonl --offsets utf16", &text).json();
    assert_eq!(found.len(), 12_000);
    for word in found {
        let [start, end] = ["start", "end"].map(|field| word[field].as_u64().unwrap() as usize);
        assert_eq!(word["text"], String::from_utf16(&units[start..end]).unwrap());
    }
}
