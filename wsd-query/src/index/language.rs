//! The language of an index's words. Only English has a front end, morphology and a trained model.

use crate::format::text_of;
use crate::index::Index;
use crate::{Engine, Error};

impl Index<'_> {
    /// Whether English rules may be applied to its words.
    #[inline]
    pub fn is_english(&self) -> bool {
        self.language.is_none()
    }

    pub(crate) fn language_tag(&self) -> &str {
        self.language.map_or("en", |language| text_of(&language.tag))
    }
}

impl Engine {
    /// The language of the words: `en` for any English, `und` for a UKB dictionary, else as the source names it.
    pub fn language(&self) -> &str {
        self.index().language_tag()
    }

    /// Whether raw text can be tagged.
    ///
    /// # Errors
    ///
    /// If the index is not English.
    pub fn check_raw_text(&self) -> Result<(), Error> {
        if self.index().is_english() {
            return Ok(());
        }
        Err(Error::Usage(format!(
            "raw text is read only in English, and this index's language is {:?}; \
             give tokens with lemmas and tags, as in CoNLL-U",
            self.language()
        )))
    }
}
