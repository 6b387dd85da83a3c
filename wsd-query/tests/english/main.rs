//! The engine on WordNet 3.0 and English text.

mod cycles;
mod damage;
mod dictionary;
mod examples;
mod explain;
mod hybrid;
mod lesk;
mod lexicon;
mod methods;
mod network;
mod nltk_similarity;
mod pasted;
mod readings;
mod requests;
mod similarity;
mod streaming;
mod tagger;
mod text;

use std::sync::LazyLock;

use wsd_query::{Engine, Method, Options, Worker};

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::open(wsd_index::default_index(&|_| ()).unwrap()).unwrap());

fn worker(method: Method) -> Worker {
    ENGINE.worker_with(&Options { method: Some(method), ..Options::default() }).unwrap()
}

/// A file in the folder of public data, or a word that the check is skipped.
fn data(path: &str) -> Option<std::path::PathBuf> {
    let folder = std::env::var_os("WSD_DATA");
    if folder.is_none() {
        // Straight to the stream, because the harness hides what passing tests print.
        std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("skipped: needs {path}; set WSD_DATA\n").as_bytes(),
        )
        .unwrap();
    }
    folder.map(|folder| std::path::Path::new(&folder).join(path))
}
