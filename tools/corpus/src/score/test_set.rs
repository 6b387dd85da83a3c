//! Pre-tagged sentences with their right answers.

use wsd_query::{Error, Word, Worker};

use crate::{Keys, Sentence};

/// What a method is scored on.
#[derive(Debug, Clone)]
pub struct TestSet {
    /// Whole documents, one after another.
    pub sentences: Vec<Sentence>,
    /// The right answers.
    pub gold: Keys,
}

impl TestSet {
    /// SemCor as its own gold standard, without the tags that only mark a proper name.
    pub fn of_semcor(sentences: Vec<Sentence>) -> Self {
        Self { gold: Keys::of_semcor(&sentences), sentences }
    }

    /// The sentences of each document.
    pub fn documents(&self) -> impl Iterator<Item = &[Sentence]> {
        self.sentences.chunk_by(|_, next| !next.starts_document())
    }

    /// The senses that `worker` gives the tokens that have ids.
    pub fn answers(&self, worker: &mut Worker) -> Result<Keys, Error> {
        let mut answers = Keys::default();
        self.each_answer(worker, |id, word| answers.insert(id, word.sense().key()))?;
        Ok(answers)
    }

    /// Visits each token that has an id and gets a sense, with that id.
    pub fn each_answer(&self, worker: &mut Worker, mut visit: impl FnMut(&str, Word)) -> Result<(), Error> {
        for document in self.documents() {
            let ids: Vec<_> = document.iter().flat_map(Sentence::tokens).map(|token| token.id()).collect();
            for word in worker.tag_tokens(document.iter().map(Sentence::engine_tokens))? {
                if let Some(id) = word.token().and_then(|token| ids[token]) {
                    visit(id, word);
                }
            }
        }
        Ok(())
    }
}
