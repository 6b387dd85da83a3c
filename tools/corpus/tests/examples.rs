//! Files of examples, as people save them.

use wsd_corpus::{example_row, read_examples};
use wsd_query::Example;

fn read(bytes: impl AsRef<[u8]>) -> Vec<(String, String)> {
    let examples = read_examples(bytes.as_ref()).unwrap();
    examples.iter().map(|example| (example.marked(), example.answer().to_owned())).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_examples() {
    let clean = "Well, the [bank]; yes.\tbank#n#2\nA [café]\tnone\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), read(clean));
    assert_eq!(read(clean)[0].0, "Well, the [bank]; yes.");
    for saved in [
        &format!("\u{feff}{}", clean.replace('\n', "\r\n")),
        &clean.replace('\n', "\r"),
        &format!("My examples, 2026\n\nText\tSense\n{}", clean.replace('\n', "\ta remark\t\n\t\t\n")),
        "text,sense\n\"Well, the [bank]; yes.\",bank#n#2\nA [café],none",
        "sep=;\n\"Well, the [bank]; yes.\";bank#n#2\n;\nA [café] ; none",
    ] {
        assert_eq!(read(saved), read(clean), "{saved}");
    }
}

#[test]
fn a_bad_row_names_its_line() {
    for (table, line, cause) in [
        (&b"a [b]\tnone\r\n\r\nno mark\tnone"[..], 3, "no word is marked"),
        (b"no mark\tbank#n#1\na [b]\tnone", 1, "no word is marked"),
        (b"a [b]\tnone\n[a] [b]\tnone", 2, "one pair"),
        (b"a [b]\tnone\n]a[\tnone", 2, "one pair"),
        (b"a [b]\tnone\na [ ]\tnone", 2, "holds no word"),
        (b"a [b] bank#n#1\na [b]\tnone", 1, "put a tab"),
        (b"a [b]\tnone\n\"a [b]\tnone\nc\tnone\n", 2, "never closed"),
        (b"a [b]\tnone\ncaf\xe9 [b]\tnone", 2, "not UTF-8"),
    ] {
        let error = read_examples(table).unwrap_err();
        assert!(error.line == line && error.message.contains(cause), "{}: {error}", table.escape_ascii());
    }
}

#[test]
fn a_written_row_reads_back() {
    for text in [r"see a[0] or \n: bank", "\"Hi\", the bank", "=1+1 bank", "an \"odd bank"] {
        let example = Example::new(text, text.len() - 4..text.len(), "bank#n#1", 1).unwrap();
        let row = example_row(&example, "\"sloping\nland");
        assert!(!row.starts_with('='));
        assert_eq!(read_examples(row.as_bytes()).unwrap(), [example]);
    }
}
