//! Each layer of the engine imports only those before it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

const LAYERS: [&[&str]; 9] = [
    &["cancel", "error", "harmless", "memory", "named"],
    &["format"],
    &["index", "engine"],
    &["lexicon"],
    &["similarity", "rank", "encoder", "text"],
    &["method"],
    &["tagging"],
    &["expand", "explain", "teaching"],
    &["raw", "lib"],
];
const DECLARATIONS: [&str; 7] = ["struct", "enum", "trait", "type", "fn", "const", "static"];

fn read_sources(folder: &Path, prefix: &str, sources: &mut BTreeMap<String, String>) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = format!("{prefix}{}", entry.path().file_stem().unwrap().display());
        if entry.path().is_dir() {
            read_sources(&entry.path(), &format!("{name}/"), sources);
        } else if !name.ends_with("tests") {
            sources.insert(name, std::fs::read_to_string(entry.path()).unwrap());
        }
    }
}

fn words(code: &str) -> Vec<&str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).collect()
}

/// What a file declares outside `impl` blocks.
fn declared(code: &str) -> Vec<&str> {
    let lines = code.lines().filter(|line| {
        line.starts_with(char::is_lowercase) || line.contains("pub enum ") || line.contains("pub struct ")
    });
    let name = |line| {
        words(line).array_windows().find(|[keyword, _]| DECLARATIONS.contains(keyword)).map(|[_, name]| *name)
    };
    lines.filter_map(name).collect()
}

/// For each file, those that declare what it imports. Re-exports are followed and do not count.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut sources = BTreeMap::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut sources);
    let homes: Vec<_> = sources
        .iter()
        .flat_map(|(file, code)| declared(code).into_iter().map(move |name| (name, file)))
        .collect();
    let of_file = |file: &str, code: &str| {
        let statements = code.split("\nuse ").skip(1).map(|rest| words(rest.split(';').next().unwrap()));
        let mut found = BTreeSet::new();
        for statement in statements.filter(|words| matches!(words[0], "crate" | "super" | "self")) {
            // Of namesakes, the one whose folders the statement names, or else share the importer's.
            let likeness = |home: &&String| {
                let named = home.split('/').filter(|part| statement.contains(part)).count();
                let shared =
                    home.split('/').zip(file.split('/')).take_while(|(own, other)| own == other).count();
                (named, if statement[0] == "crate" { 0 } else { shared }, !home.starts_with("format"))
            };
            for word in statement
                .iter()
                .filter(|word| !sources.keys().any(|file| file.ends_with(&format!("/{word}"))))
            {
                let namesakes = homes.iter().filter(|(name, home)| name == word && *home != file);
                found.extend(namesakes.map(|&(_, home)| home).max_by_key(likeness).cloned());
            }
        }
        found
    };
    sources.iter().map(|(file, code)| (file.clone(), of_file(file, code))).collect()
}

#[test]
fn layers_import_only_those_before_them() {
    let top = |file: &str| file.split('/').next().unwrap().to_owned();
    let layer = |file: &str| LAYERS.iter().position(|names| names.contains(&&*top(file))).unwrap();
    let imports = imports();
    assert!(imports["tagging/worker"].contains("method/scorer"));
    for (file, imported) in &imports {
        for other in imported {
            let is_sibling = layer(other) == layer(file) && layer(file) == 4 && top(other) != top(file);
            assert!(layer(other) <= layer(file) && !is_sibling, "{file} imports {other}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Peeling off the files that import nothing, or that nothing imports, leaves only the circles.
    while let Some(file) = left
        .iter()
        .find(|(file, imported)| {
            imported.iter().all(|other| !left.contains_key(other))
                || left.values().all(|others| !others.contains(*file))
        })
        .map(|(file, _)| file.clone())
    {
        left.remove(&file);
    }
    let circles: Vec<_> = left
        .iter()
        .map(|(file, all)| (file, Vec::from_iter(all.iter().filter(|other| left.contains_key(*other)))))
        .collect();
    assert!(circles.is_empty(), "{circles:?}");
}
