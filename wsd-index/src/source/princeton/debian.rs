//! Debian rebuilds WordNet 3.0 with two small corrections, which move many synsets' offsets.
//!
//! Offsets are public ids that corpora use, so its files are given Princeton's back.

use std::ops::RangeInclusive;

use crate::source::sha256;

struct Shift {
    /// SHA-256 of the file's offsets, one a line, which a change of line ends does not alter:
    /// `grep -v '^ ' data.verb | cut -c1-8 | sha256sum`.
    digest: &'static str,
    /// The offsets that moved, as Debian has them.
    moved: RangeInclusive<u32>,
    by: u32,
}

const VERBS: Shift = Shift {
    digest: "f73e1391fea0efb2d22bc760e65697e9fe063861a33e19aea5f9fc786dca7220",
    moved: 613_036..=2_422_681,
    by: 18,
};
const ADJECTIVES: Shift = Shift {
    digest: "f2a231c71758b38735f1e75479eae83f358ec57254190eae59bdbda8864e7ca2",
    moved: 1_681_478..=u32::MAX,
    by: 1,
};

/// Changes one data file's offsets to Princeton's if the file is Debian's.
pub(super) fn restore_offsets(offsets: &mut [u32]) {
    let digest = sha256(String::from_iter(offsets.iter().map(|offset| format!("{offset:08}\n"))));
    if let Some(shift) = [VERBS, ADJECTIVES].into_iter().find(|shift| shift.digest == digest) {
        offsets
            .iter_mut()
            .filter(|offset| shift.moved.contains(offset))
            .for_each(|offset| *offset -= shift.by);
    }
}
