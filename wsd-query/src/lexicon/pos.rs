//! Parts of speech.

use crate::named::named_enum;

named_enum! {
    /// One of WordNet's four parts of speech. Satellite adjectives are adjectives.
    pub enum Pos as "part of speech" {
        /// `n`
        Noun = "n",
        /// `v`
        Verb = "v",
        /// `a`
        Adjective = "a",
        /// `r`
        Adverb = "r",
    }
}

impl Pos {
    /// The part of speech that the low two bits of `code` stand for; the inverse of `as u32`.
    pub(crate) fn from_code(code: u32) -> Self {
        Self::ALL[code as usize & 3]
    }
}

/// What a tagger, ours or the caller's, says a token is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub enum Class {
    /// Not tagged yet: the engine's tagger decides.
    #[default]
    Untagged,
    /// A function word, auxiliary, number or punctuation mark. It gets no sense.
    Function,
    /// A common noun, verb, adjective or adverb.
    Content(Pos),
    /// A proper noun. It gets a sense only if WordNet knows the name.
    Name,
}

impl Class {
    /// The class of a Universal Dependencies, Penn Treebank or WordNet (`n v a s r`) tag, in any case.
    ///
    /// An empty tag and `_` are [`Class::Untagged`]; any other tag is [`Class::Function`].
    pub fn from_tag(tag: &str) -> Self {
        let is = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(tag));
        match () {
            _ if is(&["", "_"]) => Self::Untagged,
            _ if is(&["PROPN", "NNP", "NNPS"]) => Self::Name,
            _ if is(&["n", "NOUN", "NN", "NNS"]) => Self::Content(Pos::Noun),
            _ if is(&["v", "VERB", "VB", "VBD", "VBG", "VBN", "VBP", "VBZ"]) => Self::Content(Pos::Verb),
            _ if is(&["a", "s", "ADJ", "JJ", "JJR", "JJS"]) => Self::Content(Pos::Adjective),
            _ if is(&["r", "ADV", "RB", "RBR", "RBS"]) => Self::Content(Pos::Adverb),
            _ => Self::Function,
        }
    }

    /// The part of speech under which WordNet would list the token.
    pub fn pos(self) -> Option<Pos> {
        match self {
            Self::Content(pos) => Some(pos),
            Self::Name => Some(Pos::Noun),
            Self::Untagged | Self::Function => None,
        }
    }
}
