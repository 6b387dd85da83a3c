//! The static C library, driven by `timing.c`, beside the same work in Rust.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wsd_query::{Measure, Sense};

use super::command::{build_file, succeed};
use super::{Bench, dictionary, similarity};
use crate::table;

/// The languages take turns, so that other load falls on both alike. The turn with the median ratio counts.
const TURNS: usize = 15;
/// In each turn, as in `timing.c`.
const PASSES: usize = 10;

pub fn run(bench: &Bench) -> Result<()> {
    let (engine, folder) = (&bench.engine, tempfile::tempdir()?);
    let (program, input) = (folder.path().join("timing"), folder.path().join("input"));
    compile(&program)?;

    table::start("The C library", &["per second", "Rust", "C", "C against Rust"]);
    let row = |label, task, text: &str, count: f64, pass: &mut dyn FnMut() -> usize| {
        std::fs::write(&input, text)?;
        let mut turns = Vec::new();
        for _ in 0..TURNS {
            let (c, sum) = time_c(Command::new(&program).arg(engine.path()).arg(task).arg(&input))?;
            let mut rust = f64::MAX;
            for _ in 0..PASSES {
                let start = Instant::now();
                ensure!(pass() == sum, "{task}: C and Rust read different results");
                rust = rust.min(start.elapsed().as_secs_f64());
            }
            turns.push((rust, c));
        }
        turns.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let (rust, c) = turns[TURNS / 2];
        let share = format!("{:.1}%", 100.0 * rust / c);
        table::row(label, [table::rate(count / rust), table::rate(count / c), share]);
        Ok(())
    };

    let (text, mut worker) = (bench.texts.join("\n"), engine.worker());
    let lines: Vec<_> = text.lines().collect();
    row("tokens tagged, fields read", "tag", &text, bench.tokens(), &mut || {
        let tag = |line: &&str| {
            worker
                .tag(line)
                .expect("the index can tag")
                .map(|word| word.span().end + read_fields(word.sense()))
                .sum()
        };
        lines.iter().map::<usize, _>(tag).sum()
    })?;

    let text: String = dictionary::shuffled_words(engine).into_iter().map(|(word, _)| word + "\n").collect();
    let lines: Vec<_> = text.lines().collect();
    row("look-ups, fields read", "lookup", &text, lines.len() as f64, &mut || {
        lines.iter().flat_map(|line| engine.lookup(line, None)).map(read_fields).sum()
    })?;

    let (pairs, mut comparer) = (similarity::random_pairs(bench), engine.comparer(Measure::Wup)?);
    let keys: Vec<_> = pairs.iter().flatten().map(|sense| sense.key()).collect();
    row("pairs of senses, `wup`", "similarity", &keys.join("\n"), pairs.len() as f64, &mut || {
        pairs.iter().filter(|&&[a, b]| comparer.senses(a, b) > Some(0.5)).count()
    })
}

fn read_fields(sense: Sense) -> usize {
    sense.key().len() + sense.lemma().len() + sense.synset().id().len() + sense.synset().definition().len()
}

fn compile(program: &Path) -> Result<()> {
    let mut cc = Command::new("cc");
    cc.current_dir(env!("CARGO_MANIFEST_DIR")).args(["-O2", "-I../../capi/include", "timing.c"]);
    succeed(cc.arg(build_file("wsd-capi", "libwsd.a")?).args(["-lpthread", "-ldl", "-lm", "-o"]).arg(program))
}

/// The seconds of the fastest pass, and its checksum.
fn time_c(command: &mut Command) -> Result<(f64, usize)> {
    let printed = String::from_utf8(command.stderr(Stdio::inherit()).output()?.stdout)?;
    let (seconds, sum) = printed.trim().split_once(' ').context("the C program failed")?;
    Ok((seconds.parse()?, sum.parse()?))
}
