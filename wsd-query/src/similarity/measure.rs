//! The measures' names, and what each needs.

use crate::Fault;
use crate::index::Index;
use crate::named::named_enum;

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
    pub(super) fn needs_one_pos(self) -> bool {
        matches!(self, Self::Path | Self::Lch | Self::Wup | Self::Resnik | Self::Lin | Self::Jcn)
    }

    /// Whether the index has the sections that this measure reads.
    pub(crate) fn check(self, index: &Index) -> Result<(), Fault> {
        if self == Self::Walk {
            index.walks.check()?;
        }
        if index.taxonomy.is_none() && !matches!(self, Self::Lesk | Self::AdaptedLesk | Self::Walk) {
            return Err(Fault::Lacks { needed: "the taxonomy", command: "wsd-index build" });
        }
        Ok(())
    }
}
