//! Every kind of question that an engine answers. Only ending without a panic matters here.

use std::hint::black_box;

use wsd_query::{Engine, Measure, Method, Options, Ranker, Relation, Sense, Synset, Token, Weights};

const TEXT: &str =
    "The geese kept ample éclairs in a money house. Things galore were amply stashed by the bank.";
const WORDS: [&str; 8] =
    ["banks", "geese", "kept", "money house", "eclair", "galore%5:00:00:ample:01", "00000020-n", "bank.n.02"];

/// Runs every method, ranker, measure and look-up.
pub fn ask_everything(engine: &Engine) {
    black_box((engine.manifest(), engine.sections().count(), engine.relation_types().count()));
    WORDS.iter().for_each(|word| look_up(engine, word));
    engine.synsets().take(16).for_each(|synset| describe(engine, synset));
    for pair in WORDS.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|word| engine.lookup(word, None).map(Sense::synset));
        let steps = engine.shortest_path(from, to).into_iter().flat_map(|path| path.steps);
        steps.for_each(|step| follow(step.relation));
    }
    for mut comparer in Measure::ALL.iter().flat_map(|&measure| engine.comparer(measure)) {
        for (a, b) in [("bank", "goose"), ("keep", "stash"), ("ample", "galore")] {
            black_box(comparer.words(a, b, None));
        }
    }

    let mut worker = engine.worker();
    // A damaged model, or an index of another language, may refuse a text.
    black_box(worker.tag(TEXT).map(Iterator::count).ok());
    let with = |method| Options { method: Some(method), ..Options::default() };
    let methods = Method::ALL.iter().map(|&method| with(method));
    let rankers = Ranker::ALL.iter().map(|&rank| Options {
        rank: Some(rank),
        weights: Some(Weights::EtfInf),
        max_vertices: Some(100),
        ..with(Method::Network)
    });
    for options in methods.chain(rankers) {
        if worker.set_options(&options).is_ok() {
            black_box(
                worker
                    .tag_tokens([["bank", "goose", "keep", "thing"].map(Token::new)])
                    .map(Iterator::count)
                    .ok(),
            );
            black_box(
                worker.explain(TEXT, None).map(|why| (why.to_string(), why.to_dot(), why.to_svg())).ok(),
            );
            for word in worker.tag(TEXT).into_iter().flatten() {
                black_box((&TEXT[word.span()], word.lemma(), word.sense().key(), word.candidates().count()));
            }
        }
    }
}

/// Asks the dictionary about a word or an id.
pub fn look_up(engine: &Engine, word: &str) {
    black_box((engine.lemmas(word, None), engine.completions(word, None), engine.suggestions(word)));
    for sense in engine.lookup(word, None) {
        black_box((sense.to_string(), sense.form(), sense.count(), sense.frames().collect::<Vec<_>>()));
        black_box(engine.convert_sense(sense));
        sense.relations().for_each(follow);
    }
}

fn describe(engine: &Engine, synset: Synset) {
    black_box((synset.to_string(), synset.ili(), synset.supersense(), synset.is_satellite(), synset.depth()));
    black_box((
        synset.gloss(),
        synset.definition(),
        synset.examples().count(),
        engine.convert_synset(synset),
    ));
    black_box((
        synset.hypernym_paths(),
        synset.hyponym_tree(3),
        synset.lowest_common_ancestors(synset).count(),
    ));
    synset.relations().for_each(follow);
}

fn follow(relation: Relation) {
    black_box((relation.kind(), relation.source().id(), relation.target().id(), relation.senses()));
}
