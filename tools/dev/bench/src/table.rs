//! Markdown tables.

use std::fmt::Display;

/// Prints a heading and a table's first row. Figures, which follow the first column, align right.
pub fn start(title: &str, headings: &[&str]) {
    println!("\n### {title}\n\n| {} |\n|---|{}", headings.join(" | "), "--:|".repeat(headings.len() - 1));
}

pub fn row(label: &str, cells: impl IntoIterator<Item: Display>) {
    println!("| {label} |{}", cells.into_iter().map(|cell| format!(" {cell} |")).collect::<String>());
}

/// A rate to three significant digits, such as `1,530,000`.
pub fn rate(value: f64) -> String {
    let unit = 10f64.powf((value.log10().floor() - 2.0).max(0.0));
    let mut digits = format!("{:.0}", (value / unit).round() * unit);
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

#[test]
fn rates_are_rounded_and_grouped() {
    assert_eq!([7.4, 999.0, 4321.0, 1_534_999.0].map(rate), ["7", "999", "4,320", "1,530,000"]);
}
