//! Hashes the models here, so that naming the default index costs nothing at run time.

use xxhash_rust::xxh3::Xxh3;

fn main() -> std::io::Result<()> {
    let mut hasher = Xxh3::new();
    println!("cargo::rerun-if-changed=models");
    let mut models =
        std::fs::read_dir("models")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    models.sort();
    for model in models {
        hasher.update(&std::fs::read(model)?);
    }
    hasher.update(wsd_data_encoder::MODEL);
    hasher.update(wsd_data_senses::MODEL);
    println!("cargo::rustc-env=WSD_MODELS_HASH={:016x}", hasher.digest());
    Ok(())
}
