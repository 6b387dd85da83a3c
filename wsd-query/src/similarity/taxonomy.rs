//! The measures that come from two synsets' common ancestors.
//!
//! The index lists each synset's ancestors with their distances. One synset's are marked in a table,
//! and each comparison is then one pass over the other's, which are about nine.

use crate::format::{Ancestor, ArchivedTaxonomy, Column, Taxonomy};
use crate::index::Index;
use crate::lexicon::SynsetId;
use crate::{Pos, Synset, memory};

/// Keeps `jcn` finite for synsets of the same information content.
const LEAST_JCN_DISTANCE: f64 = 0.01;

/// Per node: one more than its distance from the synset of the current [`Lineage`], else zero.
#[derive(Debug, Default)]
pub struct Marks(Vec<u8>);

impl Marks {
    #[inline]
    pub fn lineage<'a>(&'a mut self, index: &Index<'a>, synset: SynsetId) -> Option<Lineage<'a>> {
        let taxonomy = index.taxonomy?;
        memory::make_room(&mut self.0, taxonomy.depths.len());
        let mut lineage = Lineage { taxonomy, synset: synset.0 as usize, marks: &mut self.0 };
        lineage.mark(|distance| distance.wrapping_add(1));
        Some(lineage)
    }
}

/// A synset whose ancestors are marked, for as long as this lives.
pub struct Lineage<'a> {
    taxonomy: &'a ArchivedTaxonomy,
    synset: usize,
    marks: &'a mut [u8],
}

impl Drop for Lineage<'_> {
    #[inline]
    fn drop(&mut self) {
        self.mark(|_| 0);
    }
}

impl Lineage<'_> {
    #[inline]
    pub fn path(&self, other: SynsetId) -> Option<f64> {
        Some(1.0 / self.nodes_on_path(other)?)
    }

    #[inline]
    pub fn lch(&self, other: SynsetId, pos: Pos) -> Option<f64> {
        let height = f64::from(self.taxonomy.heights[pos as usize].max(1));
        Some((2.0 * height / self.nodes_on_path(other)?).ln())
    }

    #[inline]
    pub fn wup(&self, other: SynsetId) -> Option<f64> {
        let scores = self.common(other).map(|(node, edges)| {
            let twice_depth = 2 * (u32::from(self.taxonomy.depths.at(node)) + 1);
            f64::from(twice_depth) / f64::from(twice_depth + edges)
        });
        scores.reduce(f64::max)
    }

    #[inline]
    pub fn resnik(&self, other: SynsetId) -> Option<f64> {
        let most = self.common(other).map(|(node, _)| self.taxonomy.information.at(node)).max()?;
        Some(f64::from(most) * Taxonomy::INFORMATION_UNIT)
    }

    #[inline]
    pub fn lin(&self, other: SynsetId) -> Option<f64> {
        let (total, shared) = (self.information_of_both(other), 2.0 * self.resnik(other)?);
        // Also covers 0 / 0 at the top, and counts that give an ancestor less than its descendant.
        Some(if shared >= total { 1.0 } else { shared / total })
    }

    #[inline]
    pub fn jcn(&self, other: SynsetId) -> Option<f64> {
        Some(1.0 / (self.information_of_both(other) - 2.0 * self.resnik(other)?).max(LEAST_JCN_DISTANCE))
    }

    #[inline]
    fn information_of_both(&self, other: SynsetId) -> f64 {
        let of = |node| f64::from(self.taxonomy.information.at(node));
        (of(self.synset) + of(other.0 as usize)) * Taxonomy::INFORMATION_UNIT
    }

    #[inline]
    fn nodes_on_path(&self, other: SynsetId) -> Option<f64> {
        Some(f64::from(self.common(other).map(|(_, edges)| edges).min()? + 1))
    }

    /// Each common ancestor, with the edges on the path through it.
    #[inline]
    fn common(&self, other: SynsetId) -> impl Iterator<Item = (usize, u32)> {
        self.taxonomy.ancestors_of(other.0 as usize).filter_map(|Ancestor { node, distance }| {
            Some((node, u32::from(self.marks.at(node).checked_sub(1)?) + u32::from(distance)))
        })
    }

    #[inline]
    fn mark(&mut self, value: impl Fn(u8) -> u8) {
        for Ancestor { node, distance } in self.taxonomy.ancestors_of(self.synset) {
            if let Some(mark) = self.marks.get_mut(node) {
                *mark = value(distance);
            }
        }
    }
}

impl<'a> Synset<'a> {
    /// The edges on the longest hypernym path up to a top. `None` for adjectives and adverbs.
    pub fn depth(self) -> Option<u32> {
        let taxonomy = self.index.taxonomy?;
        taxonomy.ancestors_of(self.row()).next().map(|_| taxonomy.depths.at(self.row()).into())
    }

    /// This synset and all above it, nearest first, each with the edges on the shortest way up to it.
    ///
    /// Adjectives and adverbs have none.
    pub fn ancestors(self) -> impl Iterator<Item = (Synset<'a>, u32)> + Clone {
        let index = self.index;
        let nodes = index.taxonomy.into_iter().flat_map(move |all| all.ancestors_of(self.row()));
        let synsets = nodes.filter(|above| above.node < index.synset_count());
        synsets.map(|above| (index.synset(SynsetId(above.node as u32)), above.distance.into()))
    }

    /// The deepest synsets that are at or above both, nearest to this one first.
    ///
    /// There is none across parts of speech, for adjectives and adverbs, and for verbs under different tops.
    pub fn lowest_common_ancestors(self, other: Self) -> impl Iterator<Item = Synset<'a>> {
        let lineage = |synset: Self| synset.ancestors().map(|(above, _)| above);
        let common = lineage(self).filter(move |&ours| lineage(other).any(|theirs| theirs == ours));
        let greatest = common.clone().map(Self::depth).max();
        common.filter(move |ancestor| Some(ancestor.depth()) == greatest)
    }
}
