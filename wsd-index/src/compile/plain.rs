//! Finds the spellings that are a form of no other word, by running the lemmatiser on each.

use wsd_query::raw::Index;
use wsd_query::raw::format::PlainSpellings;

pub fn build(index: &Index) -> PlainSpellings {
    let spellings = &index.words.spellings;
    let mut bits = vec![0; spellings.count().div_ceil(8)];
    for spelling in 0..spellings.count() as u32 {
        let is_plain =
            index.lemmatise(spellings.get(spelling), None).iter().all(|word| word.spelling() == spelling);
        bits[spelling as usize / 8] |= u8::from(is_plain) << (spelling % 8);
    }
    PlainSpellings { bits }
}
