//! Hashes the compiler's code, so that the standard index is built again when the compiler changes.
//!
//! One release must get one hash from a checkout, a crate or an sdist, with any version of Rust.
//! Otherwise each of its programs would compile and keep an index of its own.

mod code;

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

use xxhash_rust::xxh3::Xxh3;

fn hash_tree(path: &Path, hasher: &mut Xxh3) -> Result<(), Box<dyn Error>> {
    if path.metadata()?.is_dir() {
        let mut entries =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        entries.sort();
        return entries.iter().try_for_each(|entry| hash_tree(entry, hasher));
    }
    if path.extension().is_some_and(|extension| extension == "rs") {
        hasher.update(code::without_comments(&fs::read_to_string(path)?).as_bytes());
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut hasher = Xxh3::new();
    hasher.update(env!("CARGO_PKG_VERSION").as_bytes());
    // The compiler runs the engine's code too.
    for folder in ["src", &env::var("DEP_WSD_QUERY_SOURCE")?] {
        println!("cargo::rerun-if-changed={folder}");
        hash_tree(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=WSD_CODE_HASH={:016x}", hasher.digest());
    Ok(())
}
