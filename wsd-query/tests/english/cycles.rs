//! Walks over invented taxonomies that loop or branch without end.

use wsd_index::lexicon::{Lexicon, Pointer, Sense, Synset};
use wsd_index::{BuildOptions, compile};
use wsd_query::{Engine, Pos};

/// Nouns `w0`, `w1` and so on, where each pair is a hyponym and its hypernym.
fn taxonomy(pairs: &[(u32, u32)]) -> Engine {
    let synsets = (0..=pairs.iter().map(|pair| pair.0.max(pair.1)).max().unwrap()).map(|own| Synset {
        gloss: "a thing".into(),
        senses: vec![Sense { word: format!("w{own}"), number: 1, ..Sense::default() }],
        pointers: (pairs.iter().flat_map(|&(below, above)| [(below, 0, above), (above, 1, below)]))
            .filter(|&(source, ..)| source == own)
            .map(|(_, relation, target)| Pointer { relation, target, words: None })
            .collect(),
        ..Synset::new(format!("{own:08}-n"), Pos::Noun)
    });
    let relation_types = vec!["hypernym".into(), "hyponym".into()];
    let lexicon = Lexicon { synsets: synsets.collect(), relation_types, ..Lexicon::default() };
    Engine::from_bytes(&compile(&lexicon, &BuildOptions::default(), &|_| ()).unwrap()).unwrap()
}

#[test]
fn walks_end_in_a_cycle() {
    let engine = taxonomy(&[(0, 1), (1, 2), (2, 1), (2, 2), (3, 3)]);
    let [w0, w1, w2, w3] = [0, 1, 2, 3].map(|word| engine.synset(&format!("w{word}.n.01")).unwrap());
    assert_eq!(w0.hypernym_paths(), [[w2, w1, w0]]);
    assert_eq!(w3.hypernym_paths(), [[w3]]);
    assert_eq!(w2.hyponym_tree(usize::MAX), [(1, w1), (2, w0)]);
    assert_eq!(engine.shortest_path([w0], [w2]).unwrap().steps.len(), 2);
    assert_eq!(engine.shortest_path([w0], [w3]), None);
}

#[test]
fn hypernym_paths_that_double_at_each_level_are_capped() {
    let ladder: Vec<_> = (0..80).flat_map(|own| [(own, own / 2 * 2 + 2), (own, own / 2 * 2 + 3)]).collect();
    assert_eq!(taxonomy(&ladder).synset("w0.n.01").unwrap().hypernym_paths().len(), 1024);
}
