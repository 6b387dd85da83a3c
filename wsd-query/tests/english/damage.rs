//! Damage that only a graph of WordNet's size shows.

use wsd_query::{Engine, Method, Options};

use crate::ENGINE;

#[test]
fn the_search_for_paths_ends_when_rows_overlap() {
    let mut bytes = std::fs::read(ENGINE.path()).unwrap();
    let container = wsd_query::raw::format::Container::open(&bytes).unwrap();
    let graph = container.entry("graph").unwrap().bytes.as_ptr().addr() - bytes.as_ptr().addr();
    // The section opens with the bounds of its rows. This lengthens one row in a hundred by up to 65,536 edges.
    for row in (1..ENGINE.synsets().len()).step_by(100) {
        bytes[graph + row * 4 + 2] ^= 1;
    }
    let engine = Engine::from_bytes(&bytes).unwrap();
    let mut worker =
        engine.worker_with(&Options { method: Some(Method::Paths), ..Options::default() }).unwrap();
    assert_eq!(worker.tag("The geese kept money in a house by the bank.").unwrap().count(), 5);
    assert!(engine.verify().is_err());
}
