//! Markdown, e-mail, social media and text copied from PDFs read as the plain text does.

use wsd_query::Method;

use crate::worker;

fn read(text: &str) -> Vec<String> {
    let mut worker = worker(Method::FirstSense);
    worker
        .tag(text)
        .unwrap()
        .map(|word| format!("{}:{}/{}", word.sentence(), word.lemma(), word.pos()))
        .collect()
}

#[track_caller]
fn read_alike(plain: &str, dressed: &[&str]) {
    let expected = read(plain);
    assert!(!expected.is_empty());
    for text in dressed {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

#[test]
fn a_word_is_mended_across_lines_and_pages() {
    let breaks =
        ["- \n", "-\n\u{c}", "-\n\n\u{c}", "-\r\n> > ", "\u{ad}\n", "-\u{2028}", "\u{fffe}", "\u{200e}"];
    for gap in breaks {
        read_alike("It is an international law firm.", &[&format!("It is an inter{gap}national law ﬁrm.")]);
    }
    read_alike("THE INTERNATIONAL OFFICE", &["THE INTER-\nNATIONAL OFFICE"]);
    read_alike(
        "It is a cancer-causing dye.",
        &["It is a can-\ncer-causing dye.", "It is a cancer-\n> causing dye."],
    );
}

#[test]
fn a_hyphen_that_tells_two_words_apart_is_kept() {
    read_alike("They signed it and cover the sofa.", &["They re-signed it and re-cover the sofa."]);
    read_alike("She sent it and covered the sofa.", &["She re-sent it and re-covered the sofa."]);
    read_alike("They resigned and reuse it.", &["They re-\nsigned and re-use it."]);
}

#[test]
fn a_page_break_ends_no_sentence() {
    read_alike("The grand jury met at the bank.", &["The grand\n\n\u{c}jury met at the\u{c}bank."]);
}

#[test]
fn decorations_are_passed_over() {
    read_alike(
        "The interest rate rose. Talks took place.",
        &[
            "The **interest** rate _rose_. ~~Talks~~ took *place*.",
            "The interest rate¹ rose.²³ Talks took place.",
            "The interest rate :P rose. Talks :-D took place.",
            "The \x1b[1;32minterest\x1b[0m rate rose. Talks took place.",
        ],
    );
}

#[test]
fn other_marks_end_sentences_too() {
    read_alike("The bank is open... Dogs bark... and run.", &["The bank is open… Dogs bark… and run."]);
    read_alike(
        "the dogs ran\n\nthe cats slept",
        &["the dogs ran\u{2029}the cats slept", "> the dogs ran\n>\n> the cats slept"],
    );
    read_alike(
        "• red apples\n• green pears",
        &["◦ red apples\n◦ green pears", "\u{f0b7} red apples\n\u{f0b7} green pears"],
    );
}

#[test]
fn each_field_of_an_email_is_a_sentence_and_its_addresses_have_no_senses() {
    let words = read(
        "To: bank+news@example.com\nSubject: the late check from the old firm by the river\nCc: fish@example.com",
    );
    assert!(words.contains(&"1:check/n".to_owned()) && words.contains(&"1:river/n".to_owned()), "{words:?}");
    assert!(!words.iter().any(|word| word.starts_with("0:")), "{words:?}");
}
