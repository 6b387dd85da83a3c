//! Writes each target's samples under a folder, as the start of a fuzzer's corpus.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder"))?);
    for (name, samples, _) in wsd_robustness::TARGETS {
        fs::create_dir_all(root.join(name))?;
        for (number, sample) in samples().iter().enumerate() {
            fs::write(root.join(name).join(format!("sample-{number}")), sample)?;
        }
    }
    Ok(())
}
