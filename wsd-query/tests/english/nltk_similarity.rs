//! The taxonomy measures against NLTK 3.8.1's output. Every difference must have a documented cause.

use std::collections::{BTreeMap, HashMap, VecDeque};

use wsd_index::BuildOptions;
use wsd_index::lexicon::Lexicon;
use wsd_query::{Engine, Measure, Pos};

use crate::data;
use crate::similarity::{BY_TAXONOMY, rounded, value};

/// NLTK's rules, written naively over the source's pointers. `None` stands for the verbs' root.
struct Nltk<'a>(&'a Lexicon);

impl Nltk<'_> {
    fn parents(&self, synset: usize) -> impl Iterator<Item = usize> {
        let pointers = self.0.synsets[synset].pointers.iter();
        let upward = pointers
            .filter(|pointer| self.0.relation_types[usize::from(pointer.relation)].ends_with("hypernym"));
        upward.map(|pointer| pointer.target as usize)
    }

    /// The shortest and the longest way up to a top.
    fn depths(&self, node: Option<usize>) -> (u32, u32) {
        let above =
            node.into_iter().flat_map(|synset| self.parents(synset)).map(|parent| self.depths(Some(parent)));
        above
            .map(|(least, most)| (least + 1, most + 1))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((0, 0))
    }

    /// The root lies beyond the *farthest* ancestor.
    fn distances(&self, synset: usize) -> HashMap<Option<usize>, u32> {
        let (mut distances, mut queue) = (HashMap::new(), VecDeque::from([(synset, 0)]));
        while let Some((synset, distance)) = queue.pop_front() {
            distances.entry(Some(synset)).or_insert(distance);
            queue.extend(self.parents(synset).map(|parent| (parent, distance + 1)));
        }
        if self.0.synsets[synset].pos == Pos::Verb {
            distances.insert(None, distances.values().max().unwrap() + 1);
        }
        distances
    }

    fn edges(&self, a: usize, b: usize) -> u32 {
        let other = self.distances(b);
        self.distances(a).iter().filter_map(|(node, up)| Some(up + other.get(node)?)).min().unwrap()
    }

    /// The rule of NLTK's that gives `theirs`, if one does.
    fn cause(&self, measure: Measure, [a, b]: [usize; 2], theirs: f64) -> Option<&'static str> {
        let (from_a, from_b) = (self.distances(a), self.distances(b));
        let far_root = from_a.contains_key(&None)
            && [a, b].iter().any(|&end| self.distances(end)[&None] > self.depths(Some(end)).0 + 1);
        let nodes = f64::from(self.edges(a, b) + 1);
        match measure {
            Measure::Path => return (far_root && close(1.0 / nodes, theirs)).then_some("far root"),
            Measure::Lch => return (far_root && close((26.0 / nodes).ln(), theirs)).then_some("far root"),
            Measure::Wup => {}
            _ => return None,
        }
        let common: Vec<_> = from_a.keys().copied().filter(|node| from_b.contains_key(node)).collect();
        let lowest = common.iter().map(|&node| self.depths(node).0).max()?;
        let mut choices = common.iter().filter(|&&node| self.depths(node).0 == lowest);
        choices.find_map(|&node| {
            let twice_depth = f64::from(2 * (self.depths(node).1 + 1));
            let upward = from_a[&node] + from_b[&node];
            let edges = node.map_or(upward, |node| self.edges(a, node) + self.edges(b, node));
            close(twice_depth / (twice_depth + f64::from(edges)), theirs).then_some(match node {
                None if common.len() > 1 => "root before a top",
                None if far_root => "far root",
                Some(_) if edges < upward => "detour",
                _ => "ancestor by least depth",
            })
        })
    }
}

fn close(ours: f64, theirs: f64) -> bool {
    (ours - theirs).abs() <= 1e-5 * theirs
}

#[test]
fn values_equal_nltks_but_for_the_documented_causes() {
    let Some(folder) = data("reference") else { return };
    let lexicon = wsd_index::source::read(folder.join("../wordnets/wordnet-3.0.tar.xz")).unwrap();
    let options = BuildOptions {
        information_content: Some(folder.join("ic-semcor.dat.gz")),
        without_models: true,
        small: true,
        ..Default::default()
    };
    let engine = Engine::from_bytes(&wsd_index::compile(&lexicon, &options, &|_| ()).unwrap()).unwrap();
    let values = [Measure::Resnik, Measure::Lin, Measure::Jcn]
        .map(|measure| rounded(&engine, measure, "dog.n.01", "cat.n.01"));
    assert_eq!(values, ["7.2549", "0.8863", "0.5374"]);

    let numbers: HashMap<&str, usize> = lexicon.synsets.iter().map(|synset| &*synset.id).zip(0..).collect();
    let reference = std::fs::read_to_string(folder.join("nltk-similarity.tsv")).unwrap();
    let mut causes = BTreeMap::new();
    for row in reference.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let pair = [cells[0], cells[1]].map(|key| numbers[engine.synset(key).unwrap().id()]);
        for (measure, theirs) in BY_TAXONOMY.into_iter().zip(&cells[2..]) {
            let (ours, theirs) =
                (value(&engine, measure, cells[0], cells[1]).unwrap(), theirs.parse().unwrap());
            if !close(ours, theirs) {
                let cause = Nltk(&lexicon).cause(measure, pair, theirs);
                *causes
                    .entry((measure.name(), cause.unwrap_or_else(|| panic!("{measure} {ours}: {row}"))))
                    .or_insert(0) += 1;
            }
        }
    }
    assert_eq!(reference.lines().count(), 1 + 997);
    let documented = [
        (("lch", "far root"), 1),
        (("path", "far root"), 1),
        (("wup", "ancestor by least depth"), 30),
        (("wup", "detour"), 4),
        (("wup", "far root"), 1),
        (("wup", "root before a top"), 82),
    ];
    assert_eq!(causes, documented.into());
}
