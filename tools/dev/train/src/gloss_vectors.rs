//! Packs the embeddings that `embed_glosses.py` writes.

use std::path::Path;

use anyhow::{Context, Result};
use wsd_index::raw::{Code, GlossVectors, hash};
use wsd_query::Engine;

pub fn pack(engine: &Engine, embeddings: &Path) -> Result<GlossVectors> {
    let text = std::fs::read_to_string(embeddings)
        .with_context(|| format!("cannot read {}", embeddings.display()))?;
    let entry = |line: &str| {
        let mut fields = line.split(' ');
        let head = engine.synset(fields.next()?)?.senses().next()?;
        let vector: Vec<f32> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
        Some((hash(head.key()), Code::new(&vector.try_into().ok()?)))
    };
    let entries = text.lines().zip(1..).map(|(line, number)| {
        entry(line).with_context(|| {
            format!("{}:{number}: expected a synset's id and its vector", embeddings.display())
        })
    });
    Ok(GlossVectors(entries.collect::<Result<_>>()?))
}
