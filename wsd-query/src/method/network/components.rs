//! Which seeds' graphs have merged, and which graph holds senses of the most words.

use std::cmp::Reverse;

use crate::memory::refill;

/// Disjoint sets of seeds. Look-ups far outnumber merges, so each seed names its set directly and a
/// merge relabels the set with fewer seeds: O(n log n) in all.
#[derive(Debug, Default)]
pub struct Components {
    seeds: Vec<Seed>,
    tallies: Vec<Tally>,
}

#[derive(Debug, Clone, Copy)]
struct Seed {
    /// The seed that stands for its graph. Only that one's counts are current.
    root: u32,
    /// The next seed in a ring of all those in its graph.
    next: u32,
    seed_count: u32,
    vertex_count: u32,
}

#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    words: usize,
    /// The last word counted, from 1.
    last_word: usize,
}

impl Components {
    pub fn clear(&mut self) {
        self.seeds.clear();
    }

    /// A new seed, in a graph of its own.
    pub fn add(&mut self) -> u32 {
        let seed = self.seeds.len() as u32;
        self.seeds.push(Seed { root: seed, next: seed, seed_count: 1, vertex_count: 1 });
        seed
    }

    #[inline]
    pub fn root(&self, seed: u32) -> u32 {
        self.seeds[seed as usize].root
    }

    /// The number of vertices in a seed's graph.
    #[inline]
    pub fn size_of(&self, seed: u32) -> u32 {
        self.seeds[self.root(seed) as usize].vertex_count
    }

    #[inline]
    pub fn grow(&mut self, seed: u32, vertices: u32) {
        let root = self.root(seed);
        self.seeds[root as usize].vertex_count += vertices;
    }

    #[inline]
    pub fn merge(&mut self, a: u32, b: u32) {
        let roots = [a, b].map(|seed| self.root(seed) as usize);
        if roots[0] != roots[1] {
            self.merge_roots(roots);
        }
    }

    fn merge_roots(&mut self, mut roots: [usize; 2]) {
        roots.sort_unstable_by_key(|&root| self.seeds[root].seed_count);
        let [small, large] = roots;
        let absorbed = self.seeds[small];
        let mut member = small;
        for _ in 0..absorbed.seed_count {
            self.seeds[member].root = large as u32;
            member = self.seeds[member].next as usize;
        }
        let kept = &mut self.seeds[large];
        kept.seed_count += absorbed.seed_count;
        kept.vertex_count += absorbed.vertex_count;
        self.seeds[small].next = std::mem::replace(&mut kept.next, absorbed.next);
    }

    /// The root of the graph that covers most of the words, each given as its seeds, and how many that
    /// is. Of equals it takes the one with the earliest seed.
    pub fn widest<'a>(&mut self, words: impl Iterator<Item = &'a [u32]>) -> (u32, usize) {
        refill(&mut self.tallies, self.seeds.len(), Tally::default());
        for (seeds, word) in words.zip(1..) {
            for &seed in seeds {
                let tally = &mut self.tallies[self.seeds[seed as usize].root as usize];
                *tally = Tally { words: tally.words + usize::from(tally.last_word != word), last_word: word };
            }
        }
        let graphs = self.seeds.iter().map(|seed| (seed.root, self.tallies[seed.root as usize].words));
        graphs.min_by_key(|&(_, words)| Reverse(words)).unwrap_or_default()
    }
}
