//! The source's pointers, between synsets and between senses.

use std::fmt;

use super::{Sense, Synset, SynsetId};
use crate::Engine;
use crate::format::Column;

/// A pointer from one synset to another, or from one of its senses to one of the other's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Relation<'a> {
    source: Synset<'a>,
    target: Synset<'a>,
    position: usize,
}

impl<'a> Relation<'a> {
    /// The type, one of [`Engine::relation_types`]. It says what the target is to the source.
    pub fn kind(self) -> &'a str {
        let relations = self.source.index.relations;
        relations.type_names.get(relations.types.at(self.position).into())
    }

    /// The synset that points.
    pub fn source(self) -> Synset<'a> {
        self.source
    }

    /// The synset pointed at.
    pub fn target(self) -> Synset<'a> {
        self.target
    }

    /// For a relation between words, such as `antonym`: the sense that points and the one pointed at.
    pub fn senses(self) -> Option<(Sense<'a>, Sense<'a>)> {
        let relations = self.source.index.relations;
        let member = |synset: Synset<'a>, place: u16| synset.senses().nth(usize::from(place).checked_sub(1)?);
        Some((
            member(self.source, relations.source_members.at(self.position))?,
            member(self.target, relations.target_members.at(self.position))?,
        ))
    }
}

impl fmt::Debug for Relation<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Relation({} {} {})", self.source, self.kind(), self.target)
    }
}

impl Engine {
    /// The names of the relation types, as WN-LMF spells them: `hypernym`, `mero_part`, `antonym`.
    pub fn relation_types(&self) -> impl Iterator<Item = &str> {
        self.index().relations.type_names.iter()
    }
}

impl<'a> Synset<'a> {
    /// The relations of the synset as a whole, in the source's order. [`Sense::relations`] has the rest.
    pub fn relations(self) -> impl Iterator<Item = Relation<'a>> + Clone {
        self.pointers().filter(|relation| relation.senses().is_none())
    }

    /// The targets of its [relations](Self::relations) of one type, such as `hypernym`.
    pub fn related(self, kind: &str) -> impl Iterator<Item = Synset<'a>> + Clone {
        self.relations().filter(move |relation| relation.kind() == kind).map(Relation::target)
    }

    /// Its own relations and those of its senses.
    pub(super) fn pointers(self) -> impl Iterator<Item = Relation<'a>> + Clone {
        let targets = &self.index.relations.targets;
        targets.range(self.row()).map(move |position| Relation {
            source: self,
            target: self.index.synset(SynsetId(targets.items().at(position))),
            position,
        })
    }
}

impl<'a> Sense<'a> {
    /// The relations of this word alone, in the source's order. [`Synset::relations`] has the rest.
    ///
    /// Where a synset writes a word in two letter cases, as *Earth* and *earth*, each has those of both.
    pub fn relations(self) -> impl Iterator<Item = Relation<'a>> + Clone {
        let is_own = move |(source, _): (Sense, _)| source.listed().id == self.listed().id;
        self.synset().pointers().filter(move |relation| relation.senses().is_some_and(is_own))
    }

    /// The targets of its [relations](Self::relations) of one type, such as `antonym`.
    pub fn related(self, kind: &str) -> impl Iterator<Item = Sense<'a>> + Clone {
        self.relations()
            .filter(move |relation| relation.kind() == kind)
            .filter_map(|own| Some(own.senses()?.1))
    }
}
