//! The public data that is measured on.

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use anyhow::{Context, Result};
use wsd_corpus::{Error, Keys, TestSet, load_semcor, read_xml};

/// The data folder.
pub struct Data(pub PathBuf);

impl Data {
    /// A test set of `wsd-eval`, such as `senseval2` or `ALL`.
    pub fn test_set(&self, name: &str) -> Result<TestSet> {
        Ok(TestSet {
            sentences: self.read(&format!("wsd-eval/{name}.data.xml"), |file| read_xml(file).collect())?,
            gold: self.read(&format!("wsd-eval/{name}.gold.key.txt"), Keys::read)?,
        })
    }

    /// The first files of SemCor, which are those of `brown1`.
    pub fn semcor(&self, files: usize) -> Result<TestSet> {
        let all = load_semcor(&self.0.join("corpora/semcor-3.0.tar.xz"))?;
        Ok(TestSet::of_semcor(all.into_iter().take(files).flat_map(|file| file.sentences).collect()))
    }

    pub fn wordnet(&self) -> PathBuf {
        self.0.join("wordnets/wordnet-3.0.tar.xz")
    }

    fn read<T>(&self, name: &str, parse: fn(BufReader<File>) -> Result<T, Error>) -> Result<T> {
        let path = self.0.join(name);
        let file = File::open(&path).with_context(|| path.display().to_string())?;
        parse(BufReader::new(file)).with_context(|| path.display().to_string())
    }
}

/// Each document as a writer would type it.
pub fn prose(test: &TestSet) -> Vec<String> {
    let mut texts = Vec::new();
    for document in test.documents() {
        let mut text = String::new();
        for token in document.iter().flat_map(|sentence| sentence.tokens()) {
            let word = match token.text() {
                "``" => "“",
                "''" => "”",
                "-LRB-" => "(",
                "-RRB-" => ")",
                word => word,
            };
            let clings =
                word == "n't" || word.starts_with(['.', ',', ';', ':', '!', '?', '%', ')', '”', '\'']);
            if !(clings || text.is_empty() || text.ends_with(['(', '“', '$'])) {
                text.push(' ');
            }
            text.push_str(word);
        }
        texts.push(text);
    }
    texts
}
