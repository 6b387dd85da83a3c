//! The mean contexts of synsets.

use std::collections::BTreeMap;

use wsd_index::raw::{Code, DIMENSIONS, MeanContexts, hash};
use wsd_query::raw::Index;
use wsd_query::raw::lexicon::SynsetId;
use wsd_query::raw::method::hybrid::Hybrid;
use wsd_query::raw::method::{ByReach, REACHES};

use super::cases::{Source, Text};

type Sums = ByReach<[f32; DIMENSIONS]>;
const ZERO: Sums = [[0.0; DIMENSIONS]; REACHES.len()];

/// One document's unit mean contexts, so that no document outweighs another.
pub struct Contexts(BTreeMap<SynsetId, Sums>);

fn length(vector: &[f32]) -> f32 {
    vector.iter().map(|cell| cell * cell).sum::<f32>().sqrt()
}

impl Contexts {
    pub fn new(source: &Source, texts: &[Text], scratch: &mut Hybrid) -> Self {
        let mut sums = BTreeMap::new();
        source.each_word(texts, scratch, |text, evidence| {
            for &sense in &text.gold[evidence.reading.place] {
                let sums = sums.entry(source.index.synset_of(sense)).or_insert(ZERO);
                for (sum, direction) in sums.iter_mut().zip(&evidence.walk.glosses.directions) {
                    sum.iter_mut().zip(direction).for_each(|(sum, &cell)| *sum += f32::from(cell));
                }
            }
        });
        for sum in sums.values_mut().flatten() {
            let length = length(sum).max(1.0);
            sum.iter_mut().for_each(|cell| *cell /= length);
        }
        Self(sums)
    }
}

/// Sums the documents' contexts, less what the contexts of all words have in common.
pub fn sum<'a>(index: &Index, documents: impl Iterator<Item = &'a Contexts>) -> Vec<MeanContexts> {
    let (mut totals, mut all) = (BTreeMap::<SynsetId, (u16, Sums)>::new(), (0.0, ZERO));
    for (synset, sums) in documents.flat_map(|document| &document.0) {
        let (documents, total) = totals.entry(*synset).or_insert((0, ZERO));
        (*documents, all.0) = (*documents + 1, all.0 + 1.0);
        for total in [total, &mut all.1] {
            total
                .as_flattened_mut()
                .iter_mut()
                .zip(sums.as_flattened())
                .for_each(|(total, cell)| *total += cell);
        }
    }
    let stored = |(synset, (documents, mut sums)): (SynsetId, (u16, Sums))| {
        let share = f32::from(documents) / all.0;
        sums.as_flattened_mut()
            .iter_mut()
            .zip(all.1.as_flattened())
            .for_each(|(sum, common)| *sum -= share * common);
        Some(MeanContexts {
            key: hash(index.synset(synset).senses().next()?.key()),
            documents,
            directions: sums.each_ref().map(Code::new),
            agreements: sums.map(|sum| (255.0 * length(&sum) / f32::from(documents)) as u8),
        })
    };
    totals.into_iter().filter_map(stored).collect()
}
