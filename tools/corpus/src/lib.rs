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

mod error;
mod read;
mod score;
mod sentence;

pub use error::{Error, FileError};
pub use read::collection::{SemcorFile, load_semcor};
pub use read::conllu::read_conllu;
pub use read::examples::{EXAMPLES_LIMIT, example_row, load_examples, read_examples, teach};
pub use read::semcor::read_semcor;
pub use read::source::RECORD_LIMIT;
pub use read::table::{Row, Table, declared_separator, read_table};
pub use read::ukb::read_ukb;
pub use read::xml::read_xml;
pub use score::keys::Keys;
pub use score::report::{Report, Score, agreement};
pub use score::test_set::TestSet;
pub use sentence::{Sentence, Token};
