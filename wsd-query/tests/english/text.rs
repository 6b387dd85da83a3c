//! From raw text to lemmas.

use wsd_query::{Class, Method, Pos, Token};

use crate::worker;

fn read(text: &str) -> String {
    let words: Vec<_> = worker(Method::FirstSense)
        .tag(text)
        .unwrap()
        .map(|word| format!("{}/{}", word.lemma(), word.pos()))
        .collect();
    words.join(" ")
}

fn check(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|&(text, expected)| (text, expected, read(text)))
        .filter(|case| case.1 != case.2)
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn function_words_and_auxiliaries_get_no_sense() {
    check(&[
        ("They told us", "tell/v"),
        ("lest", ""),
        ("May I go?", "go/v"),
        ("Has the president of the company resigned?", "president/n company/n resign/v"),
        ("He'd've won.", "win/v"),
        ("would", ""),
        ("She has been running and he didn't stop.", "run/v stop/v"),
        ("Did the dog eat?", "dog/n eat/v"),
        ("Does the big old dog of the farm?", "big/a old/a dog/n farm/n"),
        ("He has a can and he can swim.", "have/v can/n swim/v"),
        ("I won't go, and you can't stay.", "go/v stay/v"),
        ("It is a dog.", "be/v dog/n"),
        ("Let's eat.", "let/v eat/v"),
        ("It was in May, in the US.", "be/v may/n us/n"),
    ]);
}

#[test]
fn the_tag_picks_the_lemma() {
    check(&[
        ("I saw it", "see/v"),
        ("They will saw the logs.", "saw/v log/n"),
        ("In 1990 they had 3 dogs, and now two.", "have/v 3/a dog/n now/r two/n"),
        ("Click the button. Click on the link.", "click/v button/n click/v link/n"),
        ("She found a saw.", "find/v saw/n"),
        ("They want to found a company.", "want/v found/v company/n"),
    ]);
}

#[test]
fn multiword_entries_are_joined_only_where_meant() {
    check(&[
        (
            "The grand jury said no irregularities took place",
            "grand_jury/n say/v irregularity/n take_place/v",
        ),
        ("She looked it up and turned the lamp off.", "look_up/v turn_off/v lamp/n"),
        ("She sat on the bench in the park", "sit/v bench/n park/n"),
        (
            "The attorneys general looked up the interest rates.",
            "attorney_general/n look_up/v interest_rate/n",
        ),
        (
            "He lives in New York and has Parkinson's disease.",
            "live/v new_york/n have/v parkinson's_disease/n",
        ),
        ("It is a non-toxic, fish-eating plant.", "be/v nontoxic/a fish/n eat/v plant/n"),
    ]);
    assert_eq!(
        worker(Method::FirstSense).tag("The grand jury met.").unwrap().next().unwrap().synset().id(),
        "08414964-n"
    );
}

#[test]
fn a_range_is_two_numbers_and_a_listed_word_keeps_its_marks() {
    check(&[
        ("It takes 4-5 days.", "take/v 5/a day/n"),
        ("It speaks TCP/IP, not cat/dog.", "speak/v tcp/ip/n cat/n dog/n"),
    ]);
}

#[test]
fn people_are_not_shrubs_or_trades() {
    check(&[
        ("Yesterday James Baker met Laura Bush.", "yesterday/n meet/v"),
        ("I spoke to Mr. Baker about it.", "speak/v mr./n"),
        ("Baker said the baker trimmed a bush.", "say/v baker/n trim/v bush/n"),
        ("He works for Apple in Zorbania.", "work/v"),
        ("We saw the Captain in Jan. and left.", "see/v captain/n jan/n leave/v"),
        ("They admire Albert Einstein.", "admire/v albert_einstein/n"),
    ]);
    check(&[
        ("Sue called Frank.", "call/v"),
        ("We visited the Bakers.", "visit/v"),
        ("They quoted Einstein.", "quote/v einstein/n"),
    ]);
}

#[test]
fn words_in_descriptive_names_keep_their_meanings() {
    check(&[(
        "He left the Ministry of Health for the European Commission.",
        "leave/v ministry/n health/n european/a commission/n",
    )]);
    for (text, supersense) in [
        ("They wrote to the Court.", "noun.group"),
        ("Bells rang.", "noun.artifact"),
        ("We flew to Turkey.", "noun.location"),
    ] {
        let mut worker = worker(Method::FirstSense);
        let noun = worker.tag(text).unwrap().find(|word| word.pos() == Pos::Noun).unwrap();
        assert_eq!(noun.synset().supersense(), supersense, "{text}");
    }
}

#[test]
fn queries_and_headlines_read_as_prose_does() {
    let expected = "bank/n raise/v price/n storm/n";
    check(&[
        ("the bank raises prices after the storm", expected),
        ("THE BANK RAISES PRICES AFTER THE STORM", expected),
        ("The Bank Raises Prices After the Storm", expected),
        ("cheap flights to paris", "cheap/a flight/n paris/n"),
        ("Bank", "bank/n"),
        ("Apple Pie", "apple_pie/n"),
    ]);
}

#[test]
fn typography_does_not_matter() {
    let plain = read("I'm at the cafe by the \"bank\" with an international office.");
    assert_eq!(plain, "be/v cafe/n bank/n international/a office/n");
    check(&[
        ("I’m at the café by the “bank” with an international office.", &plain),
        ("<p>I'm at the <b>cafe</b> by the &quot;bank&quot; with an international office.</p>", &plain),
        ("\u{feff}I’m at the cafe\u{301} by\u{a0}the ‘ba\u{ad}nk’ with an inter-\r\nnational oﬃce.", &plain),
    ]);
    assert_eq!(worker(Method::FirstSense).tag("a café").unwrap().next().unwrap().synset().id(), "02935658-n");
}

#[test]
fn some_texts_have_nothing_to_tag() {
    check(
        &[
            "",
            " \n",
            "the",
            "!!!",
            "https://example.com/river/bank?fish=1",
            "bank@example.com",
            "example.com/bank/loan",
            "他在银行兑现了支票。",
        ]
        .map(|text| (text, "")),
    );
}

#[test]
fn spans_point_at_the_words() {
    let text = "🙂 The grand\r\njury’s café 👩‍👩‍👧 closed.\r\n\r\nDogs bark";
    let words: Vec<_> = worker(Method::FirstSense)
        .tag(text)
        .unwrap()
        .map(|word| (word.sentence(), &text[word.span()]))
        .collect();
    assert_eq!(words, [(0, "grand\r\njury"), (0, "café"), (0, "closed"), (1, "Dogs"), (1, "bark")]);
}

#[test]
fn given_tokens_keep_what_they_bring_and_get_the_rest() {
    let tokens = [
        Token::new("They"),
        Token::new("saw"),
        Token { class: Class::Content(Pos::Verb), ..Token::new("ducks") },
        Token { class: Class::Content(Pos::Noun), lemma: Some("Goose"), ..Token::new("xyz") },
        Token { class: Class::Name, lemma: Some("Baker"), ..Token::new("Baker") },
        Token { context_only: true, ..Token::new("swimming") },
    ];
    let mut worker = worker(Method::FirstSense);
    let words: Vec<_> = worker
        .tag_tokens([tokens])
        .unwrap()
        .map(|word| (word.token().unwrap(), word.lemma(), word.span()))
        .collect();
    assert_eq!(words, [(1, "see", 5..8), (2, "duck", 9..14), (3, "goose", 15..18)]);
}
