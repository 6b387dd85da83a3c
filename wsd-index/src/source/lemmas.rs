//! The Open Multilingual Wordnet's tab files, which give a wordnet's synsets the words of another language.
//!
//! After `# NAME⇥LANGUAGE⇥URL⇥LICENCE` come rows `ID⇥spa:lemma⇥WORD`, `ID⇥spa:def⇥N⇥TEXT` and `ID⇥spa:exe⇥N⇥TEXT`.
//! The language before the colon is optional.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::ids::Ids;
use super::listing::{Listing, Remarks, unquoted};
use super::text_file::quoted;
use crate::Error;
use crate::lexicon::{Lexicon, Pointer, Sense, Synset};

/// The same synsets and relations, with the file's words in place of `original`'s.
pub(crate) fn translate(original: Lexicon, ids: &Ids, path: &Path) -> Result<Lexicon, Error> {
    let listing = Listing::load(path)?;
    let mut lexicon = original.clone();
    lexicon.synsets.iter_mut().for_each(forget_words);
    let (mut remarks, mut seen, mut row_language) = (Remarks::default(), HashSet::new(), None);
    let mut glosses: BTreeMap<u32, [Vec<&str>; 2]> = BTreeMap::new();
    for (place, (line, row)) in listing.records()?.enumerate() {
        let fault = |problem| listing.file.error(line, problem);
        let cells = Vec::from_iter(row.split('\t').map(unquoted));
        if place == 0 && !row.contains(|c: char| c.is_ascii_digit()) && ids.find(cells[0]).is_none() {
            remarks.add(line, "left out as a title");
            continue;
        }
        let [id, kind, .., text] = cells[..] else {
            return Err(fault(format!(
                "expected an id, a kind and a text between tabs, found {}",
                quoted(row)
            )));
        };
        let kind = kind.to_lowercase();
        let (language, kind) = kind.split_once(':').filter(|parts| parts.0 != "lemma").unwrap_or(("", &kind));
        if !language.is_empty() && row_language.get_or_insert_with(|| language.to_owned()) != language {
            return Err(fault(format!("a second language, {}, but an index has one", quoted(language))));
        }
        match (ids.find(id), kind) {
            (None, _) => remarks.add_unknown(line, id),
            (_, "lemma") if matches!(cells[2], "" | "GAP!" | "PSEUDOGAP!") => {
                remarks.add(line, "left out as gaps");
            }
            (Some(synset), "lemma") => {
                let word = Vec::from_iter(cells[2].split_whitespace()).join("_");
                if seen.insert((synset, word.clone())) {
                    lexicon.synsets[synset as usize].add_sense(Sense::counted(word, 0)).map_err(fault)?;
                } else {
                    remarks.add(line, "left out as repeats");
                }
            }
            (Some(synset), "def" | "exe") => {
                glosses.entry(synset).or_default()[usize::from(kind == "exe")].push(text);
            }
            _ => remarks.add(line, "left out, as the kind is not lemma, def or exe"),
        }
    }
    listing.close(&mut lexicon, seen.len(), "lemmas", remarks)?;

    let first = listing.file.lines()?.next().map(|(_, text)| text.trim_start_matches('"'));
    let header = first.and_then(|text| text.strip_prefix('#')).unwrap_or_default();
    let header = Vec::from_iter(header.split('\t').map(unquoted));
    let language = header.get(1).map(|tag| tag.to_lowercase()).filter(|tag| is_language(tag));
    lexicon.language = language.or(row_language.filter(|tag| is_language(tag))).ok_or_else(|| {
        listing.refuse("it names no language; start it with `# NAME`, a tab and a code such as spa")
    })?;
    lexicon.licence += &format!("\n{}: {}\n", listing.name, header.join(", "));
    lexicon
        .notes
        .push(format!("Sense counts and order are estimated from the synsets' counts in {}", original.name));
    if !lexicon.is_english() {
        lexicon.exceptions.clear();
    }
    lexicon.synsets.iter_mut().zip(&original.synsets).for_each(|(synset, old)| share_counts(synset, old));
    glosses.into_iter().for_each(|(synset, texts)| set_gloss(&mut lexicon.synsets[synset as usize], texts));
    lexicon.original = Some(Box::new(original));
    Ok(lexicon)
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

fn set_gloss(synset: &mut Synset, [definitions, examples]: [Vec<&str>; 2]) {
    synset.gloss.truncate(synset.definition_length);
    if !definitions.is_empty() {
        synset.gloss = definitions.join("; ");
        synset.definition_length = synset.gloss.len();
    }
    synset.gloss.extend(examples.iter().map(|example| format!("; \"{}\"", example.replace('"', "'"))));
}
