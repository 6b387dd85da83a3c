//! Look-ups of random lemmas, beside NLTK's, and a whole look-up process beside Princeton's `wn`.

use std::hint::black_box;
use std::process::{Command, Stdio};

use anyhow::Result;
use wsd_query::{Engine, Pos, Sense, Synset};

use super::{Bench, best_seconds, command, peers, ratio};
use crate::table;

/// How many of the lemmas the slower tasks get.
const FEW: usize = 2000;
const BATCH: usize = 32;

/// Seconds per word, warm.
#[derive(serde::Deserialize)]
struct Nltk {
    synsets: f64,
    synsets_of_pos: f64,
    records_of_pos: f64,
}

pub fn run(bench: &Bench) -> Result<()> {
    let engine = &bench.engine;
    let words = shuffled_words(engine);
    let for_peer: Vec<_> = words.iter().take(10 * FEW).map(|(word, pos)| (word, pos.name())).collect();
    let script = include_str!("../../lookups.py");
    let nltk: Option<Nltk> =
        bench.python.as_deref().map(|python| peers::run(python, script, &for_peer)).transpose()?;

    table::start("Look-ups of every lemma, in random order", &["task", "per second", "times NLTK"]);
    let row = |label, peer: Option<fn(&Nltk) -> f64>, count, task: &dyn Fn(&str, Pos)| {
        let pass = best_seconds(|| {
            words[..count].iter().for_each(|(word, pos)| task(word, *pos));
            Ok(())
        });
        let seconds = pass? / count as f64;
        let peer = peer.zip(nltk.as_ref()).map(|(field, nltk)| field(nltk));
        table::row(label, [table::rate(1.0 / seconds), ratio(peer, seconds)]);
        anyhow::Ok(())
    };
    let synsets = |word: &str, pos| engine.lookup(word, pos).for_each(|sense| keep(sense.synset()));
    let all = words.len();
    row("lemma and part of speech to senses", Some(|nltk| nltk.synsets_of_pos), all, &|word, pos| {
        synsets(word, Some(pos));
    })?;
    row("lemma alone to senses", Some(|nltk| nltk.synsets), all, &|word, _| synsets(word, None))?;
    row("lemma and part of speech to full records", Some(|nltk| nltk.records_of_pos), all, &|word, pos| {
        for sense in engine.lookup(word, Some(pos)) {
            sense.prefetch();
            read_record(sense);
        }
    })?;
    let batched = records_in_batches(engine, &words)?;
    let peer = nltk.as_ref().map(|nltk| nltk.records_of_pos);
    table::row(
        &format!("the same, {BATCH} lemmas at a time"),
        [table::rate(1.0 / batched), ratio(peer, batched)],
    );
    row("suggestions, with a letter added", None, FEW, &|word, _| {
        keep(engine.suggestions(&format!("{word}q")))
    })?;
    row("shortest path to *bank*", None, FEW, &|word, pos| {
        let [from, to] = [engine.lookup(word, Some(pos)), engine.lookup("bank", None)];
        keep(engine.shortest_path(from.map(Sense::synset), to.map(Sense::synset)));
    })?;
    whole_process(engine)
}

pub fn shuffled_words(engine: &Engine) -> Vec<(String, Pos)> {
    let senses = engine.synsets().flat_map(Synset::senses);
    let mut words: Vec<_> = senses.map(|sense| (sense.lemma(), sense.pos())).collect();
    words.sort_by_key(|&(lemma, pos)| (lemma, pos as u8));
    words.dedup();
    fastrand::Rng::with_seed(1).shuffle(&mut words);
    words.into_iter().map(|(lemma, pos)| (lemma.to_owned(), pos)).collect()
}

/// Seconds per word.
fn records_in_batches(engine: &Engine, words: &[(String, Pos)]) -> Result<f64> {
    let mut senses = Vec::new();
    let pass = best_seconds(|| {
        for batch in words.chunks(BATCH) {
            senses.extend(batch.iter().flat_map(|(word, pos)| engine.lookup(word, Some(*pos))));
            senses.iter().copied().for_each(Sense::prefetch);
            senses.drain(..).for_each(read_record);
        }
        Ok(())
    });
    Ok(pass? / words.len() as f64)
}

fn keep<T>(value: T) {
    black_box(value);
}

/// Everything that `wsd-query lookup` prints.
fn read_record(sense: Sense) {
    let synset = sense.synset();
    keep((sense.key(), sense.number(), sense.count(), synset.id(), synset.supersense(), synset.definition()));
    synset.synonyms().for_each(keep);
    synset.examples().chain(sense.frames()).for_each(keep);
}

fn whole_process(engine: &Engine) -> Result<()> {
    let (mut ours, mut theirs) = (Command::new(command::build()?), Command::new("wn"));
    ours.args(["lookup", "bank"]).env("WSD_INDEX", engine.path()).stdout(Stdio::null());
    theirs.args(["bank", "-over"]).stdout(Stdio::null()).stderr(Stdio::null());
    let milliseconds = |seconds: f64| format!("{:.2} ms", seconds * 1e3);
    table::start("One look-up, as a whole process", &["command", "time"]);
    table::row("`wsd-query lookup bank`", [milliseconds(best_seconds(|| command::succeed(&mut ours))?)]);
    // Its exit status is the number of senses.
    let wn = best_seconds(|| Ok(theirs.status().map(drop)?));
    table::row("`wn bank -over`", [wn.map_or_else(|error| format!("not run: {error}"), milliseconds)]);
    Ok(())
}
