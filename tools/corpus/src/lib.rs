//! Readers and scoring for sense-tagged corpora.
//!
//! Each reader is an iterator of [`Sentence`]s over UTF-8 input. It holds one sentence at a time,
//! and ends after an error unless that [is skippable](Error::is_skippable).
//!
//! ```
//! let input = "<context filename=demo><s snum=1>
//!     <wf cmd=done pos=VB lemma=say wnsn=1 lexsn=2:32:00::>said</wf></s></context>";
//! for sentence in wsd_corpus::read_semcor(input.as_bytes()) {
//!     let sentence = sentence?;
//!     let token = sentence.token(0);
//!     assert_eq!(token.text(), "said");
//!     assert_eq!(token.keys().collect::<Vec<_>>(), ["say%2:32:00::"]);
//! }
//! # Ok::<(), wsd_corpus::Error>(())
//! ```

mod collection;
mod conllu;
mod error;
mod keys;
mod score;
mod semcor;
mod sentence;
mod source;
mod test_set;
mod ukb;
mod xml;

pub use collection::{SemcorFile, load_semcor};
pub use conllu::read_conllu;
pub use error::{Error, FileError};
pub use keys::Keys;
pub use score::{Report, Score, agreement};
pub use semcor::read_semcor;
pub use sentence::{Sentence, Token};
pub use source::RECORD_LIMIT;
pub use test_set::TestSet;
pub use ukb::read_ukb;
pub use xml::read_xml;
