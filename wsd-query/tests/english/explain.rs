//! Explanations agree with tagging and with the wordnet.

use wsd_query::{Class, MAX_EXPLAINED_BYTES, Method, Options, Ranker, Token, Worker};

use crate::ENGINE;

const TEXT: &str = "😀 He cashed a check at the bank. We paddled the canoe down the river to the bank.";

fn worker(method: Method, rank: Option<Ranker>) -> Worker {
    ENGINE.worker_with(&Options { method: Some(method), rank, ..Options::default() }).unwrap()
}

#[test]
fn every_method_s_scores_are_those_of_tagging_and_its_paths_are_real() {
    let ranked = Ranker::ALL.iter().map(|&ranker| (Method::Network, Some(ranker)));
    for (method, rank) in Method::ALL.iter().map(|&method| (method, None)).chain(ranked) {
        let (mut worker, text) =
            (worker(method, rank), if rank.is_some() { "He cashed a check" } else { TEXT });
        let explanation = worker.explain(text, None).unwrap();
        let tagged = worker
            .tag(text)
            .unwrap()
            .map(|word| (word.sense().to_string(), word.score(), word.candidates().len()));
        let best = |word: &wsd_query::ExplainedWord| {
            (word.candidates[0].sense.clone(), word.candidates[0].score, word.candidates.len())
        };
        assert_eq!(Vec::from_iter(explanation.words.iter().map(best)), Vec::from_iter(tagged), "{method}");
        for word in &explanation.words {
            assert_eq!(String::from_iter(text.chars().take(word.end).skip(word.start)), word.text);
            for (influence, path) in word.influences.iter().filter_map(|own| Some((own, own.path.as_ref()?)))
            {
                let mut here = ENGINE.synset(&word.candidates[0].synset).unwrap();
                for link in path {
                    let next = ENGINE.synset(&link.synset).unwrap();
                    assert_eq!(
                        ENGINE.shortest_path([here], [next]).unwrap().steps[0].relation.kind(),
                        link.relation
                    );
                    here = next;
                }
                assert_eq!(here, ENGINE.synset(&influence.sense).unwrap());
            }
        }
        assert!(
            explanation.graphs.iter().all(|graph| graph.ranked_vertices.is_some() == method.builds_graphs())
        );
    }
}

#[test]
fn an_effect_is_what_the_sense_loses_when_the_word_is_left_out() {
    for method in [Method::Walk, Method::Network, Method::Similarity, Method::Paths] {
        let (mut worker, words) = (worker(method, None), ["money", "loan", "river", "bank"]);
        let bank = worker.explain("money, loan, river, bank", Some(22)).unwrap().words.remove(0);
        assert!(!bank.influences.is_empty(), "{method}");
        for influence in &bank.influences {
            let rest = words.iter().filter(|word| **word != influence.text);
            let tokens = rest.map(|word| Token { class: Class::from_tag("n"), ..Token::new(word) });
            let mut candidates = worker.tag_tokens([tokens]).unwrap().last().unwrap().candidates();
            let without =
                candidates.find(|(sense, _)| sense.to_string() == bank.candidates[0].sense).unwrap().1;
            assert!((bank.candidates[0].score - without - influence.effect).abs() < 1e-6, "{method}");
        }
    }
}

#[test]
fn one_word_is_explained_as_it_is_among_all() {
    let mut worker = ENGINE.worker();
    let bank = worker.explain(TEXT, TEXT.rfind("bank")).unwrap().words;
    assert_eq!(bank, worker.explain(TEXT, None).unwrap().words[7..]);
    assert!(["river", "canoe"].contains(&bank[0].influences[0].text.as_str()));
}

#[test]
fn work_that_is_kept_between_left_out_words_changes_nothing() {
    // Longer than the widest context, so that words enter and leave it.
    let synsets = ENGINE.synsets().step_by(997).take(100);
    let long = String::from_iter(synsets.map(|synset| format!("{}. ", synset.definition())));
    for (method, bytes) in [(Method::Neural, 1200), (Method::Hybrid, long.len()), (Method::Walk, long.len())]
    {
        let (text, mut used) = (&long[..bytes], worker(method, None));
        let all = used.explain(text, None).unwrap().words;
        let ambiguous = all.iter().filter(|word| !word.influences.is_empty());
        assert!(ambiguous.clone().count() > 40);
        for word in ambiguous.step_by(20) {
            let alone = worker(method, None).explain(text, Some(word.start)).unwrap().words;
            assert_eq!(alone, std::slice::from_ref(word), "{method}");
        }
        assert_eq!(used.explain(TEXT, None).unwrap(), worker(method, None).explain(TEXT, None).unwrap());
    }
}

#[test]
fn a_graph_s_ranks_are_in_the_ratio_of_the_scores() {
    let explanation =
        worker(Method::Network, Some(Ranker::PageRank)).explain(TEXT, TEXT.find("bank")).unwrap();
    let (senses, vertices) = (&explanation.words[0].candidates, &explanation.graphs[0].vertices);
    assert_eq!((&vertices[1].label, &vertices[2].label), (&senses[0].sense, &senses[1].sense));
    let ratio = vertices[1].rank.unwrap() / vertices[2].rank.unwrap();
    assert!((ratio - senses[0].score / senses[1].score).abs() < 1e-4);
}

#[test]
fn long_sentences_are_pruned_and_empty_or_overlong_texts_are_handled() {
    let mut worker = ENGINE.worker();
    let long = worker.explain(&"the dog chased a red ball and ".repeat(30), None).unwrap();
    assert!(long.words.len() == 120 && long.graphs[0].vertices.len() <= 48);
    assert_eq!(worker.explain("", None).unwrap().to_string(), "");
    assert_eq!(worker.explain("the", Some(9)).unwrap().words, []);
    assert!(worker.explain(&" ".repeat(MAX_EXPLAINED_BYTES + 1), None).is_err());
}
