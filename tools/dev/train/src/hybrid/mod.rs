//! Trains `hybrid`.
//!
//! WordNet's counts come from SemCor, and so do the mean contexts and the local weights. A combiner that
//! saw them on their own documents would trust them too much, so each document's evidence comes from a
//! model made without it.

mod cases;
mod combiner;
mod folds;
mod local;
mod means;
mod report;

use anyhow::Result;
use fastrand::Rng;
use wsd_index::raw::{Groundwork, parallel};
use wsd_index::raw::{HybridModel, LocalWeights};
use wsd_query::Engine;
use wsd_query::raw::format::{self, Container, Writer};
use wsd_query::raw::method::hybrid::combiner::INPUTS;
use wsd_query::raw::method::hybrid::{Hybrid, add_local, input};

use self::cases::{Case, Reader, Source, Text};
use self::folds::{FOLDS, Folds};
use self::means::Contexts;
use crate::Common;

/// Local weights take long to train, so they hold out two folds at a time.
const LOCAL_FOLDS: usize = 4;
/// One document in this many is also shown a sentence at a time, as short inputs are.
const APART: usize = 5;

/// Makes a section, and runs `work` with it as the engine would see it.
fn with_source<T>(engine: &Engine, section: &format::Hybrid, work: impl FnOnce(&Source) -> T) -> Result<T> {
    let mut writer = Writer::default();
    writer.add(section);
    let (index, model) = (engine.index(), Container::open(writer.bytes())?.required::<format::Hybrid>()?);
    Ok(work(&Source { index, walks: index.walks.check()?, model }))
}

pub fn train(engine: &Engine, common: &Common) -> Result<HybridModel> {
    let index = engine.index();
    let groundwork = Groundwork::new(index)?;
    let (files, mut reader) = (wsd_corpus::load_semcor(&common.semcor)?, Reader::default());
    let documents: Vec<Vec<Text>> = files.iter().map(|file| reader.semcor(index, file, false)).collect();
    let folds = Folds::new(&files, &documents);

    with_source(engine, &groundwork.section(&HybridModel::default(), |sense| sense.count()), |untrained| {
        eprintln!("Gathering evidence");
        let contexts = parallel::map(documents.iter(), Hybrid::default, |scratch, texts| {
            Contexts::new(untrained, texts, scratch)
        });
        let gathered = parallel::map(0..FOLDS, <(Reader, Hybrid)>::default, |(reader, scratch), fold| {
            let (held, others): (Vec<_>, Vec<_>) =
                (0..files.len()).partition(|&document| folds.of[document] == fold);
            let model = HybridModel {
                means: means::sum(index, others.iter().map(|&document| &contexts[document])),
                ..HybridModel::default()
            };
            with_source(
                engine,
                &groundwork.section(&model, |sense| folds.count(sense, |other| other == fold)),
                |source| {
                    let (mut whole, mut apart) = (Vec::new(), Vec::new());
                    for document in held {
                        whole.extend(source.cases(fold, &documents[document], scratch));
                        if document % APART == 0 {
                            apart.extend(source.cases(
                                fold,
                                &reader.semcor(index, &files[document], true),
                                scratch,
                            ));
                        }
                    }
                    (whole, apart)
                },
            )
        });
        let (whole, apart): (Vec<_>, Vec<_>) =
            gathered.into_iter().collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let [mut whole, mut apart] =
            [whole, apart].map(|folds| folds.into_iter().flatten().collect::<Vec<Case>>());
        let examples = untrained.cases(FOLDS, &reader.examples(engine), &mut Hybrid::default());

        eprintln!(
            "Training local weights on {} words of SemCor and {} of WordNet's examples",
            whole.len(),
            examples.len()
        );
        let mut locals = train_locals(untrained, &folds, &whole, &examples, common.seed);
        for (part, weights) in locals[..LOCAL_FOLDS].iter().map(|local| local.decode()).enumerate() {
            for case in whole.iter_mut().chain(&mut apart).filter(|case| case.fold % LOCAL_FOLDS == part) {
                add_local(untrained.model, &weights, &case.features, &case.senses, &mut case.inputs);
            }
        }

        eprintln!("Training the combiner");
        if common.hold_out {
            report::print(&whole, common.seed);
        }
        let weights = combiner::train(
            whole.iter().chain(&apart).collect(),
            &Vec::from_iter(0..INPUTS),
            false,
            4,
            &mut Rng::with_seed(common.seed),
        );
        let (means, local) = (means::sum(index, contexts.iter()), locals.swap_remove(LOCAL_FOLDS));
        Ok(HybridModel {
            features: format::Hybrid::FEATURES,
            means,
            local,
            combiner: weights.as_flattened().to_vec(),
        })
    })?
}

/// Local weights without each part in turn, and then on everything.
///
/// They learn what the prior and the graph leave unexplained. That prior must lack the held part too, or
/// the weights would show by their corrections which senses the part has.
fn train_locals(
    source: &Source,
    folds: &Folds,
    tagged: &[Case],
    examples: &[Case],
    seed: u64,
) -> Vec<LocalWeights> {
    let prior = input::COUNTS.start;
    let used = Vec::from_iter((input::STANDING.start..input::GLOSS_COSINES.end).chain([prior]));
    let mut graph = combiner::train(tagged.iter().collect(), &used, true, 1, &mut Rng::with_seed(seed));
    let trust = std::mem::take(&mut graph[prior])[0];

    parallel::map(
        0..=LOCAL_FOLDS,
        || (),
        |(), part| {
            let odds = |case: &Case| {
                let count = |&sense| {
                    folds.count(source.index.sense(sense), |fold| {
                        fold == case.fold || fold % LOCAL_FOLDS == part
                    })
                };
                let priors = case.senses.iter().map(|sense| trust * (count(sense) as f32 + 0.5).ln());
                combiner::log_odds(&graph, case)
                    .into_iter()
                    .zip(priors)
                    .map(|(graph, prior)| graph + prior)
                    .collect()
            };
            let tagged =
                tagged.iter().filter(|case| case.fold % LOCAL_FOLDS != part).map(|case| (case, odds(case)));
            // Examples show rare senses as often as common ones, so no prior applies to them.
            let shown = examples.iter().map(|case| (case, vec![0.0; case.senses.len()]));
            local::train(source.model, tagged.chain(shown).collect(), &mut Rng::with_seed(seed + part as u64))
        },
    )
}
