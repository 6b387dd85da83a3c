//! What does and does not rename the standard index.

#[path = "../build/code.rs"]
mod code;

use code::without_comments;

const CODE: &str = "fn scale(x: f32) -> f32 { mix(x, 0.5, \"a // b\") }";

#[test]
fn comments_and_layout_make_no_difference() {
    let commented = "//! A module.\r\n\r\n/// Scales.\n/** Twice. */\nfn scale(x: f32) -> f32 {\n\
                     mix(\n// Why.\nx, /* half */ 0.5,\n\"a // b\",\n)\n}\n";
    assert_eq!(without_comments(commented), without_comments(CODE));
}

#[test]
fn every_other_edit_does() {
    for (old, new) in
        [("0.5", "0.6"), ("// b", "// c"), ("a /", "a  /"), ("(x,", "(-x,"), ("fn", "#[cold] fn")]
    {
        assert_ne!(without_comments(&CODE.replace(old, new)), without_comments(CODE), "{new}");
    }
}
