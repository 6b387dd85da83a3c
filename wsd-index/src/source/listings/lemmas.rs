//! The Open Multilingual Wordnet's tab files, which give a wordnet's synsets the words of another language.
//!
//! After `# NAME⇥LANGUAGE⇥URL⇥LICENCE` come rows `ID⇥spa:lemma⇥WORD`, `ID⇥spa:def⇥N⇥TEXT` and `ID⇥spa:exe⇥N⇥TEXT`.
//! The language before the colon is optional.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::ids::Ids;
use super::{Listing, Remarks, unquoted};
use crate::Error;
use crate::lexicon::{Lexicon, Pointer, Sense, Synset};
use crate::source::files::quoted;

#[derive(Default)]
struct Gloss<'a> {
    definitions: Vec<&'a str>,
    examples: Vec<&'a str>,
}

/// The same synsets and relations, with the file's words in place of `original`'s.
pub(crate) fn translate(original: Lexicon, ids: &Ids, path: &Path) -> Result<Lexicon, Error> {
    let listing = Listing::load(path)?;
    let mut lexicon = original.clone();
    lexicon.synsets.iter_mut().for_each(forget_words);
    let first = listing.file.lines()?.next().map(|(_, text)| text.trim_start_matches('"'));
    let header = first.and_then(|text| text.strip_prefix('#')).unwrap_or_default();
    let header = Vec::from_iter(header.split('\t').map(unquoted));
    let row_language = listing.records()?.find_map(|(_, row)| {
        Some(unquoted(row.split('\t').nth(1)?).to_lowercase().strip_suffix(":lemma")?.to_owned())
    });
    let named = header.get(1).map(|tag| tag.to_lowercase());
    lexicon.language =
        named.into_iter().chain(row_language.clone()).find(|tag| is_language(tag)).ok_or_else(|| {
            listing.refuse("it names no language; start it with `# NAME`, a tab and a code such as spa")
        })?;
    let row_language = row_language.unwrap_or_else(|| lexicon.language.clone());
    let mut remarks = Remarks::default();
    let mut seen = HashSet::new();
    let mut glosses: BTreeMap<u32, Gloss> = BTreeMap::new();
    for (place, (line, row)) in listing.records()?.enumerate() {
        let fault = |problem| listing.file.error(line, problem);
        let cells = Vec::from_iter(row.split('\t').map(unquoted));
        if place == 0 && !row.contains(|c: char| c.is_ascii_digit()) && ids.find(cells[0]).is_none() {
            remarks.add(line, "left out as a title");
            continue;
        }
        let [id, kind, ref texts @ ..] = cells[..] else {
            return Err(fault(format!(
                "expected an id, a kind and a text between tabs, found {}",
                quoted(row)
            )));
        };
        let kind = kind.to_lowercase();
        let (language, kind) =
            kind.split_once(':').filter(|&(first, _)| first != "lemma").unwrap_or(("", &kind));
        let is_foreign = !language.is_empty() && language != row_language;
        if is_foreign && kind == "lemma" {
            return Err(fault(format!("a second language, {}, but an index has one", quoted(language))));
        }
        let text = if kind == "lemma" { texts.first() } else { texts.last() }.copied().unwrap_or_default();
        match (ids.find(id), kind) {
            (None, _) => remarks.add_unknown(line, id),
            // The Japanese Wordnet repeats the English glosses.
            _ if is_foreign => remarks.add(line, "left out, as they are in another language"),
            (_, "lemma" | "def" | "exe") if matches!(text, "" | "GAP!" | "PSEUDOGAP!") => {
                remarks.add(line, "left out as gaps");
            }
            (Some(synset), "lemma") => {
                let word = headword(text, &lexicon.language);
                if seen.insert((synset, word.clone())) {
                    lexicon.synsets[synset as usize].add_sense(Sense::counted(word, 0)).map_err(fault)?;
                } else {
                    remarks.add(line, "left out as repeats");
                }
            }
            (Some(synset), "def") => glosses.entry(synset).or_default().definitions.push(text),
            (Some(synset), "exe") => glosses.entry(synset).or_default().examples.push(text),
            _ => remarks.add(line, "left out, as the kind is not lemma, def or exe"),
        }
    }
    listing.record_in(&mut lexicon, seen.len(), "lemmas", remarks)?;

    lexicon.licence += &format!("\n{}: {}\n", listing.name, header.join(", "));
    lexicon
        .notes
        .push(format!("Sense counts and order are estimated from the synsets' counts in {}", original.name));
    if !lexicon.is_english() {
        lexicon.exceptions.clear();
    }
    lexicon.synsets.iter_mut().zip(&original.synsets).for_each(|(synset, old)| share_counts(synset, old));
    glosses.into_iter().for_each(|(synset, gloss)| set_gloss(&mut lexicon.synsets[synset as usize], gloss));
    lexicon.original = Some(Box::new(original));
    Ok(lexicon)
}

/// The Chinese Open Wordnet writes `快+的` for a word that takes the particle 的, which is a token of its own.
fn headword(text: &str, language: &str) -> String {
    let stem = text.split_once('+').filter(|(_, rest)| language == "cmn" && rest.starts_with(['的', '地']));
    let stem = stem.map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
    Vec::from_iter(stem.unwrap_or(text).split_whitespace()).join("_")
}

fn is_language(tag: &str) -> bool {
    let primary = tag.split(['-', '_']).next().unwrap_or_default();
    (2..=3).contains(&primary.len()) && tag.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

/// Relations between words become relations between their synsets, in order, so the graph stays the same.
fn forget_words(synset: &mut Synset) {
    synset.senses.clear();
    let mut seen = HashSet::new();
    synset.pointers.retain(|pointer| seen.insert((pointer.relation, pointer.target)));
    synset.pointers.iter_mut().for_each(|pointer| *pointer = Pointer { words: None, ..*pointer });
}

fn share_counts(synset: &mut Synset, original: &Synset) {
    let total = original.senses.iter().fold(0_u32, |total, sense| total.saturating_add(sense.count));
    let words = synset.senses.len() as u32;
    for sense in &mut synset.senses {
        *sense = Sense::counted(std::mem::take(&mut sense.word), total.div_ceil(words));
    }
}

fn set_gloss(synset: &mut Synset, Gloss { definitions, examples }: Gloss) {
    synset.gloss.truncate(synset.definition_length);
    if !definitions.is_empty() {
        synset.gloss = definitions.join("; ");
        synset.definition_length = synset.gloss.len();
    }
    examples.iter().for_each(|example| synset.add_example(example));
}
