//! MASC with the senses of another dictionary, and its map to WordNet's.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use quick_xml::events::Event;
use rustc_hash::FxHashMap;
use wsd_query::raw::Index;
use wsd_query::raw::lexicon::SenseId;

use super::tags::ANY;
use super::{Document, Example, Label, attribute, files_in};

type Map<'a> = FxHashMap<&'a str, Vec<SenseId>>;

/// One document per file.
pub fn noad(index: &Index, folder: &Path) -> Result<Vec<Document>> {
    let path = folder.join("manual_map.txt");
    let table = fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?;
    let senses = |keys: &str| {
        keys.split(',').filter_map(|key| Some(index.sense_by_key(key.trim())?.handle())).collect()
    };
    let mut map: Map =
        table.lines().filter_map(|line| line.split_once('\t')).map(|(id, keys)| (id, senses(keys))).collect();
    map.retain(|_, senses| is_telling(index, senses));

    let document = |path: &Path| read_document(&fs::read_to_string(path)?, &map);
    files_in(folder, "xml")?
        .iter()
        .map(|path| document(path).with_context(|| path.display().to_string()))
        .collect()
}

/// A tag that allows every sense teaches nothing, and those of *be* include its uses as an auxiliary.
fn is_telling(index: &Index, senses: &[SenseId]) -> bool {
    let word = senses.first().map(|&sense| index.word_of(sense));
    word.is_some_and(|word| {
        index.lemma(word) != "be" && index.senses_of(word).any(|sense| !senses.contains(&sense))
    })
}

fn read_document(xml: &str, map: &Map) -> Result<Document> {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut document = Document::new();
    let mut example = Example::default();
    loop {
        match reader.read_event()? {
            Event::Eof => break,
            Event::Empty(word) => {
                if matches!(&*attribute(&word, "break_level")?, "SENTENCE_BREAK" | "PARAGRAPH_BREAK") {
                    document.push(std::mem::take(&mut example));
                }
                let place = example.tokens.len();
                example.tokens.push((attribute(&word, "text")?, ANY));
                if let Some(senses) = map.get(&*attribute(&word, "sense")?) {
                    example.labels.push(Label { tokens: place..place + 1, senses: senses.clone() });
                }
            }
            _ => {}
        }
    }
    document.push(example);
    Ok(document)
}
