//! Trains the tagger, and then the phrase classifier on the tagger's output.

mod perceptron;

use std::path::Path;

use anyhow::Result;
use fastrand::Rng;
use wsd_index::raw::{FrontEndModel, Weights};
use wsd_query::Engine;
use wsd_query::raw::Index;
use wsd_query::raw::format::{self, ArchivedFrontEnd, Container, Writer};
use wsd_query::raw::text::{PHRASE_FEATURES, Phrases, Sentence, Tag, TagSet, Tagger};

use self::perceptron::Perceptron;
use crate::Common;
use crate::corpora::{self, ANY, Example};

const TAGGER_PASSES: usize = 8;
const PHRASE_PASSES: usize = 8;
/// The share of sentences shown without their capitals, so that queries and headlines work.
const CASELESS_SHARE: f32 = 0.2;
/// The share of features hidden at each step, so that the rest can cope with words never seen.
const DROPOUT: f32 = 0.2;
/// The share of the queries, commands and contractions that can be made from the corpora that are trained on.
const FRAGMENT_SHARE: f32 = 0.35;
const WRITTEN_REPEATS: usize = 3;

pub fn train(
    engine: &Engine,
    common: &Common,
    masc: &Path,
    gum: &Path,
    written: &Path,
) -> Result<FrontEndModel> {
    let index = engine.index();

    let (mut semcor, mut verbs_only) = (Vec::new(), Vec::new());
    for file in wsd_corpus::load_semcor(&common.semcor)? {
        let part = if corpora::has_only_verbs(&file) { &mut verbs_only } else { &mut semcor };
        part.push(corpora::semcor(index, &file));
    }
    let split = |documents: Vec<Vec<Example>>| {
        let (mut training, mut held) = (Vec::new(), Vec::new());
        for (place, document) in documents.into_iter().enumerate() {
            if common.hold_out && place % 10 == 0 { &mut held } else { &mut training }.extend(document);
        }
        (training, held)
    };
    let ((semcor, held_semcor), (masc, held_masc)) = (split(semcor), split(corpora::masc(masc)?));

    let mut random = Rng::with_seed(common.seed);
    let shown = corpora::wordnet_examples(engine);
    let gum: Vec<_> = corpora::gum(gum)?.into_iter().flatten().collect();
    let written = corpora::marked(engine, written)?;
    let tagged = semcor.iter().chain(&masc).chain(&gum);
    let mut fragments: Vec<_> = tagged.clone().flat_map(corpora::fragments).collect();
    fragments.extend(tagged.flat_map(corpora::contractions));
    fragments.retain(|_| random.f32() < FRAGMENT_SHARE);
    let as_people_type = fragments.iter().chain(std::iter::repeat_n(&written, WRITTEN_REPEATS).flatten());
    // SemCor counts twice: people checked its tags, and they follow WordNet.
    let all = semcor
        .iter()
        .chain(&semcor)
        .chain(&shown)
        .chain(&masc)
        .chain(verbs_only.iter().flatten())
        .chain(&gum)
        .chain(as_people_type)
        .collect();
    let mut model = FrontEndModel {
        features: format::FrontEnd::FEATURES,
        tagger: train_tagger(index, all, &mut random),
        phrases: Vec::new(),
    };
    let cases = with_section(&model, |section| phrase_cases(index, section, &semcor))??;
    model.phrases = train_phrases(cases, &mut random);

    if common.hold_out {
        with_section(&model, |section| {
            for (name, examples) in [("MASC", &held_masc), ("SemCor", &held_semcor)] {
                eprintln!(
                    "{name}: {:.2}% of parts of speech right",
                    tagger_accuracy(index, section, examples)
                );
            }
            let cases = phrase_cases(index, section, &held_semcor)?;
            let right = cases
                .iter()
                .filter(|case| case.allowed.best(&section.phrases.scores(&case.features)) == case.class);
            eprintln!(
                "SemCor: {:.2}% of {} phrases right",
                100.0 * right.count() as f64 / cases.len() as f64,
                cases.len()
            );
            anyhow::Ok(())
        })??;
    }
    Ok(model)
}

/// Runs `work` with the model as the engine would see it.
fn with_section<T>(model: &FrontEndModel, work: impl FnOnce(&ArchivedFrontEnd) -> T) -> Result<T> {
    let mut writer = Writer::default();
    writer.add(&model.section());
    Ok(work(Container::open(writer.bytes())?.required::<format::FrontEnd>()?))
}

fn train_tagger(index: &Index, mut examples: Vec<&Example>, random: &mut Rng) -> Weights {
    let (mut perceptron, mut tagger, mut sentence) =
        (Perceptron::default(), Tagger::default(), Sentence::default());
    let mut kept = Vec::new();
    for _ in 0..TAGGER_PASSES {
        random.shuffle(&mut examples);
        for example in &examples {
            example.read_into(index, &mut sentence);
            sentence.cased &= random.f32() >= CASELESS_SHARE;
            tagger.walk(index, &mut sentence, |place, token, history, around| {
                kept.clear();
                kept.extend(history.iter().chain(around).filter(|_| random.f32() >= DROPOUT));
                Tag::ALL[perceptron.learn(&kept, token.allowed, example.tokens[place].1, 40)]
            });
        }
    }
    perceptron.average(2.0, 5.5)
}

fn tagger_accuracy(index: &Index, section: &ArchivedFrontEnd, examples: &[Example]) -> f64 {
    let (mut tagger, mut sentence, mut right, mut all) = (Tagger::default(), Sentence::default(), 0, 0);
    for example in examples {
        example.read_into(index, &mut sentence);
        tagger.tag(index, &section.tagger, &mut sentence);
        for (token, (_, tags)) in
            sentence.tokens.iter().zip(&example.tokens).filter(|(_, gold)| gold.1 != ANY)
        {
            let agrees = |tag: &Tag| tags.has(*tag) && tag.class().pos() == token.tag.class().pos();
            right += u32::from(token.tag == Tag::Negation || Tag::ALL.iter().any(agrees));
            all += 1;
        }
    }
    100.0 * f64::from(right) / f64::from(all)
}

/// Tokens that spell a multiword entry, and what annotators made of them.
struct PhraseCase {
    features: [u32; PHRASE_FEATURES],
    allowed: TagSet,
    class: usize,
}

fn phrase_cases(index: &Index, section: &ArchivedFrontEnd, examples: &[Example]) -> Result<Vec<PhraseCase>> {
    let (mut tagger, mut sentence, mut cases) = (Tagger::default(), Sentence::default(), Vec::new());
    let fst = index.lemma_fst()?;
    for example in examples {
        example.read_into(index, &mut sentence);
        tagger.tag(index, &section.tagger, &mut sentence);
        let phrases = Phrases { index, fst: &fst, sentence: &sentence };
        for start in 0..sentence.tokens.len() {
            phrases.each_match(start, &mut |found| {
                if let Some(class) = example.phrase_class(index, &sentence, start, found) {
                    cases.push(PhraseCase {
                        features: phrases.features(start, found),
                        allowed: found.allowed,
                        class,
                    });
                }
            });
        }
    }
    Ok(cases)
}

fn train_phrases(mut cases: Vec<PhraseCase>, random: &mut Rng) -> Weights {
    let mut perceptron = Perceptron::default();
    for _ in 0..PHRASE_PASSES {
        random.shuffle(&mut cases);
        for case in &cases {
            perceptron.learn(&case.features, case.allowed, TagSet(1 << case.class), 20);
        }
    }
    perceptron.average(4.0, 1.0)
}
