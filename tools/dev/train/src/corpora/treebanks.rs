//! Corpora with Penn tags and no senses.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::tags::{allow_participial_adjectives, penn};
use super::{Document, Example, files_in};

/// One document per file, one sentence per line of `word_TAG` items.
pub fn masc(folder: &Path) -> Result<Vec<Document>> {
    let mut paths = Vec::new();
    for part in ["spoken", "written"].map(|part| folder.join(part)) {
        for entry in fs::read_dir(&part).with_context(|| format!("cannot read {}", part.display()))? {
            paths.push(entry?.path());
        }
    }
    paths.sort();
    let sentence = |line: &str| {
        let items = line.split_whitespace().filter_map(|item| item.rsplit_once('_'));
        let tokens =
            items.filter(|(text, _)| !text.is_empty()).map(|(text, tag)| (text.to_owned(), penn(tag)));
        let mut tokens: Vec<_> = tokens.collect();
        allow_participial_adjectives(&mut tokens);
        Example { tokens, ..Example::default() }
    };
    let document = |path: &Path| {
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(String::from_utf8_lossy(&bytes)
            .lines()
            .map(sentence)
            .filter(|example| !example.tokens.is_empty())
            .collect())
    };
    paths.iter().map(|path| document(path)).collect()
}

/// One document per CoNLL-U file.
pub fn gum(folder: &Path) -> Result<Vec<Document>> {
    let document = |path: &Path| {
        let bytes = fs::read(path)?;
        let examples = wsd_corpus::read_conllu(&bytes[..]).map(|sentence| {
            let sentence = sentence?;
            let tagged =
                |token: wsd_corpus::Token| (token.text().to_owned(), penn(token.xpos().unwrap_or_default()));
            let mut tokens: Vec<_> = sentence.tokens().map(tagged).collect();
            allow_participial_adjectives(&mut tokens);
            Ok(Example { tokens, ..Example::default() })
        });
        examples.collect::<Result<Document>>()
    };
    files_in(folder, "conllu")?
        .iter()
        .map(|path| document(path).with_context(|| path.display().to_string()))
        .collect()
}
