//! Key files and the arithmetic of scores.

use wsd_corpus::{Keys, Report, Score, agreement};
use wsd_query::Pos;

const GOLD: &str =
    "x.d.s.0 a%1:01:00:: a%1:02:00::\nx.d.s.1 b%2:01:00::\ny.d.s.0 c%5:00:00:d:00\ny.d.s.1 e%1:01:00::";

fn keys(text: &str) -> Keys {
    Keys::read(text.as_bytes()).unwrap()
}

#[test]
fn answers_share_their_instance_and_strays_are_ignored() {
    let answers =
        keys("x.d.s.0 A%1:02:00::\r\n\nx.d.s.1 b%2:01:00:: b%2:09:00::\ny.d.s.0 c%3:00:00::\nz e%1:01:00::");
    let report = Report::new(&keys(GOLD), &answers);
    assert_eq!(report.overall, Score { instances: 4, answered: 3, correct: 1.5 });
    assert_eq!((report.overall.precision(), report.overall.recall()), (50.0, 37.5));
    assert!((report.overall.f1() - 2.0 * 50.0 * 37.5 / 87.5).abs() < 1e-9);
    assert_eq!(report.by_pos[&Pos::Noun], Score { instances: 2, answered: 1, correct: 1.0 });
    assert_eq!((report.by_set["x"].f1(), report.by_set["y"].f1()), (75.0, 0.0));
}

#[test]
fn agreement_counts_equal_answers() {
    let first = keys("x.d.s.0 a%1:01:00::\nx.d.s.1 b%2:07:00::\ny.d.s.0 c%3:00:00::");
    let second = keys("x.d.s.0 a%1:02:00::\nx.d.s.1 b%2:07:00::");
    assert_eq!(agreement(&keys(GOLD), &first, &second), 50.0);
}

#[test]
fn a_line_without_a_key_is_refused() {
    for text in ["a a%1:01:00::\nb\n", "a a%1:01:00::\nb 02084071-n\n"] {
        assert_eq!(Keys::read(text.as_bytes()).unwrap_err().line, 2);
    }
}
