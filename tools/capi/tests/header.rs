//! The committed header and the manual's example are current.

use std::fs;

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut header);
    if std::env::var_os("WSD_WRITE_GENERATED").is_some() {
        fs::write("include/wsd.h", &header).unwrap();
    }
    let remedy = "run `WSD_WRITE_GENERATED=1 cargo test -p wsd-capi --test header`";
    assert!(fs::read("include/wsd.h").unwrap() == header, "include/wsd.h is stale; {remedy}");
}

#[test]
fn the_manual_shows_the_tested_example() {
    assert!(include_str!("../../../docs/c.md").contains(include_str!("../examples/tag.c")));
}
