//! `similarity`, `paths` and `chains` on English.

use std::collections::BTreeMap;

use wsd_query::{Class, Error, Measure, Method, Options, Pos, Ranker, Synset, Token};

use crate::{ENGINE, worker};

fn token(text: &str, pos: Pos) -> Token<'_> {
    Token { lemma: Some(text), class: Class::Content(pos), ..Token::new(text) }
}

#[test]
fn every_graph_method_works_with_every_ranker() {
    for method in [Method::Network, Method::Similarity, Method::Paths] {
        for &rank in Ranker::ALL {
            let options = Options { method: Some(method), rank: Some(rank), ..Options::default() };
            let mut worker = ENGINE.worker_with(&options).unwrap();
            let words: Vec<_> = worker.tag("The chef fried trout, salmon and bass.").unwrap().collect();
            let total: f32 = words[4].candidates().map(|(_, score)| score).sum();
            assert!((total - 1.0).abs() < 1e-5, "{options:?}");
            if method != Method::Network && rank != Ranker::Betweenness {
                assert!(
                    ["noun.food", "noun.animal"].contains(&words[4].synset().supersense()),
                    "{options:?}"
                );
            }
            assert_eq!(worker.tag("bank").unwrap().len(), 1);
        }
    }
}

#[test]
fn similarity_ranks_a_sentence_of_very_many_senses_in_parts() {
    let options =
        Options { method: Some(Method::Similarity), measure: Some(Measure::Path), ..Options::default() };
    let mut worker = ENGINE.worker_with(&options).unwrap();
    // These verbs have 176 senses.
    let mut scores = |repeats| {
        let sentence =
            ["break", "cut", "run", "play"].repeat(repeats).into_iter().map(|verb| token(verb, Pos::Verb));
        Vec::from_iter(worker.tag_tokens([sentence]).unwrap().map(|word| word.score()))
    };
    assert_ne!(scores(4), scores(2).repeat(2));
    assert_eq!(scores(8), scores(4).repeat(2));

    let text = "to break, to cut, to run, to play, ".repeat(8) + "to fry trout and bass";
    let explanation = worker.explain(&text, Some(text.len() - 1)).unwrap();
    let graph = &explanation.graphs[0];
    assert!(graph.ranked_vertices.unwrap() > 8 * 176);
    let joins_the_fish = |edge: &wsd_query::Edge| {
        let ends = [edge.from, edge.to].map(|vertex| &graph.vertices[vertex].label);
        edge.relation == "similarity"
            && ["bass#", "trout#"].iter().all(|fish| ends.iter().any(|end| end.starts_with(fish)))
    };
    assert!(graph.edges.iter().any(joins_the_fish));
}

#[test]
fn an_option_that_the_method_does_not_use_is_refused() {
    let base = Options::default;
    for options in [
        Options { method: Some(Method::Chains), rank: Some(Ranker::Hits), ..base() },
        Options { method: Some(Method::Paths), window: Some(3), ..base() },
        Options { method: Some(Method::Network), measure: Some(Measure::Lin), ..base() },
        Options { method: Some(Method::Similarity), max_length: Some(3), ..base() },
        Options { method: Some(Method::Similarity), window: Some(0), ..base() },
        Options { method: Some(Method::Paths), max_length: Some(9), ..base() },
        Options { method: Some(Method::Paths), rank: Some(Ranker::Kpp), iterations: Some(3), ..base() },
    ] {
        assert!(matches!(ENGINE.worker_with(&options), Err(Error::Option { .. })), "{options:?}");
    }
}

#[test]
fn the_published_similarity_example_chooses_first_senses() {
    let options = Options {
        method: Some(Method::Similarity),
        measure: Some(Measure::AdaptedLesk),
        window: Some(1),
        ..Options::default()
    };
    let mut worker = ENGINE.worker_with(&options).unwrap();
    let tokens = [token("like", Pos::Verb), token("camera", Pos::Noun), token("red", Pos::Adjective)];
    let words: Vec<_> = worker.tag_tokens([tokens]).unwrap().collect();
    // The example shows three senses of each word. Like and red see only camera, which has two.
    for (word, sums) in [(words[0], [35.0, 24.0, 5.0]), (words[2], [53.0, 17.0, 36.0])] {
        for ((_, score), sum) in word.candidates().zip(sums) {
            assert!((score / word.score() - sum / sums[0]).abs() < 1e-5);
        }
    }
    assert!(words.iter().all(|word| word.sense().number() == 1));
}

fn hypernyms(synset: Synset<'static>) -> Vec<u32> {
    let relations = ENGINE.index().relations;
    let upward = |&at: &usize| relations.type_names.get(relations.types[at].into()).ends_with("hypernym");
    relations
        .targets
        .range(synset.handle().0 as usize)
        .filter(upward)
        .map(|at| relations.targets.items()[at].into())
        .collect()
}

#[test]
fn chains_sum_the_published_weights_over_all_pairs() {
    let nouns = ["car", "auto", "truck", "bus", "coach", "trainer", "machine", "device", "train", "vehicle"];
    let uses: Vec<_> =
        (0..40_usize).map(|place| (nouns[place * place % 13 % nouns.len()], place / 2, place / 14)).collect();
    let mut text = String::new();
    for (place, pair) in uses.chunks(2).enumerate() {
        text +=
            &format!("The {} of the {}.{}", pair[0].0, pair[1].0, if place % 7 == 6 { "\n\n" } else { " " });
    }
    let synsets = |noun| (1..).map_while(move |number| ENGINE.synset(&format!("{noun}#n#{number}")));

    let mut totals: BTreeMap<&str, Vec<f32>> =
        uses.iter().map(|own| (own.0, synsets(own.0).map(|_| 0.0).collect())).collect();
    for (own, other) in uses
        .iter()
        .flat_map(|own| uses.iter().map(move |other| (own, other)))
        .filter(|(own, other)| own.0 != other.0)
    {
        let [synonym, vertical, sibling] = match own.1.abs_diff(other.1) {
            0..=1 => [1.0, 1.0, 1.0],
            2..=3 => [1.0, 0.5, 0.3],
            _ if own.2 == other.2 => [0.5, 0.3, 0.2],
            _ => [0.5, 0.3, 0.0],
        };
        for (a, total) in synsets(own.0).zip(totals.get_mut(own.0).unwrap()) {
            for b in synsets(other.0) {
                let (above_a, above_b) = (hypernyms(a), hypernyms(b));
                let links = f32::from(above_a.contains(&b.handle().0) || above_b.contains(&a.handle().0));
                let shared = above_a.iter().filter(|above| above_b.contains(above)).count() as f32;
                *total += if a == b { synonym } else { links * vertical + shared * sibling };
            }
        }
    }

    let mut worker = worker(Method::Chains);
    let words = worker.tag(&text).unwrap();
    assert_eq!(words.len(), uses.len());
    for word in words.filter(|word| totals[word.lemma()].iter().any(|&total| total > 0.0)) {
        let expected = &totals[word.lemma()];
        for (sense, score) in word.candidates() {
            assert!(
                (score - expected[sense.number() as usize - 1] / expected.iter().sum::<f32>()).abs() < 1e-4,
                "{sense}"
            );
        }
    }
}
