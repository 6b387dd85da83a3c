//! Finding a test set and its gold standard from the paths given.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use wsd_corpus::{Keys, Sentence, TestSet, load_semcor, read_semcor, read_xml};

use crate::input::{EncodingArg, Input, opens_semcor};
use crate::usage;

pub fn keys(path: &Path, encoding: &EncodingArg) -> Result<Keys> {
    let input = Input::open(path, encoding)?;
    let name = input.name().to_owned();
    Keys::read(input).context(name)
}

pub fn test_set(paths: &[PathBuf], encoding: &EncodingArg) -> Result<TestSet> {
    refuse_mix_ups(paths)?;
    let mut sentences = Vec::new();
    for (position, path) in paths.iter().enumerate() {
        if is_collection(path) {
            sentences.extend(load_semcor(path)?.into_iter().flat_map(|file| file.sentences));
            continue;
        }
        let mut input = Input::open(path, encoding)?;
        let name = input.name().to_owned();
        if opens_semcor(&mut input) {
            sentences.extend(read_semcor(input).collect::<Result<Vec<_>, _>>().context(name)?);
        } else if position == 0 {
            return xml_set(read_xml(input).collect::<Result<_, _>>().context(name)?, paths, encoding);
        } else {
            return Err(usage(format!(
                "{name} is not SemCor, which holds its own gold; for answers use --keys"
            )));
        }
    }
    if let Some(id) = repeated_id(&sentences) {
        bail!(
            "the SemCor word {id} comes twice; give each file once, with a filename of its own in <context>"
        );
    }
    let test = TestSet::of_semcor(sentences);
    ensure!(
        test.gold.iter().len() > 0,
        "{}: no word has a sense; give sense-tagged files",
        paths[0].display()
    );
    Ok(test)
}

/// Read as what their places call for, these would give errors that point the wrong way.
fn refuse_mix_ups(paths: &[PathBuf]) -> Result<()> {
    let ends = |path: &Path, suffix: &str| path.to_string_lossy().to_lowercase().ends_with(suffix);
    let listed = paths.iter().flat_map(std::fs::read_dir).flatten().flatten().map(|entry| entry.path());
    if let Some(set) = listed.filter(|path| ends(path, ".data.xml")).min() {
        return Err(usage(format!("name one test set in the folder, such as {}", set.display())));
    }
    match paths {
        [first, ..] if ends(first, ".key.txt") || ends(first, ".key") => Err(usage(format!(
            "{} holds keys; name the test set's XML first, and a system's answers with --keys",
            first.display()
        ))),
        [_, second, ..] if ends(second, ".data.xml") => {
            Err(usage("give one test set at a time, or one that joins them, such as ALL.data.xml"))
        }
        _ => Ok(()),
    }
}

/// A folder or archive of SemCor files, which are always UTF-8.
pub fn is_collection(path: &Path) -> bool {
    path.is_dir() || path.extension().is_some_and(|extension| extension == "xz")
}

fn xml_set(sentences: Vec<Sentence>, paths: &[PathBuf], encoding: &EncodingArg) -> Result<TestSet> {
    let data = paths[0].display();
    if let Some(id) = repeated_id(&sentences) {
        bail!("{data}: the instance id {id:?} comes twice; give each instance its own");
    }
    let gold_path = match paths {
        [path] => {
            let beside = gold_beside(path);
            ensure!(
                beside.exists(),
                "{data}: no {} beside it; name the gold file after it",
                beside.display()
            );
            beside
        }
        [_, gold] => gold.clone(),
        _ => return Err(usage("give one XML test set and its gold file; for answers use --keys")),
    };
    let gold = keys(&gold_path, encoding)?;
    ensure!(
        ids(&sentences).any(|id| !gold.get(id).is_empty()),
        "{}: none of its ids is an instance of {data}; give that test set's gold file",
        gold_path.display()
    );
    Ok(TestSet { sentences, gold })
}

/// `NAME.gold.key.txt` for `NAME.data.xml` or `NAME.xml`.
fn gold_beside(data: &Path) -> PathBuf {
    let stem = data.file_stem().unwrap_or_default().to_string_lossy();
    data.with_file_name(format!("{}.gold.key.txt", stem.strip_suffix(".data").unwrap_or(&stem)))
}

fn ids(sentences: &[Sentence]) -> impl Iterator<Item = &str> {
    sentences.iter().flat_map(Sentence::tokens).filter_map(|token| token.id())
}

fn repeated_id(sentences: &[Sentence]) -> Option<&str> {
    let mut seen = std::collections::HashSet::new();
    ids(sentences).find(|id| !seen.insert(*id))
}
