//! What `lookup` adds to a sense on request.

use anyhow::Result;
use wsd_query::{Engine, Relation, Sense, Synset};

use super::miss::senses_of;

#[derive(clap::Args, Default)]
#[group(id = "details")]
pub struct DetailArgs {
    /// Add all relations
    #[arg(short, long)]
    relations: bool,

    /// Add the relations of these types, such as antonym,mero_part
    #[arg(long, value_name = "TYPES", value_delimiter = ',', conflicts_with = "relations")]
    relation: Vec<String>,

    /// Add every path up to a top
    #[arg(long)]
    hypernyms: bool,

    /// Add the tree of kinds and instances
    #[arg(long)]
    hyponyms: bool,

    /// Cut that tree after N levels
    #[arg(long, value_name = "N", requires = "hyponyms")]
    depth: Option<usize>,

    /// Add the lowest common ancestors with each sense of this word or id
    #[arg(long, value_name = "WORD|ID")]
    common_ancestors: Option<String>,
}

impl DetailArgs {
    #[cfg(feature = "serve")]
    pub fn with_relations(relations: bool) -> Self {
        Self { relations, ..Self::default() }
    }
}

/// The request, checked against an index. Each method gives `None` for what was not asked for.
pub struct Details<'a> {
    args: &'a DetailArgs,
    relation_types: Vec<&'a str>,
    others: Vec<Synset<'a>>,
}

impl<'a> Details<'a> {
    pub fn new(args: &'a DetailArgs, engine: &'a Engine) -> Result<Self> {
        let known_type = |name: &String| {
            engine.relation_types().find(|known| known.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
                let known = engine.relation_types().collect::<Vec<_>>().join(", ");
                crate::usage(format!("no relation is called {name:?}; the types are {known}"))
            })
        };
        let relation_types = if args.relations {
            engine.relation_types().collect()
        } else {
            args.relation.iter().map(known_type).collect::<Result<_>>()?
        };
        let other = args
            .common_ancestors
            .as_ref()
            .map(|other| senses_of(engine, other, None).map_err(|miss| miss.with_advice(engine)))
            .transpose()?;
        let others = super::distinct(other.into_iter().flatten().map(Sense::synset));
        Ok(Self { args, relation_types, others })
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

    pub fn hypernym_paths(&self, synset: Synset<'a>) -> Option<Vec<Vec<Synset<'a>>>> {
        self.args.hypernyms.then(|| synset.hypernym_paths())
    }

    pub fn hyponym_tree(&self, synset: Synset<'a>) -> Option<Vec<(usize, Synset<'a>)>> {
        self.args.hyponyms.then(|| synset.hyponym_tree(self.args.depth.unwrap_or(usize::MAX)))
    }

    /// Pairs of the other synset and an ancestor.
    pub fn common_ancestors(&self, synset: Synset<'a>) -> Option<Vec<[Synset<'a>; 2]>> {
        let with = |&other| synset.lowest_common_ancestors(other).map(move |ancestor| [other, ancestor]);
        self.args.common_ancestors.is_some().then(|| self.others.iter().flat_map(with).collect())
    }
}
