//! Parts of SemCor to hold out.
//!
//! Whole genres are held out together, because users' text is from none of SemCor's documents' domains.
//! Random folds would teach the combiner to trust counts more than they deserve elsewhere.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use wsd_corpus::SemcorFile;
use wsd_query::Sense;
use wsd_query::raw::lexicon::SenseId;

use super::cases::Text;

pub const FOLDS: usize = 8;

pub struct Folds {
    /// Per document: its fold.
    pub of: Vec<usize>,
    /// How often each fold has a sense.
    counts: FxHashMap<SenseId, [u32; FOLDS]>,
}

impl Folds {
    pub fn new(files: &[SemcorFile], documents: &[Vec<Text>]) -> Self {
        // The Brown corpus names its files `br-`, a letter for the genre, and a number.
        let mut genres = BTreeMap::<_, Vec<usize>>::new();
        for (document, file) in files.iter().enumerate() {
            genres
                .entry(file.path.file_name().and_then(|name| name.to_str()?.get(..4)))
                .or_default()
                .push(document);
        }
        let mut genres: Vec<_> = genres.into_values().collect();
        genres.sort_by_key(|genre| std::cmp::Reverse(genre.len()));

        let (mut folds, mut sizes) =
            (Self { of: vec![0; files.len()], counts: FxHashMap::default() }, [0; FOLDS]);
        for genre in genres {
            let fold = (0..FOLDS).min_by_key(|&fold| sizes[fold]).unwrap_or(0);
            sizes[fold] += genre.len();
            for document in genre {
                folds.of[document] = fold;
                for &sense in documents[document].iter().flat_map(|text| text.gold.iter().flatten()) {
                    folds.counts.entry(sense).or_default()[fold] += 1;
                }
            }
        }
        folds
    }

    /// WordNet's count for a sense, less what comes from the folds that are held out.
    pub fn count(&self, sense: Sense, held: impl Fn(usize) -> bool) -> u32 {
        let counts = self.counts.get(&sense.handle()).copied().unwrap_or_default();
        sense.count().saturating_sub((0..FOLDS).filter(|&fold| held(fold)).map(|fold| counts[fold]).sum())
    }
}
