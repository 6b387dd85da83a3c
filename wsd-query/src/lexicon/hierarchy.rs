//! Walking up and down the taxonomy. Instances count, and cycles end.

use rustc_hash::FxHashSet;

use super::{Relation, Synset};

/// The relations that lead to a hypernym.
pub const UPWARD: [&str; 2] = ["hypernym", "instance_hypernym"];
/// Paths can multiply at every level. No synset of WordNet 3.0 has more than 12.
const MAX_PATHS: usize = 1024;

impl<'a> Synset<'a> {
    /// What this is a kind or an instance of.
    pub fn hypernyms(self) -> impl Iterator<Item = Synset<'a>> + Clone {
        self.related_by(UPWARD)
    }

    /// Its kinds and instances.
    pub fn hyponyms(self) -> impl Iterator<Item = Synset<'a>> + Clone {
        self.related_by(["hyponym", "instance_hyponym"])
    }

    fn related_by(self, kinds: [&'static str; 2]) -> impl Iterator<Item = Synset<'a>> + Clone {
        self.relations().filter(move |relation| kinds.contains(&relation.kind())).map(Relation::target)
    }

    /// Every path from a top down to this synset, up to 1,024 of them. None holds a synset twice.
    pub fn hypernym_paths(self) -> Vec<Vec<Synset<'a>>> {
        let (mut paths, mut path, mut on_path) = (Vec::new(), Vec::<Self>::new(), FxHashSet::default());
        let mut pending = vec![(0, self)];
        while let Some((height, synset)) = pending.pop().filter(|_| paths.len() < MAX_PATHS) {
            for left in path.drain(height..) {
                on_path.remove(&left.id);
            }
            path.push(synset);
            on_path.insert(synset.id);
            let first = pending.len();
            let above = synset.hypernyms().filter(|above| !on_path.contains(&above.id));
            pending.extend(above.map(|above| (height + 1, above)));
            pending[first..].reverse();
            if pending.len() == first {
                paths.push(path.iter().rev().copied().collect());
            }
        }
        paths
    }

    /// The synsets at most `levels` below this one, each with its level from 1, in the order of an outline.
    ///
    /// One with several parents comes once, under the highest of them.
    pub fn hyponym_tree(self, levels: usize) -> Vec<(usize, Synset<'a>)> {
        // Breadth first, so that a node's children are consecutive and its level is its least.
        let (mut nodes, mut first_children) = (vec![(0, self)], Vec::new());
        let mut seen = FxHashSet::from_iter([self.id]);
        while let Some(&(level, synset)) = nodes.get(first_children.len()) {
            first_children.push(nodes.len());
            if level < levels {
                nodes.extend(
                    synset.hyponyms().filter(|below| seen.insert(below.id)).map(|below| (level + 1, below)),
                );
            }
        }
        first_children.push(nodes.len());

        let children = |node: usize| (first_children[node]..first_children[node + 1]).rev();
        let (mut outline, mut pending) = (Vec::with_capacity(nodes.len()), Vec::from_iter(children(0)));
        while let Some(node) = pending.pop() {
            outline.push(nodes[node]);
            pending.extend(children(node));
        }
        outline
    }
}
