//! Hashes the models here, so that naming the default index costs nothing at run time.

use std::hash::{DefaultHasher, Hasher};

fn main() -> std::io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for model in ["models/front-end.bin"] {
        println!("cargo::rerun-if-changed={model}");
        hasher.write(&std::fs::read(model)?);
    }
    println!("cargo::rustc-env=WSD_MODELS_HASH={:016x}", hasher.finish());
    Ok(())
}
