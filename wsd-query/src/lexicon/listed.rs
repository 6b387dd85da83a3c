//! The wordnet's own lists, for callers that bring their own morphology.

use super::{Sense, WordId};
use crate::{Engine, Pos};

impl Engine {
    /// The senses of a lemma that is spelled exactly as [`Sense::lemma`] gives it, commonest first.
    pub fn senses_of_lemma(&self, lemma: &str, pos: Pos) -> impl Iterator<Item = Sense<'_>> + use<'_> {
        let index = self.index();
        index.word(lemma, pos).into_iter().flat_map(|word| index.senses_of(word)).map(|id| index.sense(id))
    }

    /// The bases that the source lists for an irregular form in lower case, such as *goose* for *geese*.
    ///
    /// A base need not be a lemma. A form that only looks inflected may list itself.
    pub fn irregular_bases(&self, form: &str, pos: Pos) -> impl Iterator<Item = &str> + use<'_> {
        let index = self.index();
        let listed =
            index.spelling(form).map_or(&[][..], |spelling| index.words.bases.row(spelling as usize));
        let bases = listed.iter().map(|base| WordId(base.to_native()));
        bases.filter(move |base| base.pos() == pos).map(|base| index.lemma(base))
    }
}
