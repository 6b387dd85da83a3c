//! How alike two senses are. `docs/similarity.md` defines the measures.

mod comparer;
pub mod lesk;
mod taxonomy;
mod walk;

pub use comparer::{BestPair, Comparer};

use self::lesk::Lesk;
use self::taxonomy::{Lineage, Marks};
use crate::index::Index;
use crate::lexicon::{SenseId, SynsetId};
use crate::named::named_enum;
use crate::{Fault, Pos};

named_enum! {
    /// A measure of similarity. All are symmetric and finite.
    ///
    /// The first six use the taxonomy, and are defined only for two nouns or two verbs.
    pub enum Measure as "measure" {
        /// `1 / (edges + 1)`, on the shortest path through a common ancestor.
        Path = "path",
        /// Leacock and Chodorow: `-ln((edges + 1) / (2 * the taxonomy's depth))`.
        Lch = "lch",
        /// Wu and Palmer: `2k / (2k + edges)`, through the common ancestor, of depth `k`, that scores highest.
        Wup = "wup",
        /// The highest information content of a common ancestor.
        Resnik = "resnik",
        /// `2 * resnik / (IC(a) + IC(b))`.
        Lin = "lin",
        /// Jiang and Conrath: `1 / (IC(a) + IC(b) - 2 * resnik)`, at most 100.
        Jcn = "jcn",
        /// The number of content words that the two definitions share.
        Lesk = "lesk",
        /// Banerjee and Pedersen: shared phrases in the glosses of the senses and of their neighbours.
        AdaptedLesk = "adapted-lesk",
        /// `jcn` for two nouns, `lch` for two verbs, else `adapted-lesk`, each scaled to between 0 and 1.
        Combined = "combined",
        /// How alike the places are that random walks from each reach. It works across parts of speech.
        Walk = "walk",
    }
}

impl Measure {
    /// Whether it is undefined across parts of speech.
    fn needs_one_pos(self) -> bool {
        matches!(self, Self::Path | Self::Lch | Self::Wup | Self::Resnik | Self::Lin | Self::Jcn)
    }

    /// Whether the index has the sections that this measure reads.
    pub(crate) fn check(self, index: &Index) -> Result<(), Fault> {
        if self == Self::Walk && index.walks.is_none() {
            return Err(Fault::Lacks { needed: "what `walk` needs", command: "wsd-index build" });
        }
        if index.taxonomy.is_none() && !matches!(self, Self::Lesk | Self::AdaptedLesk | Self::Walk) {
            return Err(Fault::Lacks { needed: "the taxonomy", command: "wsd-index build" });
        }
        Ok(())
    }
}

/// The scratch of every measure.
#[derive(Debug, Default)]
pub(crate) struct Measures {
    marks: Marks,
    lesk: Lesk,
    walk: walk::Relatedness,
}

impl Measures {
    /// Compares `a` with each of `others`, and visits each defined value with its position there.
    pub fn row(
        &mut self,
        index: &Index,
        measure: Measure,
        a: SenseId,
        others: &[SenseId],
        mut visit: impl FnMut(usize, f64),
    ) {
        let (synset, pos) = (index.synset_of(a), || index.word_of(a).pos());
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
                let pos = pos();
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
                for (position, &b) in others.iter().enumerate() {
                    self.walk.between(index, &[a], &[b]).inspect(|&value| visit(position, value));
                }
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
