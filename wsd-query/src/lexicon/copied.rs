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
        let mut tried = text.len();
        [unwrapped, bare, owner.filter(|_| self.is_english()).unwrap_or(bare)]
            .into_iter()
            .filter(|shorter| shorter.len() < std::mem::replace(&mut tried, shorter.len()))
            .map(|shorter| self.lemmatise(shorter, pos))
            .find(|words| !words.is_empty())
            .unwrap_or_default()
    }
}
