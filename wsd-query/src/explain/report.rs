//! What an explanation holds. With the feature `serde`, all of it serialises under these names.

use crate::{Method, Sense};

macro_rules! records {
    ($($record:item)+) => {$(
        #[derive(Debug, Clone, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[non_exhaustive]
        $record
    )+};
}

records! {
    /// The reasons for a text's senses. It displays as text, and has [`Self::to_dot`] and [`Self::to_svg`].
    pub struct Explanation {
        /// The method that chose the senses.
        pub method: Method,
        /// Whether the words' paths were found afterwards, because the method follows none.
        pub paths_are_illustration: bool,
        /// The words, in order.
        pub words: Vec<ExplainedWord>,
        /// One for each sentence that has any of the words.
        pub graphs: Vec<SenseGraph>,
    }

    /// A word with its candidates and what decided between them.
    pub struct ExplainedWord {
        /// The number of its sentence, from 0.
        pub sentence: usize,
        /// Its first code point in the text.
        pub start: usize,
        /// The code point after its last.
        pub end: usize,
        /// The word as written.
        pub text: String,
        /// Its senses in every likely reading, best first.
        pub candidates: Vec<Candidate>,
        /// The words that counted most, strongest first.
        pub influences: Vec<Influence>,
    }

    /// A sense that was considered.
    pub struct Candidate {
        /// Such as `bank#n#2`.
        pub sense: String,
        /// Its sense key, if the source has keys.
        pub sense_key: String,
        /// Its synset's id.
        pub synset: String,
        /// Its synset's definition.
        pub definition: String,
        /// The score that tagging gives it.
        pub score: f32,
    }

    /// Another word's part in a choice.
    pub struct Influence {
        /// Its first code point in the text.
        pub start: usize,
        /// The code point after its last.
        pub end: usize,
        /// The word as written.
        pub text: String,
        /// Its own sense; empty for a function word, a name or a punctuation mark.
        pub sense: String,
        /// How much less the chosen sense scores without this word. Below 0, the word speaks against it.
        pub effect: f32,
        /// The steps from the chosen sense to this word's, if anything connects them.
        pub path: Option<Vec<Link>>,
    }

    /// One step of a path.
    pub struct Link {
        /// The relation's type.
        pub relation: String,
        /// Whether the relation is followed from its target to its source.
        pub backward: bool,
        /// The id of the synset that the step arrives at.
        pub synset: String,
        /// That synset's name, such as `bank.n.01`.
        pub synset_name: String,
    }

    /// As much of a sentence's graph as a person can read.
    pub struct SenseGraph {
        /// The number of the sentence, from 0.
        pub sentence: usize,
        /// How many vertices the method ranked. `None` if it builds no graph, and this is an illustration.
        pub ranked_vertices: Option<usize>,
        /// Words and synsets.
        pub vertices: Vec<Vertex>,
        /// From words to their senses, and between synsets.
        pub edges: Vec<Edge>,
    }

    /// A word or a synset.
    pub struct Vertex {
        /// The word as written, a candidate as `bank#n#2`, or another synset as `bank.n.01`.
        pub label: String,
        /// The synset's id; `None` for a word.
        pub synset: Option<String>,
        /// The synset's definition; empty for a word.
        pub definition: String,
        /// What the ranker gave it, if the method has one and that scores this vertex.
        pub rank: Option<f32>,
        /// Whether it is a word's chosen sense.
        pub chosen: bool,
    }

    /// A connection between two vertices.
    pub struct Edge {
        /// A place among the vertices.
        pub from: usize,
        /// Another.
        pub to: usize,
        /// What `to` is to `from`: a relation's type, `sense` from a word, or `similarity`.
        pub relation: String,
        /// From a word, the sense's score; else the weight in the method's graph, if there is one.
        pub weight: Option<f32>,
    }
}

impl Candidate {
    pub(super) fn new(sense: Sense, score: f32) -> Self {
        let [sense_key, synset, definition] =
            [sense.key(), sense.synset().id(), sense.synset().definition()].map(str::to_owned);
        Self { sense: sense.to_string(), sense_key, synset, definition, score }
    }
}
