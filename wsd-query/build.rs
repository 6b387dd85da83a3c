//! Tells the build script of `wsd-index` where this crate's source is, wherever Cargo unpacked it.

fn main() -> std::io::Result<()> {
    let folder = std::env::current_dir()?;
    // By its full path, so that the script runs again when the checkout moves.
    println!("cargo::rerun-if-changed={}", folder.join("build.rs").display());
    println!("cargo::metadata=source={}", folder.join("src").display());
    Ok(())
}
