//! Computes any measure for one sense against many.

use super::lesk::{self, Lesk};
use super::measure::Measure;
use super::taxonomy::{Lineage, Marks};
use super::walk;
use crate::index::Index;
use crate::lexicon::{SenseId, SynsetId};
use crate::{Cancel, Pos};

/// The scratch of every measure.
#[derive(Debug, Default)]
pub struct Measures {
    marks: Marks,
    lesk: Lesk,
    pub(super) walk: walk::Relatedness,
}

impl Measures {
    /// Compares `a` with each of `others`, and visits each defined value with its position there.
    pub fn row(
        &mut self,
        index: &Index,
        measure: Measure,
        a: SenseId,
        others: &[SenseId],
        cancel: &Cancel,
        mut visit: impl FnMut(usize, f64),
    ) {
        let synset = index.synset_of(a);
        let synsets = others.iter().map(|&b| index.synset_of(b));
        // A lone pair's time is mostly cache misses, so have both sides' under way at once.
        if let (Some(taxonomy), [b]) = (index.taxonomy, others) {
            taxonomy.prefetch(synset.0 as usize);
            taxonomy.prefetch(index.synset_of(*b).0 as usize);
        }
        let marks = &mut self.marks;
        match measure {
            Measure::Path => each(marks.lineage(index, synset), synsets, Lineage::path, visit),
            Measure::Lch => {
                let pos = index.word_of(a).pos();
                each(marks.lineage(index, synset), synsets, |lineage, b| lineage.lch(b, pos), visit);
            }
            Measure::Wup => each(marks.lineage(index, synset), synsets, Lineage::wup, visit),
            Measure::Resnik => each(marks.lineage(index, synset), synsets, Lineage::resnik, visit),
            Measure::Lin => each(marks.lineage(index, synset), synsets, Lineage::lin, visit),
            Measure::Jcn => each(marks.lineage(index, synset), synsets, Lineage::jcn, visit),
            Measure::Lesk => {
                for (position, b) in synsets.enumerate() {
                    visit(position, lesk::shared_words(index, synset, b).into());
                }
            }
            Measure::AdaptedLesk => {
                self.lesk.prepare(index, a);
                for (position, &b) in others.iter().enumerate() {
                    visit(position, self.lesk.adapted(index, b).into());
                }
            }
            Measure::Walk => {
                self.walk.hold(index, others.chunks(1).take_while(|_| !cancel.is_cancelled()));
                self.walk
                    .compare_with_each(index, &[a])
                    .enumerate()
                    .for_each(|(position, value)| visit(position, value));
            }
            Measure::Combined => self.combined_row(index, a, others, visit),
        }
    }

    /// The ranges that are scaled to between 0 and 1 are Sinha and Mihalcea's.
    fn combined_row(
        &mut self,
        index: &Index,
        a: SenseId,
        others: &[SenseId],
        mut visit: impl FnMut(usize, f64),
    ) {
        let Some(lineage) = self.marks.lineage(index, index.synset_of(a)) else { return };
        let pos = index.word_of(a).pos();
        let mut prepared = false;
        for (position, &b) in others.iter().enumerate() {
            let value = match (pos, index.word_of(b).pos()) {
                (Pos::Noun, Pos::Noun) => lineage.jcn(index.synset_of(b)).map(|jcn| (jcn - 0.04) / 0.16),
                (Pos::Verb, Pos::Verb) => lineage.lch(index.synset_of(b), pos).map(|lch| (lch - 0.34) / 2.99),
                _ => {
                    if !std::mem::replace(&mut prepared, true) {
                        self.lesk.prepare(index, a);
                    }
                    Some(f64::from(self.lesk.adapted(index, b)) / 240.0)
                }
            };
            if let Some(value) = value {
                visit(position, value.clamp(0.0, 1.0));
            }
        }
    }
}

#[inline]
fn each<'a>(
    lineage: Option<Lineage<'a>>,
    others: impl Iterator<Item = SynsetId>,
    measure: impl Fn(&Lineage<'a>, SynsetId) -> Option<f64>,
    mut visit: impl FnMut(usize, f64),
) {
    let Some(lineage) = lineage else { return };
    for (position, b) in others.enumerate() {
        if let Some(value) = measure(&lineage, b) {
            visit(position, value);
        }
    }
}
