//! Runs the peers' scripts on the same input as ours.

use std::io::Seek;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wsd_corpus::{TestSet, Token};

/// Seconds for one pass.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Peers {
    pub nltk_lesk: f64,
    pub nltk_tagger: f64,
    pub pywsd: f64,
}

impl Peers {
    pub fn time(python: &Path, test: &TestSet, texts: &[String]) -> Result<Self> {
        let sentences: Vec<Vec<_>> =
            test.sentences.iter().map(|sentence| sentence.tokens().map(describe).collect()).collect();
        run(python, include_str!("../../peers.py"), &json!({"sentences": sentences, "texts": texts}))
    }
}

/// Runs a script that reads JSON and prints JSON.
pub fn run<T: DeserializeOwned>(python: &Path, script: &str, input: &impl Serialize) -> Result<T> {
    let mut workload = tempfile::tempfile()?;
    serde_json::to_writer(std::io::BufWriter::new(&workload), input)?;
    workload.rewind()?;
    let output = Command::new(python)
        .args(["-c", script])
        .stdin(workload)
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {}", python.display()))?;
    ensure!(output.status.success(), "the peers failed; they need nltk, pywsd and NLTK's data");
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn describe(token: Token) -> Value {
    let lemma = token.lemma().filter(|_| !token.context_only());
    json!({"text": token.text(), "lemma": lemma, "pos": lemma.and(token.class().pos()).map(|pos| pos.name())})
}
