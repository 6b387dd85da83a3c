//! A source is refused, or compiles to an index that verifies and answers every query.

use std::fs;
use std::path::Path;

use tempfile::TempDir;
use wsd_index::BuildOptions;
use wsd_query::Engine;

use crate::FIXTURES;
use crate::queries::ask_everything;

const LISTINGS: [(&str, &str); 5] = [
    ("ic.dat", "wnver::x\n10n 6 ROOT\n20n 2.5\n30n 2 ROOT\n40n 0\n10v 1 ROOT\n"),
    ("edges.txt", "from,to\nu:00000020-n v:00000040-n w:0.3 d:1 t:hypernym s:x\n\"orb.n.01\";bank#n#1;2,5\n"),
    ("concepts.txt", "bank a-n:3 b-n:0.5 c-v\ngoose d-n:1 a-n\nkeep c-v:2 e-v\nthing b-n\n"),
    ("concept-edges.txt", "u:a-n v:d-n w:2 d:1\nb-n c-v 0.5\nd-n\te-v\nu:b-n v:f-n t:hypernym\nf-n,a-n\n"),
    (
        "lemmas.tab",
        "# Tiny\tspa\turl\tMIT\n00000020-n\tspa:lemma\tbank\n00000040-n\tlemma\tgansó\n00000040-n\tspa:def\t0\tave\n",
    ),
];

/// A folder with a source of every kind.
pub(crate) struct Sources {
    folder: TempDir,
    /// Names and contents, in order.
    files: Vec<(String, Vec<u8>)>,
}

impl Sources {
    pub fn new() -> Self {
        let fixtures = ["tiny", "lmf"].map(|folder| fs::read_dir(Path::new(FIXTURES).join(folder)).unwrap());
        let fixtures = fixtures.into_iter().flatten().flatten();
        let mut files = Vec::from_iter(LISTINGS.map(|(name, text)| (name.to_owned(), Vec::from(text))));
        files.extend(
            fixtures.map(|file| (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())),
        );
        files.sort();
        let sources = Self { folder: TempDir::new().unwrap(), files };
        sources.files.iter().for_each(|(name, content)| sources.write(name, content));
        sources
    }

    fn write(&self, name: &str, content: &[u8]) {
        fs::write(self.folder.path().join(name), content).unwrap();
    }

    /// An index whose build reads the file `name`.
    pub fn build(&self, name: &str, small: bool) -> Result<Vec<u8>, wsd_index::Error> {
        let path = |name| self.folder.path().join(name);
        let (mut source, mut options) =
            (Some(path("")), BuildOptions { without_models: true, small, ..BuildOptions::default() });
        match name {
            "ic.dat" => options.information_content = Some(path(name)),
            "edges.txt" => options.edges = vec![path(name)],
            "lemmas.tab" => options.lemmas = Some(path(name)),
            "concepts.txt" | "concept-edges.txt" => {
                (source, options.dictionary, options.edges) =
                    (None, Some(path("concepts.txt")), vec![path("concept-edges.txt")]);
            }
            // `build` would look for WordNet 3.0 if the lexicon had lost its counts.
            "pets.xml" | "gerbils.xml" => {
                let mut lexicon = wsd_index::source::read(path("pets.xml"))?;
                wsd_index::source::extend(&mut lexicon, &path("gerbils.xml"))?;
                return wsd_index::compile(&lexicon, &options, &|_| ());
            }
            _ => return wsd_index::compile(&wsd_index::source::read(path(""))?, &options, &|_| ()),
        }
        wsd_index::build(source.as_deref(), &path("a.wsd"), &options, &|_| ())?;
        Ok(fs::read(path("a.wsd")).unwrap())
    }
}

/// Each file as it is, after its number.
pub fn samples() -> Vec<Vec<u8>> {
    Sources::new()
        .files
        .into_iter()
        .zip(0..)
        .map(|((_, bytes), number)| [vec![number], bytes].concat())
        .collect()
}

/// The input's first byte picks a file, and the rest replaces it.
pub fn check(input: &[u8]) {
    thread_local!(static SOURCES: Sources = Sources::new());
    let Some((&number, content)) = input.split_first() else { return };
    SOURCES.with(|sources| {
        let (name, original) = &sources.files[usize::from(number) % sources.files.len()];
        sources.write(name, content);
        // Factorising the walks would take nearly all of the time.
        match sources.build(name, true) {
            Ok(bytes) => {
                let engine = Engine::from_bytes(&bytes).unwrap();
                engine.verify().unwrap();
                ask_everything(&engine);
            }
            Err(error) => assert!(content != original, "{error}"),
        }
        sources.write(name, original);
    });
}
