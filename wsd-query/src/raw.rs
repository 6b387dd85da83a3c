//! The engine's insides, for the compiler and the trainers. They may change in any release.
//!
//! [`Engine::index`](crate::Engine::index) leads here. Things are named by numbers that hold within one index,
//! and a number that is out of range reads as zero or as nothing, never as an error.

pub use crate::index::Index;

/// The index file, in both directions: its frame, the shapes of its columns, and each section.
pub mod format {
    pub use crate::format::*;
}

/// Words, senses and synsets by number, and the spelling of look-up keys.
pub mod lexicon {
    pub use crate::lexicon::{
        MAX_LEMMA_BYTES, MAX_SENSES, SenseId, SynsetId, TERM_PREFIX, WordId, canonical_key, fold,
        split_lmf_id,
    };
}

/// The measures that compare glosses.
pub mod similarity {
    pub use crate::similarity::lesk::{Lesk, shared_words};
}

/// The encoder, for making vectors of new synsets and examples, and for splitting its training text.
pub mod encoder {
    pub use crate::encoder::{Output, Reader, pieces};
    pub use crate::method::read;
    pub use crate::teaching::examples_section;
}

/// The front end's steps, so that its models are trained on the features that it computes.
pub mod text {
    pub use crate::text::{
        FrontEnd, Match, NOT_A_PHRASE, Needs, PHRASE_FEATURES, Phrases, Reading, Role, Sentence, Shape,
        Summary, Tag, TagSet, Tagger, TextToken, Window, is_stop_word,
    };
}

/// The evidence that the trained methods weigh.
pub mod method {
    pub use crate::method::{ByReach, REACHES, first_best, hybrid, softmax, walk};
}
