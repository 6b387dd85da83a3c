//! Real searches, by synsets and by expanded queries.

use std::sync::LazyLock;

use tantivy::collector::TopDocs;
use tantivy::query::{Query, QueryParser};
use tantivy::schema::{Field, IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::tokenizer::{TokenStream, Tokenizer};
use tantivy::{Index, doc};
use wsd_query::Engine;
use wsd_tantivy::SenseTokenizer;

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::open(wsd_index::default_index(&|_| ()).unwrap()).unwrap());

const TEXTS: [&str; 5] = [
    "the bank raised rates",
    "the shore's steep bank",
    "She parked the car outside.",
    "The police chase ended at dawn.",
    "a wooden crate for a dog",
];

fn tokenizer() -> SenseTokenizer {
    SenseTokenizer::new(&ENGINE, Default::default()).unwrap()
}

fn index(analyzer: &str) -> (Index, Field) {
    let indexing = TextFieldIndexing::default().set_index_option(IndexRecordOption::WithFreqsAndPositions);
    let mut schema = Schema::builder();
    let options = TextOptions::default().set_indexing_options(indexing.set_tokenizer(analyzer));
    let body = schema.add_text_field("body", options);
    let index = Index::create_in_ram(schema.build());
    index.tokenizers().register("senses", tokenizer());
    let mut writer = index.writer_with_num_threads(1, 15_000_000).unwrap();
    for text in TEXTS {
        writer.add_document(doc!(body => text)).unwrap();
    }
    writer.commit().unwrap();
    (index, body)
}

fn search(index: &Index, query: &dyn Query) -> Vec<&'static str> {
    let found = index.reader().unwrap().searcher().search(query, &TopDocs::with_limit(9).order_by_score());
    found.unwrap().into_iter().map(|(_, address)| TEXTS[address.doc_id as usize]).collect()
}

#[test]
fn synsets_rank_by_meaning_and_find_synonyms() {
    let (index, body) = index("senses");
    assert_eq!(search(&index, &tokenizer().query(body, "river bank")), [TEXTS[1], TEXTS[0]]);
    assert_eq!(search(&index, &tokenizer().query(body, "automobile")), [TEXTS[2]]);
}

#[test]
fn a_synset_has_the_place_of_its_words() {
    let text = "😀 The grand jury met.";
    let mut found = Vec::new();
    tokenizer().token_stream(text).process(&mut |token| found.push(token.clone()));
    let entry = found.iter().find(|token| token.text == "§08414964-n").unwrap();
    assert_eq!(
        (&text[entry.offset_from..entry.offset_to], entry.position, entry.position_length),
        ("grand jury", 1, 2)
    );
    assert!(found.is_sorted_by_key(|token| token.position));
}

#[test]
fn expanded_queries_run_and_users_text_stays_text() {
    let (index, body) = index("default");
    let parser = QueryParser::for_index(&index, vec![body]);
    let run = |query| {
        let lucene = ENGINE.worker().expand(query, false).unwrap().to_lucene();
        search(&index, &parser.parse_query(&lucene).unwrap())
    };
    assert_eq!(run("automobile"), [TEXTS[2]]);
    assert_eq!(run("dog crate"), [TEXTS[4]]);
    assert_eq!(run(r#"NOT -wooden title:x\ "y" z"z ((( *"#), [TEXTS[4]]);
}
