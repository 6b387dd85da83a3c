//! What `lookup` adds to a sense on request.

use wsd_query::{Engine, Error, Relation, Sense, Synset};

/// The details that are asked for.
#[derive(Default)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(id = "details"), command(about = None, long_about = None))]
pub struct DetailRequest {
    /// Add all relations
    #[cfg_attr(feature = "clap", arg(short, long))]
    pub relations: bool,

    /// Add the relations of these types, such as antonym,mero_part
    #[cfg_attr(
        feature = "clap",
        arg(long, value_name = "TYPES", value_delimiter = ',', conflicts_with = "relations")
    )]
    pub relation: Vec<String>,

    /// Add every path up to a top
    #[cfg_attr(feature = "clap", arg(long))]
    pub hypernyms: bool,

    /// Add the tree of kinds and instances
    #[cfg_attr(feature = "clap", arg(long))]
    pub hyponyms: bool,

    /// Cut that tree after N levels
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", requires = "hyponyms"))]
    pub depth: Option<usize>,

    /// Add the lowest common ancestors with each sense of this word or id
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD|ID"))]
    pub common_ancestors: Option<String>,
}

/// The request, checked against an index. Each method gives `None` for what was not asked for.
pub struct Details<'a> {
    request: &'a DetailRequest,
    relation_types: Vec<&'a str>,
    others: Vec<Synset<'a>>,
}

impl<'a> Details<'a> {
    /// `others` are the senses of the request's `common_ancestors`.
    ///
    /// # Errors
    ///
    /// If the index has no relation of a type that is named.
    pub fn new(
        request: &'a DetailRequest,
        engine: &'a Engine,
        others: impl IntoIterator<Item = Sense<'a>>,
    ) -> Result<Self, Error> {
        let known_type = |name: &String| {
            engine.relation_types().find(|known| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
                let known = engine.relation_types().collect::<Vec<_>>().join(", ");
                Error::Usage(format!("no relation is called {name:?}; the types are {known}"))
            })
        };
        let relation_types = if request.relations {
            engine.relation_types().collect()
        } else {
            request.relation.iter().map(known_type).collect::<Result<_, _>>()?
        };
        let others = super::distinct(others.into_iter().map(Sense::synset));
        Ok(Self { request, relation_types, others })
    }

    /// The synset's relations and those of these senses of it, grouped by type.
    pub fn relations(&self, senses: &[Sense<'a>]) -> Option<Vec<Relation<'a>>> {
        let synset = senses.first().filter(|_| !self.relation_types.is_empty())?.synset();
        let place =
            |relation: &Relation| self.relation_types.iter().position(|&kind| kind == relation.kind());
        let all = synset.relations().chain(senses.iter().flat_map(|sense| sense.relations()));
        let mut relations: Vec<_> = all.filter(|relation| place(relation).is_some()).collect();
        relations.sort_by_cached_key(place);
        Some(relations)
    }

    /// Every path from a top down to the synset.
    pub fn hypernym_paths(&self, synset: Synset<'a>) -> Option<Vec<Vec<Synset<'a>>>> {
        self.request.hypernyms.then(|| synset.hypernym_paths())
    }

    /// What lies below the synset, depth first, with levels from 1.
    pub fn hyponym_tree(&self, synset: Synset<'a>) -> Option<Vec<(usize, Synset<'a>)>> {
        self.request.hyponyms.then(|| synset.hyponym_tree(self.request.depth.unwrap_or(usize::MAX)))
    }

    /// Pairs of the other synset and an ancestor.
    pub fn common_ancestors(&self, synset: Synset<'a>) -> Option<Vec<[Synset<'a>; 2]>> {
        let with = |&other| synset.lowest_common_ancestors(other).map(move |ancestor| [other, ancestor]);
        self.request.common_ancestors.is_some().then(|| self.others.iter().flat_map(with).collect())
    }
}
