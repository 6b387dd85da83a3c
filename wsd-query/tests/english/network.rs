//! The `network` method.

use wsd_query::{Error, Method, Options, Ranker, Weights};

use crate::{ENGINE, data, worker};

fn senses(text: &str) -> Vec<String> {
    worker(Method::Network).tag(text).unwrap().map(|word| word.sense().to_string()).collect()
}

#[test]
fn the_published_examples() {
    assert_eq!(senses("He cashed a check at the bank"), ["cash#v#1", "check#n#1", "bank#n#2"]);
    assert_eq!(senses("He grilled the sausages"), ["grill#v#1", "sausage#n#1"]);
}

#[test]
fn a_lone_word_takes_its_first_sense() {
    assert_eq!(senses("the bank"), ["bank#n#1"]);
}

#[test]
fn a_words_scores_sum_to_one_whatever_came_before() {
    let text = "The fisherman jumped off the bank and into the water. Slowly, the old plant closed.";
    for (&rank, &weights) in Ranker::ALL.iter().flat_map(|rank| Weights::ALL.iter().map(move |w| (rank, w))) {
        let options = Options {
            method: Some(Method::Network),
            rank: Some(rank),
            weights: Some(weights),
            ..Options::default()
        };
        let mut worker = ENGINE.worker_with(&options).unwrap();
        let mut scores = |text| -> Vec<Vec<f32>> {
            worker
                .tag(text)
                .unwrap()
                .map(|word| word.candidates().map(|(_, score)| score).collect())
                .collect()
        };
        let first = scores(text);
        assert!(first.len() > 5 && first.iter().all(|word| (word.iter().sum::<f32>() - 1.0).abs() < 1e-5));
        scores("Light rain fell on the hard ground of the field.");
        assert_eq!(scores(text), first);
    }
}

#[test]
fn options_out_of_range_or_out_of_place_are_refused() {
    let network = || Options { method: Some(Method::Network), ..Options::default() };
    let pagerank = || Options { rank: Some(Ranker::PageRank), ..network() };
    assert!(ENGINE.worker_with(&pagerank()).is_ok());
    for options in [
        Options { method: Some(Method::FirstSense), ..pagerank() },
        Options { iterations: Some(5), ..network() },
        Options { iterations: Some(0), ..pagerank() },
        Options { iterations: Some(10_001), ..pagerank() },
        Options { max_vertices: Some(0), ..pagerank() },
        Options { max_vertices: Some(1_000_001), ..pagerank() },
        Options { tolerance: Some(-1.0), ..pagerank() },
        Options { tolerance: Some(f32::NAN), ..pagerank() },
    ] {
        assert!(matches!(ENGINE.worker_with(&options), Err(Error::Option { .. })), "{options:?}");
    }
}

#[test]
fn indegree_and_pagerank_reach_the_published_accuracy() {
    for (name, floors) in [("senseval2", [58.75, 57.88]), ("senseval3", [51.22, 50.51])] {
        let Some(path) = data(&format!("wsd-eval/{name}")) else { return };
        let open = |end| std::io::BufReader::new(std::fs::File::open(path.with_extension(end)).unwrap());
        let test = wsd_corpus::TestSet {
            sentences: wsd_corpus::read_xml(open("data.xml")).map(Result::unwrap).collect(),
            gold: wsd_corpus::Keys::read(open("gold.key.txt")).unwrap(),
        };
        let mut worker = worker(Method::Network);
        for (rank, floor) in [Ranker::Indegree, Ranker::PageRank].into_iter().zip(floors) {
            worker
                .set_options(&Options {
                    method: Some(Method::Network),
                    rank: Some(rank),
                    ..Options::default()
                })
                .unwrap();
            let f1 = wsd_corpus::Report::new(&test.gold, &test.answers(&mut worker).unwrap()).overall.f1();
            assert!(f1 >= floor, "{rank} on {name}: {f1}");
        }
    }
}
