//! Runs `peers.py` on the same input as ours.

use std::io::Seek;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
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
        let mut workload = tempfile::tempfile()?;
        serde_json::to_writer(
            std::io::BufWriter::new(&workload),
            &json!({"sentences": sentences, "texts": texts}),
        )?;
        workload.rewind()?;
        let output = Command::new(python)
            .args(["-c", include_str!("../../peers.py")])
            .stdin(workload)
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| format!("cannot run {}", python.display()))?;
        ensure!(output.status.success(), "the peers failed; they need nltk, pywsd and NLTK's data");
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

fn describe(token: Token) -> Value {
    let lemma = token.lemma().filter(|_| !token.context_only());
    json!({"text": token.text(), "lemma": lemma, "pos": lemma.and(token.class().pos()).map(|pos| pos.name())})
}
