//! A word as it is copied from a page, with the marks that stood around it.

use tinyvec::TinyVec;

use super::WordId;
use crate::Pos;
use crate::index::Index;

/// No lemma starts or ends with one of these.
const AROUND: &str = "\"“”„«»‹›()[]{}<>,;:!?¿¡…*_–—";
/// These may be part of one, as in `U.S.` and `'hood`.
const AROUND_OR_INSIDE: &str = ".'‘’ʼ´`-";

impl Index<'_> {
    /// Like [`Self::lemmatise`], and if that finds nothing, again with ever fewer marks.
    pub(super) fn lemmatise_copied(&self, text: &str, pos: Option<Pos>) -> TinyVec<[WordId; 8]> {
        let words = self.lemmatise(text, pos);
        if !words.is_empty() {
            return words;
        }
        let is_around = |mark: char| mark.is_whitespace() || AROUND.contains(mark);
        let unwrapped = text.trim_matches(is_around);
        let bare = unwrapped.trim_matches(|mark| is_around(mark) || AROUND_OR_INSIDE.contains(mark));
        let owner = bare.strip_suffix(['s', 'S']).and_then(|rest| rest.strip_suffix(['\'', '’', 'ʼ', '´']));
        let owner = owner.filter(|_| self.is_english()).unwrap_or(bare);
        if owner.len() == text.len() {
            return words;
        }
        // The part of speech has no say in where the word ends: `anon.` is no adverb, though `anon` is.
        let mut spellings = [text, unwrapped, bare, owner].into_iter();
        let word = spellings.find(|spelling| !self.lemmatise(spelling, None).is_empty());
        word.map(|word| self.lemmatise(word, pos)).unwrap_or_default()
    }
}
